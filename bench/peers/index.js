// Here, so that their names resolve to this folder's own install.
export const load = (name) => import(name);

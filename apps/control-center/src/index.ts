export { CatalogError } from "./catalog/problems.js";
export { type ControlCenter, type ControlCenterOptions, createControlCenter } from "./control-center.js";
export { type Published, publish } from "./publish.js";

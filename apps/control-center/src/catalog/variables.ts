import type { Catalog } from "./catalog.js";

/** Each environment variable that a catalog reads, with the agents, services and tools that need it. */
export function variablesOf({ agents, services, tools }: Catalog): Map<string, string[]> {
  const users = new Map<string, Set<string>>();
  const add = (variable: string, user: string): void =>
    void users.set(variable, (users.get(variable) ?? new Set<string>()).add(user));

  for (const { slug, keyEnv } of agents) add(keyEnv, `the agent ${slug}`);
  for (const { slug, headers, query = {} } of services)
    for (const value of [...Object.values(headers), ...Object.values(query)])
      if (typeof value !== "string") add(value.env, `the service ${slug}`);
  for (const { name, interaction } of tools)
    if (interaction?.deliver) add(interaction.deliver.secretEnv, `the tool ${name}`);
  return new Map([...users].map(([variable, names]) => [variable, [...names]]));
}

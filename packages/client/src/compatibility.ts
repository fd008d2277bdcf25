import { VERSION } from "@turnwire/wire";

/** The versions of `@turnwire/wire` at the two ends. */
export interface ContractVersions {
  client: string;
  server: string;
}

/** The part of a version that changes with a break: the major, and below 1.0 the minor too. */
const seriesOf = (version: string): string | undefined => /^(0\.)?\d+/.exec(version)?.[0];

/** Nothing when the two can talk, or the server does not say. */
export function mismatchWith(server: string | null | undefined): ContractVersions | undefined {
  return server && seriesOf(server) !== seriesOf(VERSION) ? { client: VERSION, server } : undefined;
}

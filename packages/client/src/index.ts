export { type AgentClient, type Client, createClient } from "./client.js";
export type { ContractVersions } from "./compatibility.js";
export { TurnwireError } from "./errors.js";
export type { StreamOptions } from "./event-stream.js";
export type { ThreadClient, TurnOptions } from "./thread.js";
export type { ClientOptions } from "./transport.js";

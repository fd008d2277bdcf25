// A catalog as it is published. It is stored as JSON, so a later release must still read these shapes.
import type { KnowledgeChunk } from "@turnwire/runtime";
import type { AgentFile, ServiceFile, ToolFile } from "./definitions.js";

export type JsonSchema = Record<string, unknown>;

export type Service = Omit<ServiceFile, "shapes"> & { slug: string };

export interface Tool extends Omit<ToolFile, "output"> {
  toolId: string;
  /** The publication in which it last changed. */
  version: number;
  /** Of all that decides what a call does, and who may make one. */
  digest: string;
  readOnly: boolean;
  signature: string;
  /** The shapes that its signature names, directly or through others. */
  refs: string[];
}

export type Agent = AgentFile & { slug: string; services: string[] };

export type Chunk = Omit<KnowledgeChunk, "score">;

export interface Catalog {
  services: Service[];
  tools: Tool[];
  agents: Agent[];
  /** TypeScript-like text, by name. */
  shapes: Record<string, string>;
  knowledge: Chunk[];
}

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { parseAllDocuments } from "yaml";
import {
  type AgentFile,
  AgentSchema,
  FrontMatterSchema,
  type ServiceFile,
  ServiceSchema,
  type ToolFile,
  ToolSchema,
} from "./definitions.js";
import { type Placed, Problems } from "./problems.js";

export interface Folder {
  services: Placed<ServiceFile>[];
  tools: Placed<ToolFile>[];
  agents: Placed<AgentFile>[];
  documents: Placed<{ service?: string; markdown: string }>[];
}

const MAX_FILE_BYTES = 8 * 1024 * 1024;
const YAML = /\.ya?ml$/i;

/** Reads each file by itself. What one says of another is checked when the catalog is built. */
export function readFolder(root: string): Folder {
  const problems = new Problems();
  const folder: Folder = { services: [], tools: [], agents: [], documents: [] };

  function read(file: string): void {
    const kind = file.includes("/") ? file.split("/")[0]?.toLowerCase() : undefined;
    const isDocument = kind === "knowledge" && /\.(md|markdown)$/i.test(file);
    if (!isDocument && !YAML.test(file)) return;
    const path = join(root, file);
    if (statSync(path).size > MAX_FILE_BYTES) throw new Error("is larger than 8 MB");
    const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)).replace(/\r\n?/g, "\n");
    // As a failed export leaves it. Publishing that would withdraw all that it held.
    if (text.trim() === "") throw new Error("is empty. Fill it, or remove it");
    if (isDocument) {
      const [head = "", yaml = ""] = /^\s*---[ \t]*\n(.*?)^---[ \t]*$/msy.exec(text) ?? [];
      const [matter = { file, key: "", value: {} }] = parseYaml(file, yaml);
      for (const { value } of problems.parse(FrontMatterSchema, matter))
        folder.documents.push({
          file,
          key: "",
          value: { service: value.service, markdown: text.slice(head.length) },
        });
      return;
    }
    for (const item of parseYaml(file, text)) {
      if (kind === "services") folder.services.push(...problems.parse(ServiceSchema, item));
      else if (kind === "tools") folder.tools.push(...problems.parse(ToolSchema, item));
      else if (kind === "agents") folder.agents.push(...problems.parse(AgentSchema, item));
      else throw new Error("a YAML file belongs in services/, tools/ or agents/");
    }
  }

  const files = readdirSync(root, { recursive: true, encoding: "utf8" }).map((name) =>
    name.replaceAll(sep, "/"),
  );
  for (const file of files.filter((name) => !/(^|\/)\./.test(name)).sort()) {
    try {
      read(file);
    } catch (error) {
      problems.add({ file, key: "" }, (error as Error).message);
    }
  }
  problems.throwIfAny();
  return folder;
}

/** A file holds one item, a list of them, or several documents. */
function parseYaml(file: string, text: string): Placed<unknown>[] {
  const values = parseAllDocuments(text, { merge: true, logLevel: "silent" }).flatMap((document) => {
    const [error] = document.errors;
    if (error) throw new Error(error.message.replace(/:\n.*/s, ""));
    // An alias can make a circle, which nothing after this could walk.
    return JSON.parse(JSON.stringify(document.toJS())) ?? [];
  });
  return values.map((value, index) => ({ file, key: values.length > 1 ? `[${index}].` : "", value }));
}

import type { LifecycleEvent } from "@turnwire/wire";

const MAX_DEPTH = 100;

/** A model can write input that nests too deep to serialise, and one such event would fail every commit. */
export function serialise(given: LifecycleEvent, seq: number): string {
  // A stack names the host's files, and every stored event goes to clients.
  const event = given.type === "error" ? { ...given, stack: undefined } : given;
  let json: string;
  try {
    json = JSON.stringify(event);
  } catch {
    json = JSON.stringify(pruned(event, MAX_DEPTH));
  }
  return `${json.slice(0, -1)},"seq":${seq}}`;
}

function pruned(value: unknown, levels: number): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (levels === 0) return "[cut: nested too deep]";
  if (Array.isArray(value)) return value.map((inner) => pruned(inner, levels - 1));
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, pruned(inner, levels - 1)]));
}

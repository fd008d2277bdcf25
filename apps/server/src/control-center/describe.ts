import type { KnowledgeChunk, ResolveResponse } from "@turnwire/runtime";

/** What a Control Center found, as a model reads it. Empty when it found nothing. */
export function describeFound({
  services = [],
  tools = [],
  sharedShapes = [],
  knowledge = [],
}: Partial<ResolveResponse>): string {
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [[title, ...lines].join("\n")] : [];
  const signatures = (interactive: boolean): string[] =>
    tools.filter((tool) => !!tool.interaction === interactive).map(({ signature }) => signature);
  const quote = ({ source, text }: KnowledgeChunk): string => JSON.stringify({ source, text });
  return [
    ...section(
      "Services:",
      services.map(({ slug, description }) => `- ${slug}: ${description}`),
    ),
    ...section("Tools to call inside run_code:", signatures(false)),
    ...section("Interactive tools, to call directly and never inside run_code:", signatures(true)),
    ...section(
      "Shapes:",
      sharedShapes.map(({ ref, shape }) => `type ${ref} = ${shape}`),
    ),
    ...section("Knowledge:", knowledge.map(quote)),
  ].join("\n\n");
}

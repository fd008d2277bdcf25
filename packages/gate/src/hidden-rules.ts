/**
 * The first rule in a zod schema that JSON Schema cannot show, and where. One under a revision mark,
 * `.meta({ "x-revision": 1 })`, is allowed: the mark stands for it in the fingerprint.
 */
export function hiddenRuleIn(
  value: unknown,
  path: string[] = [],
  seen = new Set<unknown>(),
): string | undefined {
  if (typeof value !== "object" || value === null || seen.has(value)) return undefined;
  seen.add(value);
  const schema = Object(value);
  const def = schema._zod?.def;
  if (def && schema.meta?.()?.["x-revision"] !== undefined) return undefined;
  const rule = def && ruleOf(def);
  if (rule) return `${rule}${path.length > 0 ? ` at ${path.join(".")}` : ""}`;

  const children =
    def?.type === "lazy"
      ? [["", schema._zod.innerType]]
      : Object.entries(def ?? schema).filter(([key]) => !def || key !== "defaultValue");
  for (const [key, child] of children) {
    const found = hiddenRuleIn(child, def || Array.isArray(value) ? path : [...path, key], seen);
    if (found) return found;
  }
  return undefined;
}

function ruleOf({
  type,
  check,
  coerce,
  format,
  pattern,
  transform,
}: Record<string, unknown>): string | undefined {
  if (check === "custom") return "a refinement";
  if (type === "transform" || type === "pipe" || type === "catch" || check === "overwrite" || transform)
    return "a transform";
  if (coerce) return "coercion";
  return format === "regex" && pattern instanceof RegExp && /[^udg]/.test(pattern.flags)
    ? "a regex flag"
    : undefined;
}

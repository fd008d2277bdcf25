import { type ModelRequest, type ScriptedAnswer, toolCalls } from "@turnwire/testkit";

const CHEAPEST_TEAPOT = `const found = await tools.search_products({ text: "teapot" });
return found.sort((a, b) => a.cents - b.cents)[0];`;

/** Finds a product through the catalog, has the person pay for it, and confirms. Each step reads the last one's result. */
export function buy(request: ModelRequest): ScriptedAnswer {
  if (!request.tools.some((name) => name.endsWith("run_code")))
    return { text: "This agent has no shop. Pick the agent `shop`." };
  const call = (name: string, input: object): ScriptedAnswer["toolCalls"] => [
    toolCalls.named(request, name, input),
  ];
  // Codex wraps a result in JSON of its own.
  const results = request.toolResults.join("\n").replaceAll('\\"', '"');
  const field = (name: string): string | undefined => new RegExp(`"${name}":"?([^",}]+)`).exec(results)?.[1];

  if (field("status") === "completed")
    return { text: `Paid, and verified with the shop. Your order is **#${field("order")}**.` };
  if (field("status") || request.toolResults.length > 2)
    return { text: "Nothing was paid, so I placed no order." };
  if (field("id"))
    return {
      text: `The **${field("name")}** is the best value. You can pay here.`,
      toolCalls: call("checkout", { productId: field("id") }),
    };
  if (results.includes("search_products")) return { toolCalls: call("run_code", { code: CHEAPEST_TEAPOT }) };
  return { toolCalls: call("search_tools", { query: "find products" }) };
}

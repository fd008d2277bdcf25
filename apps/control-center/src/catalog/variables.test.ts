import { expect, it } from "vitest";
import { startCenter } from "../testing/rig.js";

const shop = { description: "A shop", baseUrl: "https://shop.invalid" };
const pay = { name: "pay", service: "shop", description: "Pays", request: { method: "POST", path: "/pay" } };

it("warns once of each variable that is not set, at the start and for each new version", async () => {
  const warnings = [];
  const { call, republish } = await startCenter(
    {
      "services/shop.yaml": { ...shop, headers: { a: { env: "SHOP_KEY" }, b: { env: "GONE" }, c: "plain" } },
      "services/bank.yaml": { ...shop, query: { key: { env: "GONE" } } },
      "agents/shop.yaml": [{ slug: "shop" }, { slug: "desk", keyEnv: "DESK_KEY" }],
      "tools/pay.yaml": pay,
    },
    { logger: { error: console.error, warn: (_fields, message) => warnings.push(message) } },
  );
  expect(warnings.splice(0)).toEqual([
    "DESK_KEY is not set, so calls will fail for the agent desk.",
    "GONE is not set, so calls will fail for the service bank, the service shop.",
  ]);

  const deliver = { path: "/paid", secretEnv: "HOOK_SECRET" };
  const interaction = { embedOrigin: "https://pay.example", resultDelivery: "both", deliver };
  await republish({ "services/shop.yaml": shop, "tools/pay.yaml": { ...pay, interaction } });
  await Promise.all([call("/config"), call("/config")]);
  expect(warnings).toEqual(["HOOK_SECRET is not set, so calls will fail for the tool pay."]);
});

import { randomUUID } from "node:crypto";
import { Hono } from "hono";
import { bearerAuth } from "hono/bearer-auth";
import { checkoutPage, HANDSHAKE_SCRIPT } from "./checkout-page.js";

const PRODUCTS = [
  { id: "p1", name: "Cast-iron teapot", cents: 4200 },
  { id: "p2", name: "Glass teapot", cents: 2400 },
  { id: "p3", name: "Sencha, 100 g", cents: 950 },
];

export interface Checkout {
  product: (typeof PRODUCTS)[number];
  order: number;
  paid: boolean;
}

/** A shop's own server, which knows nothing of agents. Its checkouts are kept by reference. */
export function shopBackend(
  apiKey: string,
  checkouts: Map<string, Checkout>,
  chatOrigin: () => string,
): Hono {
  const references = new Map<string, string>();
  const app = new Hono();
  app.use("/api/*", bearerAuth({ token: apiKey }));

  app.get("/api/products", (c) =>
    c.json(
      PRODUCTS.filter(({ name }) => name.toLowerCase().includes(c.req.query("text")?.toLowerCase() ?? "")),
    ),
  );

  app.post("/api/checkouts", async (c) => {
    const { productId } = await c.req.json();
    const product = PRODUCTS.find(({ id }) => id === productId);
    if (!product) return c.notFound();
    const key = c.req.header("idempotency-key") ?? randomUUID();
    const reference = references.get(key) ?? randomUUID();
    references.set(key, reference);
    if (!checkouts.has(reference))
      checkouts.set(reference, { product, order: 1001 + checkouts.size, paid: false });
    return c.json({ reference, embedUrl: `http://localhost:${new URL(c.req.url).port}/pay/${reference}` });
  });

  app.get("/api/checkouts/:reference", (c) => {
    const { reference } = c.req.param();
    const checkout = checkouts.get(reference);
    if (!checkout) return c.notFound();
    return c.json(
      checkout.paid
        ? { reference, status: "completed", result: { order: checkout.order } }
        : { reference, status: "pending" },
    );
  });

  app.get("/handshake.js", (c) => c.body(HANDSHAKE_SCRIPT, 200, { "content-type": "text/javascript" }));
  app.on(["GET", "POST"], "/pay/:reference", (c) => {
    const checkout = checkouts.get(c.req.param("reference"));
    if (!checkout) return c.notFound();
    if (c.req.method === "POST") checkout.paid = true;
    return c.html(checkoutPage(checkout.product, chatOrigin()));
  });
  return app;
}

import { afterEach, expect, it, vi } from "vitest";
import { parseInteractiveHandshake, reportOutcome } from "./index.js";

const PAY = "https://pay.example";
const done = { type: "turnwire:interactive", status: "completed" };

afterEach(() => vi.unstubAllGlobals());

it("keeps only the known fields, and a reference only if it is a string", () => {
  expect(parseInteractiveHandshake({ ...done, reference: "r1", card: "4242" }, PAY, PAY)).toEqual({
    ...done,
    reference: "r1",
  });
  expect(parseInteractiveHandshake({ ...done, reference: 7 }, PAY, PAY)).toStrictEqual(done);
});

it("takes Cortex's type, and an embedOrigin with a closing slash or capitals", () => {
  const cortex = { type: "cortex:interactive", status: "failed" };
  expect(parseInteractiveHandshake(cortex, PAY, "https://PAY.example/")).toEqual(cortex);
});

it.each([
  [done, "https://pay.example.evil.test", PAY],
  [done, "http://pay.example", PAY],
  [done, "null", "javascript:x"],
  [done, "null", "null"],
  [done, "", ""],
  [{ ...done, status: "pending" }, PAY, PAY],
  [{ ...done, type: "resize" }, PAY, PAY],
  [JSON.stringify(done), PAY, PAY],
  [null, PAY, PAY],
])("gives null for %j from %s, with embedOrigin %s", (data, origin, embedOrigin) => {
  expect(parseInteractiveHandshake(data, origin, embedOrigin)).toBeNull();
});

it("reports to the parent, else the opener, and only ever to a named origin", () => {
  const [parent, opener] = [{ postMessage: vi.fn() }, { postMessage: vi.fn() }];
  const page = { parent, opener };
  vi.stubGlobal("window", page);
  expect(reportOutcome({ status: "completed" }, "https://shop.example/chat")).toBe(true);
  page.parent = page;
  reportOutcome({ status: "completed", reference: "r1" }, "https://shop.example");
  expect(parent.postMessage.mock.calls).toEqual([[done, "https://shop.example"]]);
  expect(opener.postMessage.mock.calls).toEqual([[{ ...done, reference: "r1" }, "https://shop.example"]]);
  page.opener = null;
  expect(reportOutcome({ status: "failed" }, "https://shop.example")).toBe(false);
  expect(() => reportOutcome({ status: "completed" }, "*")).toThrow("chatOrigin");
});

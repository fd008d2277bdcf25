import { VERSION } from "@turnwire/wire";
import { expect, it } from "vitest";
import { createClient } from "./index.js";

const answering = (version, more = {}) =>
  createClient({
    server: "http://server.invalid",
    fetch: async () => Response.json({ agents: [] }, { headers: { "turnwire-contract": version } }),
    ...more,
  });

it("talks to a server whose contract differs by no break", async () => {
  expect(await answering(VERSION.replace(/\d+$/, "99")).listAgents()).toEqual([]);
});

it("refuses one whose contract is incompatible, or tells its caller once and goes on", async () => {
  await expect(answering("99.0.0").listAgents()).rejects.toMatchObject({
    code: "incompatible_contract",
    message: expect.stringContaining("99.0.0"),
  });
  const told = [];
  const client = answering("99.0.0", { onIncompatible: (versions) => told.push(versions) });
  expect([await client.listAgents(), await client.listAgents(), told]).toEqual([
    [],
    [],
    [{ client: VERSION, server: "99.0.0" }],
  ]);
});

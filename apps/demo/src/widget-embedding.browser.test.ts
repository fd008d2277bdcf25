import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { startService } from "../../control-center/src/testing/rig.js";
import { rig } from "../../server/src/testing/rig.js";
import { inChromium, newPage, openChat } from "./testing/chat.js";

const echo = ({ prompt }) => `Echo ${prompt}`;

const locate = ({ toolResults: [result] }) =>
  result === undefined ? { toolCalls: [{ name: "locate", input: {} }] } : `Result: ${result}`;

inChromium("the widget in a host's page", () => {
  it("runs the example in its README", async () => {
    const [, example] = /```html\n(.*?)```/s.exec(
      readFileSync(new URL("../../widget/README.md", import.meta.url), "utf8"),
    );
    const site = await startService(({ url }, response) =>
      url === "/chat-token"
        ? server.client.createToken({ userId: "ada", agents: ["support"] })
        : response.writeHead(200, { "content-type": "text/html" }).end(example),
    );
    const server = await rig(echo, ({ agents }) => ({
      agents: { support: agents.plain },
      corsOrigins: [site.url],
    }));
    const { page, button, see, errors } = await newPage();
    const named = "http://127.0.0.1:8787";
    await page.route(`${named}/**`, (route) =>
      route.continue({ url: route.request().url().replace(named, server.url) }),
    );
    await page.goto(site.url);
    await button("Where is my order?").click();
    await see("Echo Where is my order?");
    expect(errors).toEqual([]);
  });

  it("tells the developer in the console why it cannot sign in", async () => {
    const { page, see } = await openChat(echo, { agent: "plain" });
    const warned = page.waitForEvent("console", (message) => message.text().startsWith("turnwire-chat"));
    await page.evaluate(() => Object.assign(chat, { getToken: async () => ({ token: "abc" }) }));
    expect((await warned).text()).toBe("turnwire-chat: getToken must return a string.");
    await see("The chat could not sign in");
  });

  it("tells the developer in the console that an element without an agent shows nothing", async () => {
    const { page } = await openChat(echo, { agent: "plain" });
    const warned = page.waitForEvent("console", (message) => message.text().startsWith("turnwire-chat"));
    await page.evaluate(() => document.body.append(document.createElement("turnwire-chat")));
    expect((await warned).text()).toBe("turnwire-chat: The agent attribute is missing.");
  });

  it("reads what a framework leaves empty as unset, and a keyword in any letter case", async () => {
    const { page, say, see, button } = await openChat(echo, {
      agent: "plain",
      attributes: 'thread="" token="" mode="Launcher" theme="DARK"',
    });
    await page.evaluate(() => Object.assign(chat, { suggestions: null, labels: null, clientTools: null }));
    await button("Open chat").click();
    expect(
      await page.locator(".panel").evaluate((panel) => {
        const { position, colorScheme } = getComputedStyle(panel);
        return [position, colorScheme];
      }),
    ).toEqual(["fixed", "dark"]);
    await say("Hello");
    await see("Echo Hello");
  });

  it("keeps a draft when its labels change, and drops it with another person's token", async () => {
    const { page, say, see, field, button, user } = await openChat(echo, { agent: "plain" });
    await say("Hello");
    await see("tokens");
    await field.fill("Private");
    await page.evaluate(() => {
      chat.labels = { send: "Senden", tokens: "{count} Marken" };
    });
    await button("Senden").waitFor();
    await see("Marken");
    expect(await field.inputValue()).toBe("Private");

    const { token } = await user("grace", { agents: ["plain"] });
    await page.evaluate((next) => chat.setAttribute("token", next), token);
    await see("How can I help?");
    expect(await field.inputValue()).toBe("");
  });

  it("makes one thread and one turn of a double click on a suggestion", async () => {
    const { page, see, button, client, model } = await openChat(echo, { agent: "plain" });
    await page.evaluate(() => {
      chat.suggestions = ["Hello"];
    });
    await button("Hello").evaluate((suggestion) => [1, 2].map(() => suggestion.click()));
    await see("tokens");
    expect((await client.agent("plain").listThreads({ userId: "ada" })).threads).toHaveLength(1);
    expect(model.requests).toHaveLength(1);
  });

  it("runs a waiting client tool that the page gives late, and tells the agent of a result that is not JSON", async () => {
    const { page, say, see } = await openChat(locate, { agent: "plain" });
    const offer = (handler) =>
      page.evaluate(`chat.clientTools = [{ name: "locate", description: "Locates", handler: ${handler} }]`);
    await offer(() => new Promise(() => Object.assign(window, { called: true })));
    await say("Where?");
    await expect.poll(() => page.evaluate("window.called")).toBe(true);
    await Promise.all([page.waitForResponse(/threads\/.*\/events/), page.reload()]);
    await offer(() => ({ metres: 1n }));
    await see(/Result:.*BigInt/);
  });

  it("sends a client tool's result again when the server is back, and does not run the tool twice", async () => {
    const { page, say, see, close, restart } = await openChat(locate, { agent: "plain" });
    await page.evaluate(() => {
      window.calls = [];
      const handler = () => new Promise((resolve) => calls.push(resolve));
      chat.clientTools = [{ name: "locate", description: "Locates", handler }];
    });
    await say("Where?");
    await expect.poll(() => page.evaluate("calls.length")).toBe(1);
    await close({ drainMs: 0 });
    await page.evaluate("calls[0]('Lisbon')");
    await see("The server cannot be reached.");
    await restart();
    await see("Result: Lisbon");
    expect(await page.evaluate("calls.length")).toBe(1);
  });
});

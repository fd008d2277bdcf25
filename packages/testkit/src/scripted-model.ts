import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { type FixtureResponse, LLMock } from "@copilotkit/aimock";
import { amendFrame, type Frame, frameText } from "./amend-frame.js";
import { readRequest } from "./read-request.js";
import type { ModelRequest, Script, ScriptedAnswer, ScriptedError } from "./script.js";

export interface ScriptedModel {
  /** Serves Anthropic's Messages API and OpenAI's Responses and Chat Completions APIs under `/v1`. */
  url: string;
  /** Every request so far. */
  requests: ModelRequest[];
  close(): Promise<void>;
}

/**
 * Starts a model API on loopback that answers from a script. aimock reads and writes the vendors'
 * formats; the server in front of it paces the frames and amends them.
 *
 * @example
 * const model = await startScriptedModel(({ prompt }) => `You said: ${prompt}`);
 */
export async function startScriptedModel(script: Script): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];
  const mock = await LLMock.create({ host: "127.0.0.1", port: 0, journalMaxEntries: 1 });

  const closer = new AbortController();
  const closed = once(closer.signal, "abort").then(() => "");

  async function relay(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    if (incoming.method !== "POST") return void outgoing.writeHead(404).end();
    const raw = await text(incoming);
    const body: Record<string, unknown> = JSON.parse(raw);
    let answer: ScriptedAnswer = {};

    // A fixture for this request alone, so that its reply can set the size of the chunks.
    const context = randomUUID();
    mock.addFixture({
      match: { context },
      response: async (chat) => {
        const request = readRequest(chat, body);
        requests.push(request);
        // A script may never answer, and the mock cannot stop while it waits for one.
        const scripted = await Promise.race([script(request), closed]);
        const reply = typeof scripted === "string" ? { text: scripted } : scripted;
        if (!("error" in reply)) answer = reply;
        return toFixtureResponse(reply);
      },
      get chunkSize() {
        return answer.chunkSize;
      },
    });
    const response = await fetch(mock.url + incoming.url, {
      method: "POST",
      headers: { "content-type": "application/json", "x-aimock-context": context },
      body: raw,
    });
    const content = await response.text();
    const type = response.headers.get("content-type") ?? "application/json";
    outgoing.writeHead(response.status, { "content-type": type });
    if (type.startsWith("text/event-stream")) await stream(content, answer, outgoing);
    else outgoing.end(content);
  }

  const server = createServer((incoming, outgoing) => {
    relay(incoming, outgoing).catch((error: Error) => outgoing.destroy(error));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    async close() {
      closer.abort();
      server.close().closeAllConnections();
      await mock.stop();
    },
  };
}

async function stream(content: string, answer: ScriptedAnswer, outgoing: ServerResponse): Promise<void> {
  let sent = 0;
  for (const block of content.split(/(?<=\n\n)/)) {
    if (answer.delayMs) await sleep(answer.delayMs);
    if (outgoing.destroyed) return;
    outgoing.write(
      block.replace(/(?<=^|\n)data: (\{[^\n]*)/, (_line, json: string) => {
        const frame: Frame = JSON.parse(json);
        amendFrame(frame, answer);
        sent += frameText(frame).length;
        return `data: ${JSON.stringify(frame)}`;
      }),
    );
    if (sent >= (answer.stallAfter ?? Number.POSITIVE_INFINITY)) return;
  }
  outgoing.end();
}

function toFixtureResponse(reply: ScriptedAnswer | ScriptedError): FixtureResponse {
  if ("error" in reply) return { status: reply.status, error: { message: reply.error } };
  const { input = 10, output = 5 } = reply.usage ?? {};
  const shared = {
    reasoning: reply.reasoning,
    usage: { input_tokens: input, output_tokens: output, prompt_tokens: input, completion_tokens: output },
    finishReason: reply.truncated ? "length" : undefined,
  };
  const toolCalls = reply.toolCalls?.map(({ name, input, id }) => ({
    name,
    id,
    arguments: JSON.stringify(input),
  }));
  if (!toolCalls?.length) return { ...shared, content: reply.text ?? "" };
  return reply.text ? { ...shared, content: reply.text, toolCalls } : { ...shared, toolCalls };
}

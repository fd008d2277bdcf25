// Usage: once.js LIBRARY WORKLOAD. Prints the CPU milliseconds from JSON text to folded state, with one listener.
import { load } from "../peers/index.js";
import { agUi, aiSdk, ours, WORKLOADS } from "./workloads.js";

let heard = 0;
const listener = () => heard++;

/** Each gives its format, and a function that folds turns of JSON lines and returns its state. */
const LIBRARIES = {
  floor: async () => [
    ours,
    (turns) => {
      let text = "";
      for (const lines of turns)
        for (const line of lines) {
          const { delta } = JSON.parse(line);
          if (delta) text += delta.text ?? delta.input;
          listener();
        }
      return text;
    },
  ],

  async Turnwire() {
    const { createTranscript } = await import("../../packages/wire/dist/index.js");
    return [
      ours,
      (turns) => {
        const transcript = createTranscript();
        for (const lines of turns) for (const line of lines) listener(transcript.apply(JSON.parse(line)));
        return transcript.state.messages;
      },
    ];
  },

  async ai() {
    const { AbstractChat } = await load("ai");
    return [
      aiSdk,
      async (turns) => {
        // Less than its React binding does, which also clones the message for each change.
        const state = {
          status: "ready",
          messages: [],
          snapshot: (value) => value,
          pushMessage: (message) => listener(state.messages.push(message)),
          replaceMessage: (index, message) => listener(state.messages.splice(index, 1, message)),
        };
        const waiting = turns.values();
        function* parsed() {
          for (const line of waiting.next().value) yield JSON.parse(line);
        }
        const chat = new AbstractChat({
          state,
          transport: { sendMessages: async () => ReadableStream.from(parsed()) },
        });
        for (const _ of turns) await chat.sendMessage({ text: "Go" });
        return state.messages;
      },
    ];
  },

  async "AG-UI"() {
    const [{ AbstractAgent }, { from, map }] = await Promise.all([load("@ag-ui/client"), load("rxjs")]);
    return [
      agUi,
      async (turns) => {
        const waiting = turns.values();
        const agent = new (class extends AbstractAgent {
          run = () => from(waiting.next().value).pipe(map((line) => JSON.parse(line)));
        })();
        agent.subscribe({ onMessagesChanged: () => void listener() });
        for (const _ of turns) await agent.runAgent();
        return agent.messages;
      },
    ];
  },

  async TanStack() {
    const { StreamProcessor } = await load("@tanstack/ai");
    return [
      agUi,
      (turns) => {
        const processor = new StreamProcessor({ events: { onMessagesChange: listener } });
        for (const lines of turns) {
          processor.prepareAssistantMessage();
          for (const line of lines) processor.processChunk(JSON.parse(line));
          processor.finalizeStream();
        }
        return processor.getMessages();
      },
    ];
  },
};

const [library, workload] = process.argv.slice(2);
const [format, fold] = await LIBRARIES[library]();
const logical = WORKLOADS[workload]();
const turns = logical.map((parts, n) => format(parts, n).map((event) => JSON.stringify(event)));
globalThis.gc();
const before = process.cpuUsage();
const state = await fold(turns);
const { user, system } = process.cpuUsage(before);
if (heard === 0 || !JSON.stringify(state).includes(logical.at(-1).at(-1).deltas.slice(1, -1).join("")))
  throw new Error(`${library} did not fold the text.`);
console.log((user + system) / 1000);

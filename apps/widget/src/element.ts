import { type Chat, createChat } from "@turnwire/client/chat";
import { h, render } from "preact";
import { AgentChoice } from "./agent-choice.js";
import type { ChatEvents, ClientTool, Renderer } from "./host.js";
import type { Labels } from "./labels.js";
import { shareConnections } from "./share-connections.js";
import code from "./styles/code.css";
import composer from "./styles/composer.css";
import controls from "./styles/controls.css";
import frame from "./styles/frame.css";
import interactive from "./styles/interactive.css";
import messages from "./styles/messages.css";
import small from "./styles/small.css";
import threads from "./styles/threads.css";
import { App } from "./view/app.js";

const ATTRIBUTES = ["server", "agent", "token", "thread", "mode", "detail", "theme"] as const;
const PROPERTIES = ["getToken", "clientTools", "labels", "suggestions", "renderers"] as const;

// A constructed sheet needs no `unsafe-inline`.
const sheet = new CSSStyleSheet();
sheet.replaceSync(frame + controls + threads + messages + code + interactive + composer + small);

/**
 * The `<turnwire-chat>` element: a complete chat with one agent of a Turnwire server.
 *
 * @example
 * ```ts
 * const chat = document.createElement("turnwire-chat");
 * chat.setAttribute("server", "https://agents.example.com");
 * chat.setAttribute("agent", "support");
 * chat.getToken = async () => (await fetch("/chat-token")).text();
 * document.body.append(chat);
 * ```
 */
export class TurnwireChat extends HTMLElement {
  static readonly observedAttributes = ATTRIBUTES;

  /**
   * Returns the user's token. It is called when there is no `token` attribute, and again whenever the server
   * refuses the current token.
   */
  declare getToken: (() => string | Promise<string>) | undefined;
  declare clientTools: ClientTool[] | undefined;
  declare labels: Partial<Labels> | undefined;
  /** Prompts to offer in an empty thread. */
  declare suggestions: string[] | undefined;
  /** Functions that show your own element instead of a tool call's card, by tool name. */
  declare renderers: Record<string, Renderer> | undefined;

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #choice = new AgentChoice(this, (agent) => this.#tell("turnwire-agent", { agent }));
  #chat: Chat | undefined;
  /** What the chat was started with. */
  #identity = "";
  #thread: string | undefined;
  #getToken: TurnwireChat["getToken"];
  #hadCredentials = false;
  #stopSharing: (() => void) | undefined;
  #scheduled = false;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [sheet];
    // A host may have set these before this script was loaded.
    for (const name of PROPERTIES) {
      let value: unknown = this[name];
      const set = (next: unknown): void => {
        value = next;
        this.#schedule();
      };
      Object.defineProperty(this, name, { get: () => value, set });
    }
  }

  connectedCallback(): void {
    this.#schedule();
  }

  disconnectedCallback(): void {
    this.#schedule();
  }

  attributeChangedCallback(): void {
    this.#schedule();
  }

  /**
   * Batches updates, because a framework sets attributes one by one, and moves an element by removing it
   * first.
   */
  #schedule(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    queueMicrotask(() => {
      this.#scheduled = false;
      this.#update();
    });
  }

  #update(): void {
    this.#choice.follow();
    // A framework writes a value that it does not have yet as an empty attribute.
    const [server, agent, token, thread, mode, detail] = ATTRIBUTES.map(
      (name) => this.getAttribute(name) || undefined,
    );
    if (this.isConnected && !this.hasAttribute("agent"))
      console.warn("turnwire-chat:", "The agent attribute is missing.");
    const { getToken } = this;
    const identity = this.isConnected && agent ? JSON.stringify([server, agent, token, !!getToken]) : "";
    if (identity !== this.#identity) {
      const isSignedOut = this.#hadCredentials && !token && !getToken;
      this.#identity = identity;
      this.#chat?.close({ forget: isSignedOut });
      this.#stopSharing?.();
      this.#chat = this.#stopSharing = undefined;
      if (isSignedOut) this.#choice.goHome();
      if (agent && identity)
        this.#start(
          server ?? import.meta.url.replace(/\/[^/]*$/, ""),
          agent,
          token,
          this.#choice.takeThread() ?? thread,
        );
    } else {
      if (getToken !== this.#getToken) this.#chat?.checkUser();
      if (thread !== this.#thread) this.#chat?.open(thread);
    }
    this.#thread = thread;
    this.#getToken = getToken;
    this.#hadCredentials = !!(token || getToken);

    const chat = this.#chat;
    // The tool that a call waits for may just have been given.
    chat?.checkTools();
    render(
      chat &&
        h(App, {
          key: token,
          chat,
          element: this,
          moveTo: this.#choice.moveTo,
          labels: this.labels,
          suggestions: this.suggestions ?? [],
          launcher: mode?.toLowerCase() === "launcher",
          simple: detail?.toLowerCase() === "simple",
        }),
      this.#root,
    );
  }

  #start(server: string, agent: string, token: string | undefined, threadId: string | undefined): void {
    const chat = createChat({
      server,
      agent,
      token,
      threadId,
      // Each use of `sessionStorage` throws in a sandboxed page, also reading the name.
      storage: {
        getItem: (key) => sessionStorage.getItem(key),
        setItem: (key, value) => sessionStorage.setItem(key, value),
        removeItem: (key) => sessionStorage.removeItem(key),
      },
      getToken: this.getToken ? () => this.getToken?.() ?? "" : undefined,
      clientTools: () => this.clientTools ?? [],
      onEvent: (event) => this.#tell("turnwire-event", event),
      onThread: (id) => this.#tell("turnwire-thread", { threadId: id }),
      onError: (error) => {
        // The chat shows a sentence for the person. The page's developer needs the cause.
        console.warn("turnwire-chat:", error.message);
        this.#tell("turnwire-error", error);
      },
    });
    // The next person's token may not have the agent that the last one moved to.
    chat.subscribe(() => chat.agents.length > 0 && !chat.info && this.#choice.goHome());
    this.#chat = chat;
    this.#stopSharing = shareConnections(chat, server, this);
  }

  #tell<Type extends keyof ChatEvents>(type: Type, detail: ChatEvents[Type]): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

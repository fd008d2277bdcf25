import type { InitiateResponse, InteractiveResultResponse, SettledStatus } from "@turnwire/wire";
import { ApiError, notFound } from "../api-error.js";
import type { Core } from "../core.js";
import type { Emit } from "../log/log.js";
import type { Interaction } from "../store/interactions.js";
import type { StoredRequest } from "../store/requests.js";
import type { Store } from "../store/store.js";
import { Owner } from "./owner.js";
import { claimOf, type News, nextLook, settle } from "./settle.js";

/** A cancel waits no longer than this. A payment that it misses is still found later. */
const LAST_LOOK_MS = 5000;

/** What happens to interactive calls. A binding, an input and a reference are read only from the store. */
export class Interactions {
  /** Two tabs that open a call together share one request to its owner. */
  private readonly opening = new Map<string, Promise<string>>();

  constructor(
    private readonly core: Core,
    /** Tells the thread's turn that it has a result. */
    private readonly notify: (threadKey: number) => void,
  ) {}

  async initiate(threadKey: number, id: string): Promise<InitiateResponse> {
    const { store } = this.core;
    const interaction = await store.interactions.find(threadKey, id);
    if (!interaction) return { interactive: false };
    assertOpen(await store.requests.find(threadKey, id));
    const opening = this.opening.get(id) ?? this.open(interaction).finally(() => this.opening.delete(id));
    this.opening.set(id, opening);
    const { surface, embedOrigin } = interaction.call.tool.binding;
    return { interactive: true, embedUrl: await opening, surface, embedOrigin };
  }

  /** Takes the browser's word as a reason to ask the owner. */
  async report(threadKey: number, id: string, claimed: SettledStatus): Promise<InteractiveResultResponse> {
    const { store } = this.core;
    // In this order, a call that settles between the two reads is seen as settled.
    const request = await store.requests.find(threadKey, id);
    const found = await store.interactions.find(threadKey, id);
    if (!found && request)
      throw new ApiError("invalid_request", 'This call is not interactive. Send its "output" or "error".');
    if (!found) throw notFound("parked call");
    const { status, opened } = found.state;
    // The same report again is a retry.
    if (status === "completed" || status === claimed) return { status };
    assertOpen(request);
    if (claimed === "completed" && !opened)
      throw new ApiError("conflict", "This call has not been initiated.");
    const { state } = await this.apply(found, {
      claimed,
      verification: await new Owner(this.core, found).verify(),
    });
    return { status: state.status ?? "pending" };
  }

  /** Closes the thread's open calls after one last verify. */
  async closeAll(threadKey: number, ids: string[]): Promise<void> {
    await Promise.all(
      ids.map(async (id) => {
        const found = await this.core.store.interactions.find(threadKey, id);
        if (!found || found.state.status) return;
        await this.apply(found, {
          closing: "cancelled",
          verification: await new Owner(this.core, found).verify(LAST_LOOK_MS),
        });
      }),
    );
  }

  /** Does what is due: verify, expire, deliver. */
  async look(due: Interaction): Promise<void> {
    const owner = new Owner(this.core, due);
    const verification = due.state.status === "completed" ? undefined : await owner.verify();
    const { state } = await this.apply(due, {
      verification,
      closing: Date.now() >= due.call.expiresAt ? "expired" : undefined,
    });
    if (!state.delivery) return;

    const { sealedResult, ...outcome } = state.delivery;
    const result =
      sealedResult && ((await this.core.seal.open(sealedResult)) ?? (await owner.verify())?.result);
    if (sealedResult && result === undefined) return;
    try {
      await owner.deliver({ ...outcome, result });
    } catch {
      // It was logged, and stays in the outbox.
      return;
    }
    await this.change(due, (latest) => {
      if (latest.state.delivery?.status !== outcome.status) return;
      latest.state.delivery = undefined;
      latest.dueAt = nextLook(this.core, latest);
    });
  }

  private async open(interaction: Interaction): Promise<string> {
    const { seal } = this.core;
    const stored = async ({ state }: Interaction): Promise<unknown> =>
      state.opened?.sealedUrl && seal.open(state.opened.sealedUrl);
    const known = await stored(interaction);
    if (typeof known === "string") return known;

    const { embedUrl, reference } = await new Owner(this.core, interaction).initiate();
    const sealedUrl = await seal.close(embedUrl);
    const saved = await this.change(interaction, async (latest, store) => {
      assertOpen(await store.requests.find(latest.threadKey, latest.id));
      // The first reference stays. A page for any other would take a payment that nobody verifies.
      if (latest.state.opened && latest.state.opened.reference !== reference) return;
      if (!(await stored(latest))) latest.state.opened = { reference, sealedUrl };
      latest.claim = reference && claimOf(latest, reference);
      latest.dueAt = nextLook(this.core, latest);
    });
    const first = await stored(saved);
    if (typeof first === "string") return first;
    throw new ApiError("conflict", "The tool gave another reference for the same idempotency key.");
  }

  private async apply(interaction: Interaction, news: News): Promise<Interaction> {
    let hasResult = false;
    const saved = await this.change(interaction, async (latest, store, emit) => {
      // After a report, the outcome is likely to come soon.
      if (news.claimed) latest.state.looks = 0;
      hasResult = await settle(this.core, store, emit, latest, news);
    });
    if (hasResult) this.notify(interaction.threadKey);
    return saved;
  }

  /** Reads the call afresh inside a commit, and saves what `edit` makes of it. */
  private change(
    { threadKey, id }: Interaction,
    edit: (latest: Interaction, store: Store, emit: Emit) => unknown,
  ): Promise<Interaction> {
    return this.core.log.transact(threadKey, async (store, emit) => {
      const latest = await store.interactions.find(threadKey, id);
      if (!latest) throw notFound("parked call");
      await edit(latest, store, emit);
      await store.interactions.save(latest);
      if (!(await store.threads.get(threadKey))) await store.interactions.deleteFinished(threadKey);
      return latest;
    });
  }
}

function assertOpen(request: StoredRequest | undefined): void {
  if (!request || request.outcome !== undefined)
    throw new ApiError("conflict", "This call is no longer open.");
}

import { AgentError, closeTurn, failTurn } from "@turnwire/agents";
import type { LifecycleEvent, ModelRequestRecord } from "@turnwire/wire";
import { ApiError } from "../api-error.js";
import type { Core } from "../core.js";
import { readContext } from "../log/history.js";
import { isOutage } from "../store/outage.js";
import type { ClaimedTurn } from "./claim-turn.js";
import { agentOf, setUpTurn, turnContext } from "./turn-config.js";

type Events = AsyncIterable<LifecycleEvent> | LifecycleEvent[];

/** Hands a turn to the engine. When it does not get that far, the events that end it are made here. */
export async function startTurn(
  core: Core,
  claimed: ClaimedTurn,
  abandoned: Promise<undefined>,
): Promise<Events> {
  const { thread, turn, input, parked } = claimed;
  const ids = { sessionId: thread.summary.id, turnId: turn.id };
  try {
    const start = !turn.cancelling && (await Promise.race([prepare(core, claimed), abandoned]));
    if (start) return start();
    return parked
      ? closeTurn(parked.transcript, ids, { stopReason: "cancelled" }, parked.results)
      : [{ type: "turn.dequeued", timestamp: Date.now(), ...ids }];
  } catch (err) {
    // The turn stays claimed, and is started when the database is back.
    if (
      isOutage(err) &&
      !(await core.store.threads.get(thread.key).then(
        () => core.log.healthy,
        () => false,
      ))
    )
      throw err;
    if (err instanceof ApiError && err.code === "unavailable") throw err;
    if (!(err instanceof AgentError))
      core.logger.error({ err, threadId: ids.sessionId }, "A turn could not be prepared.");
    const error =
      err instanceof AgentError
        ? err
        : new AgentError("internal", "The turn could not be prepared. The server's log says why.");
    const { name, message, code } = error;
    return parked
      ? closeTurn(parked.transcript, ids, { stopReason: "error", error: { name, message, code } })
      : failTurn({ ...ids, input }, error);
  }
}

/** Does all that takes time, and gives the step that starts the turn. */
async function prepare(core: Core, { thread, turn, input, parked }: ClaimedTurn): Promise<() => Events> {
  const { runtime, attachments, store, log, logger } = core;
  const refusal =
    !parked && (await agentOf(core, thread).hooks.beforeTurn?.(input, turnContext(thread, turn)));
  if (refusal) throw new AgentError("refused", refusal.refuse);

  const { config, briefing, warning } = await setUpTurn(core, thread, turn, input);
  const history =
    config.harness === "model" ? await readContext(store, thread.key) : parked?.transcript.snapshot();
  if (history && config.harness === "model") await attachments.inline(thread, history);
  const onModelRequest = (record: ModelRequestRecord): void => {
    log
      .transact(thread.key, (tx) => tx.modelRequests.create(thread.key, record))
      .catch((err) => logger.error({ err }, "A model request could not be recorded."));
  };
  const request = {
    sessionId: thread.summary.id,
    turnId: turn.id,
    config,
    briefing,
    history,
    onModelRequest,
  };
  if (parked) return () => runtime.continueTurn({ ...request, results: parked.results });
  const whole = await attachments.attach(thread, input);
  const run = (): AsyncIterable<LifecycleEvent> => runtime.run({ ...request, input: whole });
  return warning ? () => withWarning(run(), warning) : run;
}

/** It follows the prompt's own message, which would otherwise count as the recovery. */
async function* withWarning(
  events: AsyncIterable<LifecycleEvent>,
  error: string,
): AsyncIterable<LifecycleEvent> {
  let said = false;
  for await (const event of events) {
    yield event;
    if (said || event.type !== "message.ended") continue;
    said = true;
    const { timestamp, sessionId, turnId } = event;
    yield {
      type: "error",
      timestamp,
      sessionId,
      turnId,
      error,
      code: "control_center_unavailable",
      recoverable: true,
    };
  }
}

import {
  PermissionOutcomeSchema,
  QuestionOutcomeSchema,
  StartTurnRequestSchema,
  StartTurnResponseSchema,
} from "@turnwire/protocol";
import type { StartTurnRequest } from "@turnwire/wire";
import type { Agent } from "../../agents.js";
import { ApiError } from "../../api-error.js";
import type { Turns } from "../../threads/turns.js";
import { type Route, route, THREAD } from "../route.js";

export function turnRoutes(turns: Turns): Route[] {
  return [
    route({
      method: "post",
      path: `${THREAD}/turns`,
      summary: "Send a prompt. A busy thread queues it",
      body: StartTurnRequestSchema,
      status: 202,
      response: StartTurnResponseSchema,
      async handle({ c, agent, thread, body }) {
        checkTurn(agent, body);
        const context = { thread: thread.summary, sessionData: thread.sessionData };
        return {
          turnId: await turns.submit(
            thread,
            body,
            await agent.hooks.resolveRequestContext?.(c.req.raw, context),
          ),
        };
      },
    }),
    route({
      method: "post",
      path: `${THREAD}/turns/:turnId/cancel`,
      summary: "Cancel a running or queued turn",
      handle: ({ thread, param }) => turns.cancel(thread, param("turnId")),
    }),
    route({
      method: "post",
      path: `${THREAD}/permissions/:requestId`,
      summary: "Answer a permission. The first answer wins",
      body: PermissionOutcomeSchema,
      handle({ caller, agent, thread, param, body: outcome }) {
        // A plain model can reach only the tools that the host gave it.
        const mayAllow = caller === "operator" || caller.approve === true || agent.info.harness === "model";
        return turns.answerPermission(thread, param("requestId"), outcome, mayAllow);
      },
    }),
    route({
      method: "post",
      path: `${THREAD}/questions/:requestId`,
      summary: "Answer a question. The first answer wins",
      body: QuestionOutcomeSchema,
      handle: ({ thread, param, body: outcome }) => turns.answerQuestion(thread, param("requestId"), outcome),
    }),
  ];
}

function checkTurn({ allowedModels }: Agent, { model, clientTools = [] }: StartTurnRequest): void {
  if (model !== undefined && allowedModels && !allowedModels.includes(model)) {
    throw new ApiError("invalid_request", `model: must be one of ${allowedModels.join(", ")}`);
  }
  if (new Set(clientTools.map(({ name }) => name)).size < clientTools.length) {
    throw new ApiError("invalid_request", "clientTools: two have the same name");
  }
}

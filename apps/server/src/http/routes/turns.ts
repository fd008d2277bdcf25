import {
  PermissionOutcomeSchema,
  QuestionOutcomeSchema,
  StartTurnRequestSchema,
  StartTurnResponseSchema,
} from "@turnwire/protocol";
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
      handle: async ({ thread, body }) => ({ turnId: await turns.submit(thread, body) }),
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
        return turns.answer(thread, param("requestId"), { type: "permission.requested", outcome, mayAllow });
      },
    }),
    route({
      method: "post",
      path: `${THREAD}/questions/:requestId`,
      summary: "Answer a question. The first answer wins",
      body: QuestionOutcomeSchema,
      handle: ({ thread, param, body: outcome }) =>
        turns.answer(thread, param("requestId"), { type: "question.requested", outcome }),
    }),
  ];
}

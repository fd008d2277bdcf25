import * as protocol from "./packages/protocol/dist/index.js";

const byName = new Map(Object.entries(protocol));
const schemas = (...names) => Object.fromEntries(names.map((name) => [name, byName.get(`${name}Schema`)]));

const wire = {
  weWrite: schemas(
    "LifecycleEvent",
    "ThreadSummary",
    "ThreadList",
    "ThreadDetail",
    "ThreadListEvent",
    "Attachment",
    "ModelRequestList",
    "StartTurnResponse",
    "CreateTokenResponse",
    "AgentList",
    "ServerMeta",
    "Health",
    "ApiErrorBody",
  ),
  theyWrite: schemas(
    // Events are stored, so a later release reads what this one wrote.
    "LifecycleEvent",
    "CreateThreadRequest",
    "UpdateThreadRequest",
    "StartTurnRequest",
    "PermissionOutcome",
    "QuestionOutcome",
    "ToolResult",
    "CreateTokenRequest",
  ),
};

const module = "src/fingerprint.generated.ts";

/** @type {import("./packages/gate/dist/index.js").GateConfig} */
export default {
  contracts: [
    { dir: "packages/wire", module, ...wire },
    { dir: "packages/protocol", module, ...wire, weWrite: { ...wire.weWrite, ...schemas("ModelInfo") } },
  ],
};

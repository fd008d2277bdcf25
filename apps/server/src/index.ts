export type { Authenticate, User } from "./access/caller.js";
export type { CodeLimits, ControlCenterOptions } from "./control-center/options.js";
export type { Hooks, ServerTool, ServerToolContext, ThreadContext, TurnContext } from "./hooks.js";
export type { InteractiveContext, InteractiveTool } from "./interactive/tool.js";
export { type Listening, listen } from "./listen.js";
export type {
  AgentOptions,
  InteractiveTimes,
  Limits,
  Logger,
  PageOptions,
  ServerOptions,
} from "./options.js";
export { createServer, type TurnwireServer } from "./server.js";
export type { AttachmentStorage } from "./threads/attachments.js";

import { modelsForHarness, nearestThinkingLevel } from "@turnwire/protocol";
import type { PermissionMode } from "@turnwire/wire";
import type { Settings } from "../../config.js";

/** `untrusted` asks before every edit, and every command that is not known just to read. */
const POLICIES = {
  ask: { approvalPolicy: "untrusted", sandbox: "workspace-write" },
  "accept-edits": { approvalPolicy: "untrusted", sandbox: "workspace-write" },
  "read-only": { approvalPolicy: "never", sandbox: "read-only" },
  "allow-all": { approvalPolicy: "never", sandbox: "danger-full-access" },
} as const satisfies Record<PermissionMode, object>;

/** The same for a new thread and a resumed one, so that a restart changes no permission. */
export function threadOptions(settings: Settings): object {
  return {
    ...POLICIES[settings.permissionMode],
    approvalsReviewer: "user",
    cwd: settings.cwd,
    model: settings.model,
    developerInstructions: settings.systemPrompt,
    config: {
      "features.default_mode_request_user_input": true,
      // A goal makes Codex start turns that nobody asked for.
      "features.goals": false,
      "sandbox_workspace_write.writable_roots": settings.additionalDirectories,
    },
  };
}

const EFFORTS = ["low", "medium", "high", "xhigh"] as const;

/** No Codex model can stop thinking, and Codex passes on a level that the model lacks. */
export function reasoningEffort({ model, thinkingLevel }: Settings): (typeof EFFORTS)[number] | undefined {
  const known = modelsForHarness("codex-app-server").find(({ id }) => id === model)?.thinkingLevels;
  return nearestThinkingLevel(
    thinkingLevel,
    EFFORTS.filter((level) => known?.includes(level) ?? true),
  );
}

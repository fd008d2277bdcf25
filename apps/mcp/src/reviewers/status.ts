import { ConfigModeSchema, fingerprintOf, type Reviewer } from "@turnwire/review-protocol";
import { BUDGET_BOUNDS, resolveSettings, TIMEOUT_BOUNDS } from "../settings.js";
import { errand, hasApiKey, missingFlags, PROGRAMS } from "./installation.js";

/** Whether a paid call could work. It calls no model. */
export async function status(reviewer: Reviewer): Promise<object> {
  const program = PROGRAMS[reviewer];
  const defaults = resolveSettings(reviewer, {});
  const [said, auth, missing] = await Promise.all([
    errand(reviewer, "--version").catch(() => undefined),
    program.signedIn((...args) => errand(reviewer, ...args)).catch(() => undefined),
    missingFlags(reviewer, program.guardFlags),
  ]);
  const version = /\d+\.\d+\.\d+/.exec(said?.stdout ?? "")?.[0];
  const supported = version === undefined ? undefined : program.versions.test(version);
  const modes = ConfigModeSchema.options.map((mode) => [
    mode,
    !!said && program.configModes.includes(mode) && (mode !== "bare" || hasApiKey(reviewer)),
  ]);
  const budget = defaults.max_budget_usd !== undefined && {
    budget_bounds: BUDGET_BOUNDS,
    practical_min_budget_hint:
      "The budget is checked after each model call, so one below a call's cost is spent and gives no answer.",
  };
  return {
    ok: true,
    [`${reviewer}_found`]: !!said,
    [`${reviewer}_version`]: version,
    [`${reviewer}_authenticated`]: auth?.authenticated,
    auth_detail: auth?.detail,
    version_supported: supported,
    version_warning:
      said && !supported
        ? `This version of ${reviewer} is not one that turnwire-mcp knows. It may still work.`
        : undefined,
    flags_warning:
      missing.length > 0
        ? `${reviewer} does not list ${missing.join(", ")}. A call that needs one will fail with cli_contract_changed.`
        : undefined,
    ready: !!said && auth?.authenticated === true,
    config_modes_available: Object.fromEntries(modes),
    resolved_defaults: { ...defaults, ...budget, timeout_bounds: TIMEOUT_BOUNDS },
    caveat:
      "Credentials are seen, not tried. With access readonly, what the reviewer reads by itself is not masked. The modes inherit and scoped run the repository's hooks.",
    fingerprint: fingerprintOf(reviewer),
  };
}

// A harness leaves a scenario out only when its capabilities fail the scenario's `needs`.

export const has = (capability) => (capabilities) => capabilities[capability];
export const offers = (mode) => (capabilities) => capabilities.permissionModes.includes(mode);

// Tests give agent programs a home of their own. Should one forget to, it still finds no login.
const KEPT = /^(PATH|TMPDIR|CI|NODE_ENV|NO_COLOR|FORCE_COLOR|VITEST.*|TURNWIRE_TEST_.*)$/;
for (const name of Object.keys(process.env)) if (!KEPT.test(name)) delete process.env[name];
process.env.HOME = "/nonexistent";

import type { Failure, Meta } from "@turnwire/review-protocol";
import { toFailure } from "./review-error.js";
import type { Masker } from "./secrets/masker.js";

const MESSAGE_LENGTH = 2000;

/** Gives what `work` does, or its failure in the same envelope. An error can quote anything, so it is masked. */
export async function answer<Result extends object>(
  meta: Meta,
  masker: Masker,
  work: () => Result | Promise<Result>,
): Promise<Result | Failure> {
  const start = Date.now();
  try {
    return await work();
  } catch (error) {
    const failure = toFailure(error, meta);
    // Masked before it is cut, or a secret could be cut past recognition.
    failure.error.message = (await masker.mask(failure.error.message.slice(0, MESSAGE_LENGTH * 50))).slice(
      0,
      MESSAGE_LENGTH,
    );
    failure.error.repair = await masker.mask(failure.error.repair);
    return failure;
  } finally {
    meta.elapsed_ms = Date.now() - start;
  }
}

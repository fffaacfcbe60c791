import type { ErrorKind, Refusal } from "./messages.js";
import type { Place } from "./results.js";

/** Why a job could not be done. A faulty board is not an error: it has findings. */
export class GarnsError extends Error implements Place {
  override readonly name = "GarnsError";
  /** `loss`: a format cannot hold all of a board. */
  readonly kind: ErrorKind;
  readonly line: number | null;
  readonly column: number | null;

  constructor(message: string, kind: ErrorKind = "argument", place?: Place) {
    super(message);
    this.kind = kind;
    this.line = place?.line ?? null;
    this.column = place?.column ?? null;
  }
}

/**
 * Runs a call to the engine, which throws its failures as JSON.
 * @internal
 */
export function callEngine<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const failure: Refusal = JSON.parse(thrown);
    throw new GarnsError(failure.message, failure.kind, failure);
  }
}

/**
 * Frees an object of the engine. If a call on it was aborted, it is still borrowed and refuses to be
 * freed. That refusal is ignored, since in a `finally` it would replace the error that caused it.
 * @internal
 */
export function release(object: { free(): void }): void {
  try {
    object.free();
  } catch {
    // Its memory is lost.
  }
}

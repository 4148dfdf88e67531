/** A failure that the player is told of, by the `error.` message of its code. */
export class Failure extends Error {
  /** @param {string} code @param {unknown} [cause] */
  constructor(code, cause) {
    super(code, { cause });
    this.code = code;
  }
}

/** Tells the page that this worker cannot go on. @param {unknown} error */
export function giveUp(error) {
  const code = error instanceof Failure ? error.code : "python_failed";
  const cause = error instanceof Failure ? error.cause : error;
  postMessage({ stage: "failed", code, cause: cause && String(cause) });
}

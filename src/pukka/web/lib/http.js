import { send } from "./host.js";

/** A request that failed. `explain` in words.js turns it into a sentence for the player. */
export class ApiError extends Error {
  /**
   * @param {number} status 0 when the server could not be reached
   * @param {string} code
   * @param {string} [message] the server's own words, in English
   * @param {Record<string, any>} [details]
   */
  constructor(status, code, message = "", details = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.details = details;
  }
}

/**
 * Sends JSON (or a file as it is) and returns the JSON answer. The profile travels in a cookie.
 * @template {string} Method
 * @template {string} Path
 * @param {Method} method
 * @param {Path} path such as "/api/tables"
 * @param {unknown} [body]
 * @param {{token?: string | null, signal?: AbortSignal}} [options]
 * @returns {Promise<import("#answers").AnswerTo<`${Method} ${Path}`>>}
 */
export async function api(method, path, body, { token, signal } = {}) {
  const headers = new Headers();
  if (body !== undefined) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  let response;
  let text;
  try {
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    response = await send(path, { method, headers, body: sent, signal });
    text = await response.text();
  } catch (error) {
    throw signal?.aborted ? error : new ApiError(0, "offline");
  }
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const answer = isJson && text ? JSON.parse(text) : null;
  if (response.ok) return answer;
  // An answer without a code comes from a proxy whose server is down.
  throw new ApiError(response.status, answer?.code ?? "offline", answer?.message, answer?.details);
}

import { h } from "./dom.js";
import { api } from "./http.js";

/**
 * Saves a route's answer as a file. A plain link would not do, since a host need not be a server.
 * @param {string} path
 * @param {string} name
 */
export async function download(path, name) {
  const text = JSON.stringify(await api("GET", path));
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: name }).click();
}

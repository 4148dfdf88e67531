// Being told of one's turn at a slow table, with the page closed.

import { toggle } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { ApiError, api } from "../lib/http.js";
import { language, t } from "../lib/i18n.js";
import { toast } from "../lib/sheet.js";
import { explain } from "../lib/words.js";

/** Its scope is this folder, so it never stands between the page and the server. */
const WORKER = new URL("push-worker.js", import.meta.url);

/** Browsers have it only over HTTPS, and an iPhone only for a page on its home screen. */
export const canPush = () => "PushManager" in window && "serviceWorker" in navigator;

/** @param {string} table */
export async function startPush(table) {
  // First, since Safari asks only in direct answer to a tap.
  if ((await Notification.requestPermission()) !== "granted") throw new ApiError(0, "push_blocked");
  const { key } = await api("GET", `/api/tables/${table}/push`);
  const subscription = await subscribe(key).catch(() => {
    throw new ApiError(0, "push_failed");
  });
  await api("PUT", `/api/tables/${table}/push`, describe(subscription));
  toast(t("push.on"));
}

/** Takes this table's notification away, and tells the server of a new language or address.
 * @param {string} table */
export async function refreshPush(table) {
  const registration = await navigator.serviceWorker.getRegistration(WORKER);
  const subscription = await registration?.pushManager.getSubscription();
  if (!registration || !subscription) return false;
  for (const shown of await registration.getNotifications({ tag: table })) shown.close();
  if (!(await api("GET", `/api/tables/${table}/push`)).endpoint) return false;
  await api("PUT", `/api/tables/${table}/push`, describe(subscription));
  return true;
}

/** @param {string} table */
export function pushSwitch(table) {
  if (!canPush()) return h("small.muted", {}, t(isSecureContext ? "push.install" : "push.https"));
  const element = h("div");
  /** @param {boolean} on */
  const draw = (on) => fill(element, toggle(t("push.switch"), on, change));

  /** @param {boolean} on */
  async function change(on) {
    try {
      await (on ? startPush(table) : api("DELETE", `/api/tables/${table}/push`));
    } catch (error) {
      toast(explain(error));
      draw(!on);
    }
  }

  refreshPush(table).then(draw, () => draw(false));
  return element;
}

/** @param {PushSubscription} subscription */
function describe(subscription) {
  const { endpoint, keys } = subscription.toJSON();
  return { endpoint, keys, language: language() };
}

/** @param {string} applicationServerKey */
async function subscribe(applicationServerKey) {
  const registration = await navigator.serviceWorker.register(WORKER);
  // `serviceWorker.ready` is only for a worker whose scope holds the page.
  const coming = registration.installing ?? registration.waiting;
  while (!registration.active && coming && coming.state !== "redundant") {
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  }
  const { pushManager } = registration;
  const wanted = { userVisibleOnly: true, applicationServerKey };
  try {
    return await pushManager.subscribe(wanted);
  } catch (error) {
    // It has subscribed with another key: the server at this address has a new database.
    if (!(await (await pushManager.getSubscription())?.unsubscribe())) throw error;
    return pushManager.subscribe(wanted);
  }
}

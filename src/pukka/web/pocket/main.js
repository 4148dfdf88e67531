// The static site's page: the usual one, with word of how Python is doing, and a copy kept offline.

import { button } from "../lib/controls.js";
import { h, loadStyles } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { inTurn } from "../lib/modules.js";
import { closeSheets, toast } from "../lib/sheet.js";
import { explain } from "../lib/words.js";
import { news, status } from "./host.js";

const ROOT = new URL("..", import.meta.url);

const bar = h("progress", { "aria-labelledby": "starting" });
const label = h("span", { id: "starting" });
const starting = h("div.host-notice.starting", {}, label, bar);

function showStatus() {
  const { stage, downloaded, awaited, code } = status;
  if (stage === "starting") {
    // A repeat visit has nothing to download, and is mostly ready before anyone has chosen a game.
    const downloading = !navigator.serviceWorker?.controller && downloaded < 1;
    if (!downloading && !awaited && !starting.isConnected) return;
    label.textContent = t(downloading ? "site.downloading" : "site.starting");
    if (downloading) bar.value = downloaded;
    else bar.removeAttribute("value");
    if (!starting.isConnected) document.body.append(starting);
    return;
  }
  starting.remove();
  if (stage === "ready") return keepOffline();
  closeSheets();
  const again = t(code === "other_tab" ? "site.playHere" : "common.retry");
  const reload = button(again, () => location.reload(), { kind: "primary" });
  document.body.append(h("div.host-notice", { role: "alert" }, explain({ code }), reload));
}

/** Only once Python has come, so that the service worker finds it in the browser's cache. */
function keepOffline() {
  // Without it the game plays all the same, and settings does not say that it is ready offline.
  navigator.serviceWorker?.register(new URL("service-worker.js", ROOT)).catch(() => {});
}

/** An update that came during an earlier visit takes over now, before anything has been played. */
async function takeUpdate() {
  const workers = navigator.serviceWorker;
  if (!workers.controller) workers.oncontrollerchange = () => toast(t("site.offline"));
  const update = (await workers.getRegistration())?.waiting;
  if (!update) return;
  workers.oncontrollerchange = () => location.reload();
  update.postMessage("take over");
}

await Promise.all([loadMessages("site"), loadStyles("site")]);
news.addEventListener("status", showStatus);
news.addEventListener("stale", () => {
  const atHome = location.hash.length <= 2 && !document.querySelector("dialog, [aria-busy]");
  if (atHome) dispatchEvent(new HashChangeEvent("hashchange"));
});
// Not before there is something to lose, since Firefox asks the player.
news.addEventListener("played", () => navigator.storage?.persist?.(), { once: true });
showStatus();
inTurn(() => import("../main.js"));
if (navigator.serviceWorker) takeUpdate().catch(() => {});

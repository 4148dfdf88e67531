// The static site's page: the usual one, with word of how Python is doing, and a copy kept offline.

import { button } from "../lib/controls.js";
import { h, loadStyles } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { inTurn } from "../lib/modules.js";
import { refresh } from "../lib/navigation.js";
import { closeSheets } from "../lib/sheet.js";
import { explain } from "../lib/words.js";
import { news, status } from "./host.js";
import { keepOffline } from "./offline.js";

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
  // Not before Python has come, so that the service worker finds it in the browser's cache.
  if (stage === "ready") return keepOffline();
  closeSheets();
  const again = t(code === "other_tab" ? "site.playHere" : "common.retry");
  const reload = button(again, () => location.reload(), { kind: "primary" });
  document.body.append(h("div.host-notice", { role: "alert" }, explain({ code }), reload));
}

await Promise.all([loadMessages("site"), loadStyles("site")]);
news.addEventListener("status", showStatus);
news.addEventListener("stale", () => {
  const atHome = location.hash.length <= 2 && !document.querySelector("dialog, [aria-busy]");
  if (atHome) refresh();
});
// Not before there is something to lose, since Firefox asks the player.
news.addEventListener("played", () => navigator.storage?.persist?.(), { once: true });
showStatus();
inTurn(() => import("../main.js"));

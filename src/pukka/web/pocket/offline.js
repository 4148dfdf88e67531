// Has the service worker keep the site, and lets an update in while nobody is looking.

import { t } from "../lib/i18n.js";
import { toast } from "../lib/sheet.js";
import { status } from "./host.js";

/** A page that is being reloaded is hidden too, but not for this long. */
const AWAY_MS = 1000;

export async function keepOffline() {
  const workers = navigator.serviceWorker;
  // Without one the game plays all the same, and Settings says that it needs the network.
  const address = new URL("../service-worker.js", import.meta.url);
  const registration = await workers?.register(address).catch(() => undefined);
  if (!registration) return;
  if (!workers.controller) workers.oncontrollerchange = () => toast(t("site.offline"));

  function takeUpdate() {
    if (!document.hidden || status.stage !== "ready" || !registration?.waiting) return;
    // Every move is stored, and the address names the table.
    workers.oncontrollerchange = () => status.stage === "ready" && location.reload();
    registration.waiting.postMessage("take over");
  }
  document.addEventListener("visibilitychange", () => setTimeout(takeUpdate, AWAY_MS));
}

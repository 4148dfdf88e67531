// The router: shows the screen that the address names, and replaces it when the address changes.

import { h } from "./lib/dom.js";
import { switchLanguage } from "./lib/i18n.js";
import { awaitInstallOffer } from "./lib/install.js";
import { inTurn } from "./lib/modules.js";
import { setTitle, watchBack } from "./lib/navigation.js";
import { problem } from "./lib/page.js";
import { loadProfile } from "./lib/profile.js";
import { findRoute } from "./lib/routes.js";
import { onSettings } from "./lib/settings.js";
import { closeSheets, toast } from "./lib/sheet.js";
import { dropDoubleTaps } from "./lib/taps.js";
import { explain } from "./lib/words.js";

let leave = () => {};

async function show() {
  leave();
  const root = h("main", { tabindex: -1 });
  /** @type {unknown} */
  let cleanUp;
  let left = false;
  leave = () => {
    left = true;
    if (typeof cleanUp === "function") cleanUp();
  };
  document.querySelector("main")?.replaceWith(root);
  setTitle("");
  scrollTo(0, 0);
  root.focus({ preventScroll: true });
  try {
    const { load, params } = findRoute(location.hash.slice(1));
    const [screen] = await Promise.all([inTurn(load), loadProfile()]);
    if (left) return;
    cleanUp = await screen.mount(root, params);
    // The player moved on while the screen was still loading.
    if (left && typeof cleanUp === "function") cleanUp();
  } catch (error) {
    if (!left) root.replaceWith(h("main", {}, problem(error)));
  }
}

addEventListener("hashchange", () => {
  closeSheets();
  show();
});
onSettings((name) => {
  if (name === "language") switchLanguage().then(show, (error) => toast(explain(error)));
});
awaitInstallOffer();
watchBack();
dropDoubleTaps(window);
show();

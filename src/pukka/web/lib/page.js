// The frame shared by every screen that scrolls.

import { icon } from "../art/icons.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { ApiError } from "./http.js";
import { t } from "./i18n.js";
import { setTitle } from "./navigation.js";
import { parentOf } from "./routes.js";
import { explain } from "./words.js";

/** @import { Child } from "./dom.js" */

/**
 * @param {string} title also names the tab
 * @param {...Child} children
 */
export function page(title, ...children) {
  setTitle(title);
  const parent = parentOf(location.hash.slice(1));
  const label = t(parent === "/" ? "common.home" : "common.back");
  const up = h("a.btn.icon.quiet", { href: `#${parent}`, "aria-label": label }, icon("back"));
  return h("div.page", {}, h("div.page-head", {}, up, h("h1", {}, title)), children);
}

/**
 * @param {string} title
 * @param {...Child} children
 */
export function section(title, ...children) {
  return h("section.section", {}, h("h2", {}, title), children);
}

/**
 * What stands in for a screen that could not be shown.
 * @param {unknown} error
 */
export function problem(error) {
  const isMissing = error instanceof ApiError && [404, 422].includes(error.status);
  return page(
    t(isMissing ? "common.notFound" : "common.problem"),
    h(
      "div.panel.stack",
      {},
      h("p", { role: "alert" }, explain(error)),
      isMissing
        ? h("a.btn.primary", { href: "#/" }, t("common.home"))
        : button(t("common.retry"), () => location.reload(), { kind: "primary" }),
    ),
  );
}

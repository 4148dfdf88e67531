// The host's say over how the table plays. Everyone else can read it.

import { button, field, guarded, segmented, toggle } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { ApiError, api } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { toast } from "../lib/sheet.js";
import { explain } from "../lib/words.js";
import { deleteTable } from "../screens/deleting.js";
import { paceOf } from "./news.js";
import { pushSwitch } from "./push.js";
import { redrawn } from "./redraw.js";

/** @import { ShownSettings } from "#answers" */
/** @import { Session } from "../table/session.js" */

const CLOCKS = [null, 30, 60, 120];

/** @param {Session} session */
export function tableSettings(session) {
  const { may, settings } = session.state;
  const inCharge = may.includes("settings");
  const element = h("fieldset.table-settings", { disabled: !inCharge });
  const paceNote = h("small.muted");

  /** @param {Partial<ShownSettings>} changes */
  const send = (changes) => api("PATCH", `/api/tables/${session.id}/settings`, changes);

  /** @param {Partial<ShownSettings>} changes */
  async function save(changes) {
    try {
      await send(changes);
    } catch (error) {
      toast(explain(error));
      draw(session.state.settings);
    }
  }

  /** @param {number | "slow" | null} pace */
  function setPace(pace) {
    const changes = { slow: pace === "slow", clock: pace === "slow" ? null : pace };
    paceNote.textContent = paceOf({ ...settings, ...changes });
    return save(changes);
  }

  /** @param {ShownSettings} shown */
  function draw(shown) {
    /** @type {(name: "hints" | "memory_aids") => HTMLElement} */
    const flag = (name) =>
      toggle(
        t(`family.${name}`),
        shown[name],
        (on) => save({ [name]: on }),
        t(`family.${name}.note`),
      );
    /** @type {[number | "slow" | null, string][]} */
    const paces = [...new Set([...CLOCKS, shown.clock])].map((count) => [
      count,
      t(count ? "family.seconds" : "family.noClock", { count }),
    ]);
    paces.push(["slow", t("family.days")]);
    paceNote.textContent = paceOf(shown);
    fill(
      element,
      !inCharge && h("small.muted", {}, t("family.hostSets")),
      segmented(t("family.clock"), paces, shown.slow ? "slow" : shown.clock, setPace),
      paceNote,
      flag("hints"),
      flag("memory_aids"),
      inCharge && callForm(shown.call, send),
    );
  }

  const push = h("div");
  const wanted = () => session.state.may.includes("push");
  const drawPush = redrawn(push, wanted, () => wanted() && pushSwitch(session.id));
  const stop = session.subscribe(() => (push.isConnected ? drawPush() : stop()));
  drawPush();
  draw(settings);
  const remove = () => deleteTable(session);
  const bin = may.includes("delete") && button(t("delete.table"), remove, { icon: "bin" });
  return inCharge ? [element, push, bin] : [push, element];
}

/** @param {string | null} pinned @param {(changes: {call: string | null}) => unknown} send */
function callForm(pinned, send) {
  const typing = { inputmode: "url", autocapitalize: "none", autocomplete: "off", maxlength: 500 };
  const input = h("input.input", { ...typing, value: pinned, placeholder: "https://" });

  async function pin() {
    const call = input.value.trim() || null;
    try {
      await send({ call });
      toast(t(call ? "family.call.pinned" : "family.call.unpinned"));
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "bad_request")) throw error;
      toast(t("family.call.bad"));
    }
  }

  const parts = [field(t("family.call"), input), h("button.btn", {}, t("family.call.pin"))];
  return h("form.composer", { onsubmit: guarded(pin) }, parts);
}

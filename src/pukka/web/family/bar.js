// The family's corner of a table in play: two buttons, and its questions in the banner.

import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { createChat } from "./chat.js";
import { openPeople } from "./people.js";
import { createPrompt } from "./prompt.js";

/** @import { Session } from "../table/session.js" */

/** @param {Session} session @param {import("../table/board.js").Board} board */
export function familyBar(session, board) {
  const chat = createChat(session);
  const prompt = createPrompt(session, board);
  const people = iconButton("users", t("family.people"), () => openPeople(session));
  return {
    element: h("div.family-bar", {}, chat.button, people),
    update: prompt.update,
    close() {
      chat.close();
      prompt.close();
    },
  };
}

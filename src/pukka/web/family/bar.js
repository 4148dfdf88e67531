// The family's corner of a table in play: two buttons, and its news and questions in the banner.

import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { createChat } from "./chat.js";
import { createLog } from "./log.js";
import { openPeople } from "./people.js";
import { createPrompt } from "./prompt.js";
import { canPush, refreshPush } from "./push.js";
import { tellNews } from "./telling.js";

/** @import { Session } from "../table/session.js" */

/** @param {Session} session @param {import("../table/board.js").Board} board */
export function familyBar(session, board) {
  const log = createLog(session);
  const news = tellNews(session, log, board);
  const prompt = createPrompt(session, log, board);
  const people = iconButton("users", t("family.people"), () => openPeople(session));
  if (session.state.may.includes("push") && canPush()) refreshPush(session.id).catch(() => {});
  return {
    element: h("div.family-bar", {}, createChat(session, log), people),
    update: prompt.update,
    close() {
      for (const part of [log, news, prompt]) part.close();
    },
  };
}

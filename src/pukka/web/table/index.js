// The screen at #/t/ID: the lobby until play starts, and then the table.

import { fill } from "../lib/dom.js";
import { ApiError } from "../lib/http.js";
import { inTurn } from "../lib/modules.js";
import { problem } from "../lib/page.js";
import { closeSheets } from "../lib/sheet.js";
import { mixIn } from "../lib/shuffle.js";
import { openSession } from "./session.js";
import { liveTable } from "./table.js";

/** @import { Message } from "./session.js" */

/** @param {HTMLElement} root @param {{id: string}} params */
export async function mount(root, { id }) {
  const session = await openSession(id);
  const { mode, view } = session.state;
  // A solo game does without the family's code.
  const family =
    mode !== "family" && view ? null : await inTurn(() => import("../family/index.js"));
  const lobby = view ? null : family?.lobby(session);
  const passing = mode === "passing" ? await inTurn(() => import("../real-table/cover.js")) : null;
  /** @type {ReturnType<typeof liveTable> | undefined} */
  let table;

  function close() {
    session.close();
    table?.close();
  }

  /** @param {Message} message */
  function route(message) {
    mixIn(session.state);
    if (message.type === "turned_away") {
      close();
      closeSheets();
      // It was here a moment ago, so its link is not at fault.
      const gone = message.error.code === "no_table";
      fill(root, problem(gone ? new ApiError(404, "table_deleted") : message.error));
    } else if (session.state.view) {
      table ??= liveTable(root, session, passing?.coverBetweenTurns);
      table.receive(message);
    } else {
      lobby?.update();
    }
  }

  fill(root, lobby?.element);
  session.subscribe(route);
  session.reconnect();
  route({ type: "state", state: session.replaying ? undefined : session.state });
  return close;
}

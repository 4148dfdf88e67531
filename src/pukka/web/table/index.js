// The screen at #/t/ID: the lobby until play starts, and then the table.

import { fill } from "../lib/dom.js";
import { inTurn } from "../lib/modules.js";
import { problem } from "../lib/page.js";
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
      fill(root, problem(message.error));
    } else if (session.state.view) {
      table ??= liveTable(root, session);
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

// Deleting a game, a table, a finished match or the whole profile. Each says first what goes.

import { api } from "../lib/http.js";
import { loadMessages, t } from "../lib/i18n.js";
import { redirect } from "../lib/navigation.js";
import { forgetNotes } from "../lib/settings.js";
import { confirmSheet, toast } from "../lib/sheet.js";

await loadMessages("deleting");

/** @param {string} what @param {string} [text] */
function confirm(what, text = t(`delete.${what}.text`)) {
  const title = t(`delete.${what}`);
  return confirmSheet({ title, text: `${text} ${t("delete.forGood")}`, yes: t("delete.yes") });
}

/** @param {import("../table/session.js").Session} session */
export async function deleteTable(session) {
  const { id, mode, match } = session.state;
  const what = mode === "family" ? "table" : "game";
  const earlier = what === "game" && match > 1;
  if (!(await confirm(what, earlier ? t("delete.game.earlier") : undefined))) return;
  await api("DELETE", `/api/tables/${id}`);
  session.close();
  redirect("/");
  toast(t("delete.done"));
}

/** Whether it was deleted. @param {{id: number, mode: string}} result @param {string} name */
export async function deleteResult({ id, mode }, name) {
  const text = t(mode === "family" ? "delete.match.family" : "delete.match.text", { name });
  if (!(await confirm("match", text))) return false;
  await api("DELETE", `/api/profile/history/${id}`);
  return true;
}

export async function deleteProfile() {
  if (!(await confirm("profile"))) return;
  await api("DELETE", "/api/profile");
  forgetNotes();
  // A fresh start, since the screens hold notes of their own.
  history.replaceState(null, "", "#/");
  location.reload();
}

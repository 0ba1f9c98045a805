// Undo and redo, of whole saves.

import { ask } from "../server.js";
import { loadGame, state } from "../state.js";
import { fieldLabel, t } from "../words.js";
import { versionsNotice } from "./conflict.js";
import { askUser } from "./question.js";
import { tell } from "./toasts.js";

async function step(action) {
  await loadGame();
  if (!state.game[action] || document.querySelector("dialog")) return;
  let answer = await ask(action);
  while (answer.conflicts) {
    const keep = await askWhichToKeep(answer);
    if (!keep) return;
    answer = await ask(action, { keep, seen: answer.seen });
  }
  const { key, file, before, after } = answer;
  await loadGame();
  if (key && !/^#(?!cards)\w/.test(location.hash)) location.hash = `cards/${encodeURIComponent(key)}`;
  tell(t(before === after ? "history.kept" : `${action}.done`, { file }));
}

/** One answer holds for all that the step changed, so its values are shown together. */
function askWhichToKeep({ file, conflicts }) {
  const together = (side) =>
    conflicts.length > 1
      ? conflicts.map(({ name, [side]: value }) => (name ? { [fieldLabel(name)]: value } : value))
      : conflicts[0][side];
  const label = conflicts.length === 1 && conflicts[0].name && fieldLabel(conflicts[0].name);
  const conflict = { label, mine: together("mine"), theirs: together("theirs") };
  const body = (answer) => versionsNotice(file, [conflict], (_, side) => answer(side), "history");
  return askUser(t("history.title"), body);
}

export const undo = () => step("undo");
export const redo = () => step("redo");

export const tellWithUndo = (words) => tell(words, { label: t("undo"), run: undo });

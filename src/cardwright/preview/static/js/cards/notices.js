// What the editor has to say above a card's form.

import { button, firstClickOnly, h, notice, whileBusy, withCode } from "../dom.js";
import { versionsNotice } from "../parts/conflict.js";
import { tellWithUndo } from "../parts/history.js";
import { explained, tell } from "../parts/toasts.js";
import { ask } from "../server.js";
import { loadGame, sourceLanguage, state } from "../state.js";
import { fieldLabel, t } from "../words.js";

export function noticesOn({ card, obstacle, conflicts }, onChoose) {
  const { file, readOnly, repair, variants } = card;
  const why = (code) => explained({ code, message: file });
  const labelled = conflicts.map((conflict) => ({ ...conflict, label: fieldLabel(conflict.name) }));
  return [
    obstacle
      ? notice("warning", "triangle-alert", why(obstacle))
      : conflicts.length > 0 && versionsNotice(file, labelled, onChoose),
    repair && repairNotice(card),
    card.convertible && workbookNotice(card),
    readOnly && !repair && !card.convertible && !state.game.readOnly && notice("info", "lock", why(readOnly)),
    !readOnly &&
      state.language !== sourceLanguage() &&
      notice("info", "languages", t("card.source", { language: state.game.languages[0].name })),
    !readOnly && variants.length > 1 && notice("info", "layers", t("card.variants", { n: variants.length })),
  ];
}

/** For an unsaved edit whose card was removed elsewhere. */
export const goneNotice = (edit, title, onPutBack, onDiscard) =>
  notice(
    "warning",
    "triangle-alert",
    h("p", {}, withCode(t("card.gone", { title, file: edit.card.file }))),
    h(
      ".row",
      {},
      firstClickOnly(button("", null, t("card.putBack"), () => onPutBack(edit))),
      firstClickOnly(button("", null, t("card.gone.discard"), () => onDiscard(edit))),
    ),
  );

function workbookNotice({ key, file }) {
  const convert = button("", null, t("workbook.convert"), () =>
    whileBusy(convert, async () => {
      const answer = await ask("make-editable", { key });
      await loadGame();
      tell(t("workbook.done", answer));
    }),
  );
  const offer = h("p", {}, withCode(t("workbook.offer", { file })));
  return notice("info", "lock", offer, h(".row", {}, firstClickOnly(convert)));
}

function repairNotice({ key, file, repair: { lines, version } }) {
  async function apply() {
    await ask("repair", { key, version });
    tellWithUndo(t("saved.to", { file }));
  }
  return notice(
    "warning",
    "wrench",
    h("p", {}, withCode(t("repair", { file }))),
    lines.map((line) => h("pre", {}, line.trim())),
    h(".row", {}, firstClickOnly(button("", null, t("repair.apply"), apply))),
  );
}

// A dialog that asks before something is done.

import { button, firstClickOnly, h } from "../dom.js";
import { t } from "../words.js";

/**
 * Resolves to the answer, or to "" if it is cancelled. `body` is given the function that answers.
 * `answers` are pairs of an answer and its label, and the last is the one that is suggested.
 */
export function askUser(title, body, answers = []) {
  return new Promise((resolve) => {
    const answer = (value) => dialog.close(value);
    const buttons = [["", t("cancel")], ...answers].map(([value, label], at) => {
      const kind = at && at === answers.length ? ".primary" : "";
      return firstClickOnly(button(kind, null, label, () => answer(value), { autofocus: !at }));
    });
    const dialog = h(
      "dialog.question",
      { "aria-label": title },
      h("form", {}, h("h2", {}, title), body(answer), h(".row", {}, buttons)),
    );
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
    document.body.append(dialog);
    dialog.showModal();
  });
}

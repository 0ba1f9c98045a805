// Asks for the name of a new game's folder, has the game made, and opens it.

import { button, fill, firstClickOnly, h, notice, offer, select, whileBusy, withCode } from "../dom.js";
import { explained } from "../parts/toasts.js";
import { ask, Refusal, upload } from "../server.js";
import { forgetGame } from "../state.js";
import { pageLanguage, t } from "../words.js";

const LANGUAGES = "ar ca cs da de el en es fi fr he hi hu it ja ko nb nl pl pt ro ru sv th tr uk vi zh";

/** Leaves this page for that of the game which the server has just opened. */
export function showOpenedGame() {
  forgetGame();
  location.assign("/");
}

/** `model` is a template or a bundled game, and `file` a card file. With neither, it has sample cards. */
export async function newGame({ wish, model = "", file }) {
  const { name: value } = await ask("free-name", { wish });
  if (document.querySelector("dialog")) return;
  const name = h("input", { value, required: true, maxlength: 60, autofocus: true, spellcheck: "false" });
  const [language, refusal] = [languageList(), h("div")];
  const create = firstClickOnly(button(".primary", "folder-plus", t("start.create"), null, { type: "submit" }));
  const cancel = firstClickOnly(button("", null, t("cancel"), () => dialog.close()));

  async function make() {
    const texts = { folder: name.value.trim(), language: language.value };
    fill(refusal);
    cancel.disabled = true;
    try {
      await (file ? upload("new-game-from-file", file, texts) : ask("new-game", { model, ...texts }));
      create.disabled = true;
      showOpenedGame();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(refusal, notice("error", "circle-alert", explained(error)));
      name.focus();
    }
    cancel.disabled = false;
  }

  function onsubmit(event) {
    event.preventDefault();
    whileBusy(create, make);
  }

  const dialog = h(
    "dialog.question",
    { "aria-label": t("start.new"), onclose: () => dialog.remove() },
    h(
      "form",
      { onsubmit },
      h("h2", {}, t("start.new")),
      h("p", {}, withCode(file ? t("start.copied", { file: file.name }) : t("start.where"))),
      h("label", {}, t("start.name"), name),
      !model && h("label", {}, t("cardLanguage"), language),
      refusal,
      h(".row", {}, cancel, create),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  name.select();
}

export const copyButton = (kind, model) =>
  firstClickOnly(button(kind, "copy", t("start.copy"), () => newGame({ model, wish: t("start.my", { model }) })));

function languageList() {
  const names = new Intl.DisplayNames(pageLanguage, { type: "language" });
  const options = LANGUAGES.split(" ").map((code) => [code, names.of(code)]);
  options.sort((a, b) => a[1].localeCompare(b[1], pageLanguage));
  const spoken = navigator.language.split("-")[0];
  const chosen = options.some(([code]) => code === spoken) ? spoken : pageLanguage;
  return offer(
    select(t("cardLanguage"), () => {}),
    options,
    chosen,
  );
}

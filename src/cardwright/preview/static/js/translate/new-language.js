// The dialog that starts a translation.

import { button, fill, folded, h, languageTag, notice, whileBusy } from "../dom.js";
import { explained, tell } from "../parts/toasts.js";
import { ask, Refusal } from "../server.js";
import { showLanguage, state } from "../state.js";
import { pageLanguage, t } from "../words.js";

export async function askForLanguage() {
  const nameOf = (code, language) =>
    new Intl.DisplayNames([languageTag(language), pageLanguage], { type: "language" }).of(languageTag(code));
  const languages = (await ask("languages")).codes
    .map((code) => ({ code, name: nameOf(code, pageLanguage), own: nameOf(code, code) }))
    .sort((one, other) => one.name.localeCompare(other.name, pageLanguage));
  const input = h("input", { list: "languages", required: true, autofocus: true, autocomplete: "off" });
  const [failure, confirm] = [h(".notices"), h("button.primary", {}, t("language.start"))];

  async function open(language) {
    dialog.close();
    await showLanguage(language);
  }

  async function start() {
    fill(failure);
    const typed = folded(input.value.trim());
    const known = languages.find(({ name, own }) => [name, own].some((each) => folded(each) === typed));
    try {
      const { language, file, existed } = await ask("start-language", {
        language: known?.code ?? input.value,
      });
      if (existed) {
        const name = state.game.languages.find(({ code }) => code === language)?.name ?? language;
        const link = button(".link", null, t("language.open"), () => open(language));
        fill(failure, notice("info", "info", t("language.exists", { name, file }), " ", link));
        link.focus();
      } else {
        await open(language);
        tell(t("saved.to", { file }));
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(failure, notice("error", "circle-alert", explained(error)));
    }
  }

  function submit(event) {
    event.preventDefault();
    whileBusy(confirm, start);
  }

  const dialog = h(
    "dialog",
    { "aria-label": t("language.new"), onclose: () => dialog.remove() },
    h(
      "form",
      { onsubmit: submit },
      h("h2", {}, t("language.new")),
      h("label", {}, t("language.which"), input),
      h(
        "datalist",
        { id: "languages" },
        languages.map(({ name, own }) => h("option", { value: name }, own)),
      ),
      failure,
      h(
        ".row",
        {},
        button("", null, t("cancel"), () => dialog.close()),
        confirm,
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}

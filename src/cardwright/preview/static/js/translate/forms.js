// Named forms, such as a grammatical case: choosing one for a placeholder, and defining a new one.

import { button, fill, firstClickOnly, folded, h, icon, notice, uniqueId, whileBusy } from "../dom.js";
import { explained } from "../parts/toasts.js";
import { ask, Refusal } from "../server.js";
import { t } from "../words.js";
import { isolated, SIGNS, translationBox, writingOf } from "./fields.js";
import { offerButton } from "./helps.js";
import { placeOf } from "./places.js";

const NUMBER = "{{ n }}";
const squeezed = (text) => folded(text).replace(/\s/g, "");

const segmenter = new Intl.Segmenter(undefined, { granularity: "sentence" });

/** Without the sentences that no number changes, which would push the card out of sight. */
export function sampleSentences(samples, writing) {
  const texts = samples.map(({ text }) => Array.from(segmenter.segment(text), ({ segment }) => segment));
  const changing = (sentences) => sentences.filter((each) => !texts.every((other) => other.includes(each))).join("");
  const shown = texts.map(changing).map((text) => h("p", writing, writing.dir === "rtl" ? isolated(text) : text));
  return shown.length > 0 && [h("b", {}, t("forms.samples")), shown];
}

/** Where `text` has the choice's placeholder or keyword, in any form, as `[start, end]`. */
function usesOf(choice, text) {
  const plain = squeezed(choice.typed);
  const stems = [`${plain.replace(/\}\}$|\??\]$/, "")}:`, `{{${plain}:`];
  const isUse = (sign) => sign === plain || stems.some((stem) => sign.startsWith(stem));
  const signs = [...text.matchAll(new RegExp(`${SIGNS.source}|${escaped(choice.typed)}`, "g"))];
  return signs.filter(([sign]) => isUse(squeezed(sign))).map(({ 0: sign, index }) => [index, index + sign.length]);
}

const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** A row of forms for each placeholder that can have some. `redraw` resolves once `show` has the latest ones. */
export function formChoices(redraw) {
  const element = h(".form-choices");
  let [choices, entry, fields, language, builtFrom] = [[], null, null, null, ""];

  /** In place of the use at the cursor, or of the nearest if none is missing. Otherwise it is a new use. */
  function use(choice, typed) {
    const box = fields.current();
    const [cursor] = box.selection();
    const distance = ([start, end]) => Math.max(start - cursor, cursor - end, 0);
    const uses = usesOf(choice, box.text()).sort((one, other) => distance(one) - distance(other));
    const isComplete = uses.length >= usesOf(choice, entry.source).length;
    box.replace(typed, uses.length && (isComplete || !distance(uses[0])) ? uses[0] : undefined);
  }

  async function define(choice) {
    const [asked, { input }] = [fields, fields.current()];
    const { selectionStart, selectionEnd } = input;
    const name = await askForForm(choice, language, redraw);
    if (asked !== fields) return;
    input.focus();
    input.setSelectionRange(selectionStart, selectionEnd);
    const { forms = [] } = choices.find(({ typed }) => typed === choice.typed) ?? {};
    const form = forms.find((each) => squeezed(each.name) === squeezed(name));
    if (form) use(choice, form.typed);
  }

  function row(choice, used) {
    function chip({ name, typed, prints }) {
      const words = h("b", fields.writing, prints);
      const chip = offerButton("button.chip", t("forms.use"), () => use(choice, typed), words, name && h("bdi", {}, name));
      chip.ariaPressed = used.includes(squeezed(typed));
      return chip;
    }
    const add = offerButton("button.chip", null, () => define(choice), icon("plus"), t("forms.new"));
    return h(
      ".offers",
      { role: "group", "aria-label": t("forms.of", choice) },
      h("code", {}, choice.typed),
      [choice, ...choice.forms].map(chip),
      choice.defined_in.length > 0 && firstClickOnly(add),
    );
  }

  return {
    element,
    show(...now) {
      [choices, entry, fields, language] = now;
      const [text] = fields.forms();
      const used = choices.flatMap((choice) => usesOf(choice, text).map((at) => squeezed(text.slice(...at))));
      // Building it again would lose a click that is under way.
      const signature = JSON.stringify([choices, used]);
      if (signature === builtFrom) return;
      builtFrom = signature;
      fill(
        element,
        choices.map((choice) => row(choice, used)),
      );
    },
  };
}

/** Resolves to the name of the form that was saved, or to "". */
async function askForForm(choice, language, onSaved) {
  const { entries, names } = await ask("form-boxes", { language: language.code, keys: choice.defined_in });
  if (document.querySelector("dialog.new-form")) return "";
  let lastBox = null;
  const tables = entries.map((entry) => pluralsTable(entry, language, (box) => (lastBox = box)));
  // Many keyboards have no braces and no `n`.
  const number = offerButton("button.sign", t("translate.insert"), () => lastBox?.replace(NUMBER), NUMBER);
  const known = new Set([...names, ...entries.flatMap(({ boxes }) => Object.keys(boxes[0].named))]);
  const list = h(
    "datalist",
    { id: uniqueId() },
    [...known].map((value) => h("option", { value })),
  );
  const name = h("input", { list: list.id, required: true, autofocus: true, autocomplete: "off", dir: "auto" });
  const [notices, confirm] = [h(".notices"), h("button.primary", {}, t("forms.save"))];
  name.addEventListener("input", () => {
    for (const table of tables) table.startFrom(name.value);
    const exists = choice.forms.some((form) => squeezed(form.name) === squeezed(name.value));
    fill(notices, exists && notice("info", "info", t("forms.exists")));
  });

  async function save() {
    try {
      for (const table of tables) await table.save(name.value);
      await onSaved();
      dialog.close(name.value);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(notices, notice("error", "circle-alert", explained(error)));
    }
  }

  const title = t("forms.title", { words: `\u2068${choice.prints}\u2069` });
  const form = h(
    "form",
    { onsubmit: (event) => (event.preventDefault(), whileBusy(confirm, save)) },
    h("h2", {}, title),
    h("p", {}, t("forms.about"), entries.some(({ plural }) => plural) && [" ", firstClickOnly(number), " ", t("forms.number")]),
    h("label", {}, t("forms.name"), name),
    list,
    tables.map((table) => table.element),
    notices,
    h(
      ".row",
      {},
      button("", null, t("cancel"), () => dialog.close()),
      confirm,
    ),
  );
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("textarea")) return;
    event.preventDefault();
    form.requestSubmit();
  });
  const dialog = h("dialog.new-form", { "aria-label": title }, form);
  document.body.append(dialog);
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  return dialog.returnValue;
}

/** One entry's plurals, each with its plain words and a box for the form. Unfinished plain words are asked for too. */
function pluralsTable(entry, language, onFocus) {
  const { context, source, examples, state, group } = entry;
  const needsPlain = state === "fuzzy" || (state === "missing" && !group);
  let { forms } = entry;
  const rows = entry.boxes.map(({ plain, named, start }, at) => {
    const numbers = examples[at] ? `n = ${examples[at]}` : "";
    // No game reaches a plural that has no numbers to list.
    const required = !numbers || /\d/.test(numbers);
    function box(text, name, needed, oninput) {
      const label = `${t(name)} ${numbers}`.trim();
      const made = translationBox(text, language, { required: needed, "aria-label": label }, oninput);
      made.input.addEventListener("focus", () => onFocus(made));
      return made;
    }
    let isTyped = false;
    const own = box(start, "forms.own", required, () => (isTyped = true));
    const base = needsPlain && box(plain, "forms.plain", required && !group, () => isTyped || own.show(base.text()));
    const shown = base ? base.input : h("div", writingOf(language), isolated(start));
    return {
      element: h("tr", {}, h("th", {}, numbers), h("td", {}, shown), h("td", {}, own.input)),
      plain: () => (base ? base.text() : plain),
      words: own.text,
      startFrom(name) {
        const found = Object.keys(named).findLast((each) => squeezed(each) === squeezed(name));
        if (!isTyped) own.show(found ? named[found] : base ? base.text() : start);
      },
    };
  });
  const caption = [placeOf(entry), " — ", h("bdi", {}, source), state === "fuzzy" && ` (${t("state.fuzzy")})`];
  const headings = ["forms.plain", "forms.own"].map((name) => h("th", { dir: writingOf(language).dir }, t(name)));
  const heading = h("tr", {}, h("th"), headings);
  return {
    element: h("table", {}, h("caption", {}, caption), heading, ...rows.map((row) => row.element)),
    startFrom: (name) => rows.forEach((row) => row.startFrom(name)),
    async save(name) {
      const [plain, words] = [rows.map((row) => row.plain()), rows.map((row) => row.words())];
      const request = { language: language.code, context, source, forms, name, plain, words };
      ({ forms } = (await ask("define-form", request)).entry);
    },
  };
}

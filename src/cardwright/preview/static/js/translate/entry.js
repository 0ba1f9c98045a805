// One entry: its source and its translation side by side, each above its card.

import { button, fill, firstClickOnly, h, notice } from "../dom.js";
import { versionsNotice } from "../parts/conflict.js";
import { enlargingSlot, showGauge, showPicture } from "../parts/picture.js";
import { briefProblem } from "../parts/problems.js";
import { explained } from "../parts/toasts.js";
import { ask, latest } from "../server.js";
import { state } from "../state.js";
import { MODIFIER, t } from "../words.js";
import { sameForms } from "./edits.js";
import { glossaryFor, notesOn } from "./helps.js";
import { placeOf, sourceTexts, translationFields } from "./texts.js";

export function entryPane(edits, { onNext, onOpen, onDiscard }) {
  let edit = null;
  let catalog = null;
  let inputs = [];
  const builtFrom = {};

  const [title, notices, source, target, gauge] = [
    h("h2"),
    h(".notices"),
    h(".texts"),
    h(".texts"),
    h(".gauge"),
  ];
  const [problems, helps, status] = [
    h(".problems-here", { "aria-live": "polite" }),
    h(".helps"),
    h("span.state"),
  ];
  const [sourceName, targetName] = [h("h3"), h("h3")];
  const [sourceCard, targetCard] = [enlargingSlot(), enlargingSlot()];
  const terms = h(".helps");
  const fuzzy = h("input.toggle", { type: "checkbox", role: "switch" });
  fuzzy.addEventListener("change", () => {
    edit.fuzzy = fuzzy.checked;
    showState();
  });
  const copy = button(".quiet", "copy", t("translate.copy"), () => {
    const { source, plural } = edit.entry;
    inputs.forEach((input, at) => (input.value = at ? (plural ?? source) : source));
    typed();
  });
  const discard = button("", null, t("revert"), () => {
    edits.discard(edit);
    onDiscard();
  });
  const saveButton = button("", null, t("save"), () => (inputs[0].focus(), edits.save(edit)), {
    title: `${MODIFIER} S`,
  });
  const nextButton = firstClickOnly(button(".primary", null, t("translate.next"), onNext));
  nextButton.append(h("kbd", { "aria-hidden": "true" }, `${MODIFIER} ↵`));
  const review = h("label.row", {}, fuzzy, t("state.fuzzy"));
  const columns = h(
    ".columns",
    {},
    h(".side", {}, h(".head", {}, sourceName, copy), source, helps),
    h(".side", {}, h(".head", {}, targetName, gauge), target, problems, terms),
    sourceCard,
    targetCard,
  );
  const footer = h("footer", {}, review, status, discard, saveButton, nextButton);
  const element = h("section.desk", {}, h(".body", {}, title, notices, columns), footer);
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!event.repeat) onNext();
  });

  const forms = () => inputs.map((input) => input.value);

  /** A part is built again only for new data, as that would lose the cursor or a click. */
  function hasChanged(part, data) {
    const before = builtFrom[part];
    builtFrom[part] = JSON.stringify(data);
    return builtFrom[part] !== before;
  }

  const redraw = latest(async () => {
    if (edit.gone) return;
    const [asked, { request }] = [edit, edit];
    const draft = await ask("draft-entry", request);
    if (asked !== edit) return;
    if (request.base === edit.base && sameForms(request.forms, edit.forms)) edit.conflicts = draft.conflicts;
    showState();
    showPicture(sourceCard, draft.source, sourceName.textContent);
    showPicture(targetCard, draft.target, targetName.textContent);
    sourceCard.hidden = targetCard.hidden = !draft.source;
    showGauge(gauge, draft.gauge);
    fill(problems, draft.problems.map(briefProblem));
    for (const input of inputs)
      input.ariaInvalid = draft.problems.some((problem) => problem.severity === "error");
  });

  function typed() {
    Object.assign(edit, { forms: forms(), fuzzy: false });
    showState();
    redraw();
  }

  function insert(text) {
    const input = inputs.find((each) => each === document.activeElement) ?? inputs[0];
    if (input.readOnly) return;
    input.setRangeText(text, input.selectionStart, input.selectionEnd, "end");
    input.focus();
    typed();
  }

  function choose(conflict, side) {
    // The versions on show may be a keystroke behind.
    if (conflict.typed !== edit.forms[conflict.form].trim()) return;
    edit.choose(conflict, side);
    inputs[conflict.form].value = edit.forms[conflict.form];
    inputs[conflict.form].focus();
    showState();
    redraw();
  }

  function showState() {
    if (!edit) return;
    fuzzy.checked = edit.fuzzy;
    fill(status, edit.isUnsaved && [h("span.dot"), t("unsaved")]);
    saveButton.disabled = !edit.isUnsaved || edit.gone || edit.conflicts.length > 0;
    discard.hidden = !edit.isUnsaved || edit.saves > 0;
    showNotices();
  }

  function showNotices() {
    const left = edits.unsaved().filter((other) => other !== edit && !other.saves);
    const nameOf = ({ entry, language }) =>
      placeOf(entry) + (language === edit.language ? "" : ` (${language})`);
    const { file, readOnly } = catalog;
    const shown = [file, readOnly, edit.gone, edit.conflicts, left.map((other) => other.entry.key)];
    if (!hasChanged("notices", shown)) return;
    const conflicts = edit.conflicts.map((conflict) => {
      const examples = edit.entry.examples[conflict.form];
      return { ...conflict, label: examples && `n = ${examples}` };
    });
    const links = left.map((other) => button("", null, nameOf(other), () => onOpen(other)));
    fill(
      notices,
      conflicts.length > 0 && versionsNotice(file, conflicts, choose),
      edit.gone && notice("warning", "triangle-alert", h("p", {}, t("translate.gone"))),
      left.length > 0 && notice("warning", "triangle-alert", h("p", {}, t("unsaved")), h(".row", {}, links)),
      readOnly && !state.game.readOnly && notice("info", "lock", explained({ code: readOnly, message: file })),
    );
  }

  function showTexts() {
    const { entry, language } = edit;
    const [from] = state.game.languages;
    const into = state.game.languages.find(({ code }) => code === language) ?? { code: language, name: language };
    const readOnly = Boolean(catalog.readOnly);
    fill(title, placeOf(entry));
    if (hasChanged("fields", [language, entry.key, edit.forms.length, readOnly])) {
      const focused = inputs.includes(document.activeElement);
      fill(sourceName, from.name);
      fill(targetName, into.name);
      fill(source, sourceTexts(entry, from, insert));
      fill(target, translationFields({ ...entry, forms: edit.forms }, into, readOnly, typed));
      inputs = [...target.querySelectorAll("textarea")];
      review.hidden = saveButton.hidden = copy.hidden = readOnly;
      fill(problems);
      if (focused) inputs[0].focus();
    }
    if (!sameForms(forms(), edit.forms)) inputs.forEach((input, at) => (input.value = edit.forms[at]));
    if (!hasChanged("helps", [entry.key, entry.notes, entry.previous, catalog.glossary])) return;
    fill(helps, notesOn(entry));
    fill(terms, glossaryFor(entry, catalog.glossary, insert));
  }

  return {
    element,
    showState,
    edit: () => edit,
    focus: () => inputs[0].focus(),
    show(next, within) {
      [edit, catalog] = [next, within];
      showTexts();
      showState();
      redraw();
    },
  };
}

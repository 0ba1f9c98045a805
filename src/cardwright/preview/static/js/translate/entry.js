// One entry: its source and its translation side by side, with their cards.

import { button, fill, firstClickOnly, h, notice } from "../dom.js";
import { versionsNotice } from "../parts/conflict.js";
import { enlargingSlot, showGauge, showPicture } from "../parts/picture.js";
import { briefProblem } from "../parts/problems.js";
import { explained, tell } from "../parts/toasts.js";
import { ask, latest, Refusal } from "../server.js";
import { on, state } from "../state.js";
import { MODIFIER, t } from "../words.js";
import { sameForms } from "./edits.js";
import { translationFields } from "./fields.js";
import { formChoices, sampleSentences } from "./forms.js";
import { glossaryFor, notesOn, sourceTexts, suggestions } from "./helps.js";
import { placeOf } from "./places.js";

// cardwright's own lines are in English, whatever the game's language.
const described = (wanted) =>
  state.game.languages.find(({ code }) => code === wanted) ?? { code: wanted, name: wanted === "en" ? "English" : wanted };

export function entryPane(edits, { placesOf, onNext, onOpen, onDiscard }) {
  let edit = null;
  let catalog = null;
  let fields = null;
  let found = [];
  let into = null;
  const builtFrom = {};
  /** For each missing font's hint, the text under which it was given. */
  const hintedAt = {};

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
  const [terms, similar, samples] = [h(".helps"), h(".helps"), h(".helps.samples")];
  const choices = formChoices(() => redraw());
  const fuzzy = h("input.toggle", { type: "checkbox", role: "switch" });
  fuzzy.addEventListener("change", () => {
    Object.assign(edit, { fuzzy: fuzzy.checked, isMarked: true });
    showState();
  });
  const comment = h("textarea", { rows: 1, dir: "auto", placeholder: t("translate.comment.add") });
  comment.ariaLabel = t("translate.comment");
  comment.addEventListener("input", () => {
    edit.comment = comment.value;
    showState();
  });
  const remark = h(".comment", {}, comment);
  const copy = button(".quiet", "copy", t("translate.copy"), () => {
    const { source, plural } = edit.entry;
    fields.type(edit.forms.map((_, at) => (at ? (plural ?? source) : source)));
  });
  const discard = button("", null, t("revert"), () => {
    edits.discard(edit);
    onDiscard();
  });
  const saveButton = button("", null, t("save"), () => (fields.focus(), edits.save(edit)), {
    title: `${MODIFIER} S`,
  });
  function keyed(kind, name, keys, onclick) {
    const element = button(kind, null, t(name), onclick, { title: t(`${name}.about`) });
    element.append(h("kbd", { "aria-hidden": "true" }, keys));
    return firstClickOnly(element);
  }
  const approveButton = keyed("", "translate.approve", `${MODIFIER} ⇧ ↵`, approve);
  const nextButton = keyed(".primary", "translate.next", `${MODIFIER} ↵`, onNext);
  const review = h("label.row", {}, fuzzy, t("state.fuzzy"));
  const columns = h(
    ".columns",
    {},
    h(".side", {}, h(".head", {}, sourceName, copy), source, helps, samples, similar, remark),
    h(".side", {}, h(".head", {}, targetName, gauge), target, choices.element, problems, terms),
    sourceCard,
    targetCard,
  );
  const footer = h("footer", {}, review, status, discard, saveButton, approveButton, nextButton);
  const element = h("section.desk", {}, h(".body", {}, title, notices, columns), footer);
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!event.repeat) (event.shiftKey ? approve : onNext)();
  });

  function approve() {
    if (edit.fuzzy && !catalog.readOnly) {
      edit.fuzzy = false;
      if (found.some(({ waived }) => !waived)) tell(t("translate.approved.problem", { place: placeOf(edit.entry) }));
    }
    onNext();
  }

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
    columns.classList.remove("behind");
    showPicture(sourceCard, draft.source, sourceName.textContent);
    showPicture(targetCard, draft.target, targetName.textContent);
    sourceCard.hidden = targetCard.hidden = !draft.source;
    showGauge(gauge, draft.gauge);
    showProblems(draft.problems, request.forms);
    choices.show(catalog.readOnly ? [] : draft.choices, edit.entry, fields, into);
    fill(samples, sampleSentences(draft.samples, fields.writing));
  });

  /** `forms` are the words in which they were found. */
  function showProblems(list, forms) {
    found = list;
    fields.markInvalid(list.some(({ severity, waived }) => severity === "error" && !waived));
    problems.forms = forms;
    const isRepeat = ({ ofScript, hint }) => ofScript && (hintedAt[hint] ??= edit.entry.key) !== edit.entry.key;
    const shown = list.map((problem) => ({ ...problem, isRepeat: isRepeat(problem) }));
    if (hasChanged("problems", [shown, catalog.readOnly])) fill(problems, shown.map(problemOrWaiver));
  }

  function problemOrWaiver(listed) {
    const problem = { ...listed, language: null }; // The pane already names the language.
    function toggle() {
      // The problems on show may be a keystroke behind.
      if (sameForms(problems.forms, edit.forms)) edits.waive(edit, problem.id, !problem.waived);
      fields.focus();
    }
    const canWaive = problem.waivable && !catalog.readOnly;
    const action = (kind, name) => canWaive && firstClickOnly(button(kind, null, t(name), toggle));
    if (!problem.waived) return briefProblem(problem, action(".remedy", "translate.waive"));
    const mark = h("p.row", {}, h("b", {}, t("translate.waived")), action(".link", "translate.unwaive"));
    const waiver = briefProblem({ ...problem, severity: "note" }, mark);
    waiver.classList.replace("problem", "waiver");
    return waiver;
  }

  const suggest = latest(async () => {
    const [asked, { language, context, source }] = [edit, edit.request];
    const isWanted = ["missing", "fuzzy"].includes(edit.entry.state) && !edit.gone && !catalog.readOnly;
    const { entries } = isWanted ? await ask("similar-entries", { language, context, source }) : { entries: [] };
    if (asked.entry.key !== edit.entry.key || !hasChanged("similar", entries)) return;
    fill(similar, suggestions(entries, edit.entry, fields.writing, use));
  });

  /** The translation of other words needs review, until it is corrected or approved. */
  function use(other) {
    fields.type(other.forms);
    edit.fuzzy ||= other.source !== edit.entry.source;
    showState();
  }

  function typed() {
    edit.type(fields.forms());
    showState();
    redraw();
  }

  const insert = (text) => fields.insert(text);

  function choose(conflict, side) {
    // The versions on show may be a keystroke behind.
    if (conflict.typed !== edit.forms[conflict.form].trim()) return;
    edit.choose(conflict, side);
    fields.show(edit.forms);
    fields.focus(conflict.form);
    showState();
    redraw();
  }

  function showState() {
    if (!edit) return;
    fuzzy.checked = edit.fuzzy;
    approveButton.hidden = !edit.fuzzy || Boolean(catalog.readOnly);
    fill(status, edit.isUnsaved && [h("span.dot"), t("unsaved")]);
    saveButton.disabled = !edit.isUnsaved || edit.gone || edit.conflicts.length > 0;
    discard.hidden = !edit.isUnsaved || edit.saves > 0;
    showNotices();
  }

  function showNotices() {
    const left = edits.unsaved().filter((other) => other !== edit && !other.saves);
    const nameOf = ({ entry, language }) =>
      placeOf(entry) + (language === edit.language ? "" : ` (${described(language).name})`);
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
    const from = described(entry.sourceLanguage);
    into = described(language);
    const readOnly = Boolean(catalog.readOnly);
    fill(title, placeOf(entry));
    if (hasChanged("fields", [language, entry.key, edit.forms.length, readOnly])) {
      const focused = target.contains(document.activeElement);
      fields = translationFields({ ...entry, forms: edit.forms }, into, readOnly, typed);
      fill(sourceName, from.name);
      fill(targetName, into.name);
      fill(source, sourceTexts(entry, from, insert));
      fill(target, fields.elements);
      review.hidden = saveButton.hidden = copy.hidden = comment.readOnly = readOnly;
      showProblems([], edit.forms);
      hasChanged("similar", []);
      fill(similar);
      fill(samples);
      fill(gauge);
      columns.classList.add("behind");
      choices.show([], entry, fields, into);
      if (focused) fields.focus();
    }
    if (!sameForms(fields.forms(), edit.forms)) fields.show(edit.forms);
    if (comment.value.trim() !== edit.comment.trim()) comment.value = edit.comment;
    comment.hidden = readOnly && !edit.comment;
    showHelps();
  }

  function showHelps() {
    const { entry } = edit;
    const { key, notes, previous, state } = entry;
    if (!hasChanged("helps", [key, notes, previous, state, placesOf(entry), catalog.glossary])) return;
    fill(helps, notesOn(entry, placesOf(entry)));
    fill(terms, glossaryFor(entry, catalog.glossary, insert));
  }

  // Some problems are found only by the check of the whole game. The text may be gone by then.
  on("problems", async () => {
    try {
      if (edit && element.offsetParent && !state.checking) await redraw();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });

  return {
    element,
    showState,
    showHelps,
    edit: () => edit,
    focus: () => fields.focus(),
    show(next, within) {
      [edit, catalog] = [next, within];
      showTexts();
      showState();
      redraw();
      suggest();
    },
  };
}

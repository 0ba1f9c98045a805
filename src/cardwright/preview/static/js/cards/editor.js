// The panel in which one card is changed. Edits wait here, card by card, until they are saved.

import { button, fill, firstClickOnly, h, iconButton } from "../dom.js";
import { tellWithUndo } from "../parts/history.js";
import { ask, latest, Refusal } from "../server.js";
import { loadGame, on, preferences, state } from "../state.js";
import { MODIFIER, t } from "../words.js";
import { askWhatToDelete } from "./deleting.js";
import { Edit, same } from "./edit.js";
import { problemsOf } from "./filters.js";
import { cardForm } from "./form.js";
import { goneNotice, noticesOn } from "./notices.js";
import { proofPane } from "./proof.js";

const isOutdated = (refusal) => refusal.code === "conflict" || refusal.code === "gone";

/** `onOpen` asks for another card to be opened, and `onRenamed` tells the new key of the open one. */
export function cardEditor({ onOpen, onRenamed, onClose, onUnsaved }) {
  const edits = new Set();
  // The card that was asked for, until its form has come and is `edit`.
  let wanted = null;
  let edit = null;
  let form = null;
  // What the form shows, to tell when it must be made again.
  let shown = {};
  let writing = null;
  let lastField = null;
  // How to focus the form, once it has come.
  let awaited = null;

  const [title, place, notices, formPlace, status, goneEdits] = [
    h("h2", { dir: "auto" }),
    h("code"),
    h(".notices"),
    h("div"),
    h("span.state"),
    h(".notices"),
  ];
  formPlace.addEventListener("focusin", () => (lastField = form.focusedName()));
  const proof = proofPane(setFields);
  const copy = firstClickOnly(iconButton("copy", t("card.duplicate"), () => whileWriting(duplicate)));
  const remove = firstClickOnly(iconButton("trash-2", t("card.delete"), () => whileWriting(deleteCard)));
  const revert = button("", null, t("revert"), () => {
    backToForm();
    discard(edit);
  });
  const saveButton = button(".primary", null, t("save"), () => (backToForm(), save()), {
    title: `${MODIFIER} S`,
  });
  const footer = h("footer", {}, status, revert, saveButton);
  const element = h(
    "aside.editor",
    { hidden: true, "aria-label": t("editor") },
    h("header", {}, h(".heading", {}, title, place), copy, remove, iconButton("x", t("close"), onClose)),
    h(".body", {}, proof.element, h(".sheet", {}, notices, formPlace)),
    footer,
  );

  const unsaved = () => [...edits].filter((each) => each.isUnsaved);
  const cardAt = (key) =>
    ask("card", { key }).catch((refusal) => {
      if (refusal.code !== "gone") throw refusal;
    });

  /** Brings every edit up to date with the files, then opens the card that was asked for. */
  const refresh = latest(async () => {
    for (const each of edits) {
      if (each === edit || each.isUnsaved) await follow(each);
      else edits.delete(each);
    }
    if (wanted !== null) await openWanted();
    if (edit?.obstacle === "gone" && !edit.isUnsaved && !writing) onClose();
    showState();
    redraw();
  });
  const reload = () => writing || refresh();

  async function follow(each) {
    const { key, handle } = each.card;
    if (handle) await each.follow();
    // A card in a workbook or in a broken file is known by its key alone, and cannot be changed.
    if (!handle || (each.obstacle === "unreadable" && !each.isUnsaved)) {
      const card = await cardAt(key);
      if (card && !each.isUnsaved) Object.assign(each, new Edit({ handle, ...card }));
      else if (!card) each.obstacle = "gone";
    }
    if (each !== edit) return;
    mount();
    if (edit.card.key !== key && wanted === null) onRenamed(edit.card.key);
  }

  async function openWanted() {
    const key = wanted;
    const card = await cardAt(key);
    if (key !== wanted) return;
    wanted = null;
    if (!card) return onClose();
    const isIts = ({ card: { handle, variants }, obstacle }) =>
      card.handle ? handle === card.handle : obstacle === "unreadable" && variants.includes(key);
    edit = [...edits].find(isIts) ?? new Edit(card);
    edit.card = { ...edit.card, key };
    edits.add(edit);
    mount();
    if (awaited) form.focus(null, awaited);
    awaited = null;
  }

  /** A button that has done its work is disabled or gone, which would leave the keyboard nowhere. */
  function backToForm() {
    if (document.activeElement.matches("button:focus-visible")) form?.focus(lastField);
  }

  function mount() {
    const about = edit;
    formPlace.inert = false;
    const { values, card } = edit;
    if (shown.edit === edit && shown.readOnly === card.readOnly && same(shown.values, values)) return;
    const cursor = shown.edit === edit ? form.cursor() : null;
    const mine = (shown = { edit, values, readOnly: card.readOnly });
    form = cardForm(edit, cursor, (typed) => {
      // A field that is removed with an old form may still report a change.
      if (mine !== shown) return;
      about.values = shown.values = typed;
      showState();
      if (about.conflicts.length) reload();
      else redraw();
    });
    fill(formPlace, form.element);
    if (cursor) form.setCursor(cursor);
  }

  /** As if they were typed. An upload may end after another card was opened, so `about` is given. */
  function setFields(fields, about) {
    about.set(fields);
    if (about !== edit) edits.add(about);
    else mount();
    showState();
    redraw();
  }

  const redraw = latest(async () => {
    const about = edit;
    if (!about || writing) return;
    const { key, version } = about.card;
    const { guides } = preferences;
    const saved = about.isUnsaved
      ? null
      : (await ask("faces", { keys: [key], language: state.language, guides }))[key];
    // The picture need not wait for the gauges and the checks.
    if (saved && !saved.stale && about === edit) proof.show(key, saved, []);
    let draft = { gauges: {}, problems: [] };
    let refusal = null;
    try {
      if (version && !about.obstacle)
        draft = await ask("draft", { key, version, changes: about.changes, guides });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (isOutdated(error)) return void reload();
      refusal = error;
    }
    if (about !== edit || key !== edit.card.key) return;
    const told = new Set(draft.problems.map((problem) => problem.message));
    const others = about.isUnsaved ? [] : problemsOf(key).filter((problem) => !told.has(problem.message));
    form.annotate(draft.gauges, [...draft.problems, ...others], refusal);
    proof.show(key, saved ?? draft.faces, draft.problems);
    proof.place(about, draft.travel);
  });

  /** Fills `parent` only when `signature` has changed, so that a button is not replaced under a click. */
  function refill(parent, signature, children) {
    if (parent.signature === JSON.stringify(signature)) return false;
    parent.signature = JSON.stringify(signature);
    fill(parent, children());
    return true;
  }

  function showState() {
    const gone = unsaved().filter((each) => each.obstacle === "gone");
    const dotted = unsaved().map(({ card, obstacle }) => [card.handle, card.variants, obstacle]);
    const noticeOn = (each) => goneNotice(each, titleOf(each), putBack, discard);
    if (refill(goneEdits, dotted, () => gone.map(noticeOn))) onUnsaved();
    if (!edit) return;
    proof.place(edit);
    const { card, obstacle, conflicts, isUnsaved } = edit;
    const { readOnly, repair, variants } = card;
    fill(title, titleOf(edit));
    fill(place, `${card.file}:${card.line}`);
    // The two versions may be out of sight, above the field that has the cursor.
    const toChoose = conflicts.length > 0 && button(".link", null, t("versions.choose"), showNotices);
    fill(status, isUnsaved && h("span.dot"), toChoose || t(isUnsaved ? "unsaved" : "saved"));
    footer.hidden = copy.hidden = remove.hidden = Boolean(readOnly);
    copy.disabled = remove.disabled = isUnsaved;
    revert.disabled = !isUnsaved;
    saveButton.disabled = !edit.canBeSaved;
    const signature = [card.key, obstacle, conflicts, readOnly, repair, variants, state.language];
    const isNew = refill(notices, signature, () => noticesOn(edit, choose));
    if (isNew && (obstacle || conflicts.length) && !formPlace.contains(document.activeElement)) showNotices();
  }

  const showNotices = () => notices.scrollIntoView({ block: "nearest" });

  function titleOf({ card, obstacle }) {
    const listed = obstacle !== "gone" && state.game.cards.find((each) => each.key === card.key);
    return listed?.title || card.values.title || card.key;
  }

  function choose(conflict, side) {
    if (!edit) return;
    backToForm();
    edit.choose(conflict, side);
    mount();
    showState();
    reload();
  }

  function discard(about) {
    about?.discard();
    if (edit) mount();
    showState();
    reload();
  }

  /** News of the write may come before its answer, so the panel holds still meanwhile. */
  async function whileWriting(task) {
    if (writing) return;
    const about = edit;
    writing = refresh().then(() => task(about));
    try {
      await writing;
    } finally {
      writing = null;
      await refresh();
    }
  }

  async function saveEdit(about) {
    if (!about?.canBeSaved) return about?.isUnsaved && showNotices();
    const [{ key, version }, sent] = [about.card, about.values];
    try {
      const answer = await ask("save", { key, version, changes: about.changes });
      about.markSaved(sent, answer.values);
      await loadGame();
      tellWithUndo(t("saved.to", { file: answer.file }));
    } catch (refusal) {
      if (!isOutdated(refusal)) throw refusal;
      await refresh();
      if (about.card.version === version && about.canBeSaved) throw refusal;
      await saveEdit(about);
    }
  }

  /** A save that is asked for during another is made after it. */
  async function saveEach(chosen) {
    while (writing) await writing.catch(() => {});
    await whileWriting(async () => {
      for (const each of chosen) await saveEdit(each);
    });
  }

  const save = () => edit?.isUnsaved && saveEach([edit]);

  async function saveAll() {
    await saveEach(unsaved());
    const left = unsaved().find((each) => each.obstacle !== "gone");
    if (left) location.hash = `cards/${encodeURIComponent(left.card.key)}`;
  }

  async function duplicate(about) {
    if (!about || about.obstacle) return;
    const words = t("card.duplicated", { title: titleOf(about) });
    const answer = await ask("duplicate", { key: about.card.key, version: about.card.version });
    await loadGame();
    if (about === edit && answer.key) onOpen(answer.key);
    tellWithUndo(words);
  }

  async function deleteCard(about) {
    if (!about || about.obstacle) return;
    const { key, version, variants } = about.card;
    const at = state.game.cards.findIndex((card) => card.key === variants[0]);
    const deletion = await askWhatToDelete(about.card, titleOf(about));
    if (!deletion) return;
    const answer = await ask(deletion.action, { key, version, ...deletion.args });
    await loadGame();
    const next = answer.key ?? (state.game.cards[at] ?? state.game.cards.at(-1))?.key;
    if (about === edit) {
      edit = null;
      if (next) onOpen(next);
      else onClose();
    }
    tellWithUndo(deletion.done);
  }

  const putBack = (about) =>
    whileWriting(async () => {
      if (about.obstacle !== "gone") return;
      const decks = state.game.decks.filter((deck) => deck.editable).map((deck) => deck.id);
      const deck = decks.includes(about.card.deck) ? about.card.deck : (decks[0] ?? "");
      const { key, file } = await ask("add", { deck, after: "", title: "", values: about.values });
      edits.delete(about);
      await loadGame();
      onOpen(key);
      tellWithUndo(t("card.added", { file }));
    });

  on("game", reload);
  on("problems", () => edit && !edit.isUnsaved && redraw());
  on("preferences", (changes) => "guides" in changes && redraw());

  return {
    element,
    goneEdits,
    save,
    saveAll,
    close: onClose,
    /** For a picture that was dropped on a card of the gallery. */
    async setPicture(key, file) {
      await refresh();
      if (edit?.card.key === key) await proof.drop(file);
    },
    hasUnsaved: (key) =>
      unsaved().some(({ card, obstacle }) => !key || (obstacle !== "gone" && card.variants.includes(key))),
    open(key) {
      if (key !== wanted) awaited = null;
      wanted = key;
      element.hidden = key === null;
      // Until the new card has come, the form is still that of the old one.
      if (edit?.card.key !== key || edit.obstacle === "gone") {
        edit = null;
        proof.place(null);
        formPlace.inert = true;
      }
      reload();
    },
    focus(options = {}) {
      if (wanted === null) form?.focus(null, options);
      else awaited = options;
    },
  };
}

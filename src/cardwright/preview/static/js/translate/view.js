// The Translate view: a language's entries, and the one in hand.

import {
  button,
  emptyState,
  fill,
  firstClickOnly,
  folded,
  h,
  icon,
  meter,
  offer,
  searchBox,
  segments,
  select,
} from "../dom.js";
import { listbox } from "../parts/listbox.js";
import { SHAPES } from "../parts/problems.js";
import { explained, tell } from "../parts/toasts.js";
import { ask, latest, Refusal } from "../server.js";
import { keep, kept, on, prefer, preferences, showLanguage, state } from "../state.js";
import { pageLanguage, t } from "../words.js";
import { translationEdits } from "./edits.js";
import { entryPane } from "./entry.js";
import { askForLanguage } from "./new-language.js";
import { groupName, placeOf, searchWords, shortPlaces } from "./places.js";

const STATES = { translated: "check", default: "check", fuzzy: "circle-dot-dashed", missing: "circle-dashed" };
const isLeft = (entry) => entry.state === "missing" || entry.state === "fuzzy";

export function translateView() {
  let language = null;
  let catalog = null;
  let places = {};
  let words = [];
  let group = "";
  let filter = "all";
  let wantedLine = null;
  let wantedEdit = null;
  let isOpening = false;

  /** The game's own language comes last, if it has a file for cardwright's lines. */
  function targets() {
    const [own, ...others] = state.game.languages;
    return own?.hasFile ? [...others, own] : others;
  }
  const problemOf = (entry) =>
    isLeft(entry)
      ? undefined
      : state.problems.find(({ file, line }) => file === catalog.file && entry.lines.includes(line));
  const FILTERS = { all: () => true, left: isLeft, problems: problemOf };

  const edits = translationEdits(afterSave);
  const placesOf = (entry) => places[entry.context] ?? [];
  const pane = entryPane(edits, {
    placesOf,
    onNext: next,
    onOpen: reopen,
    onDiscard: () => showCurrent(true),
  });
  const list = listbox({
    label: t("entries"),
    measure: () => ({ columns: 1, height: 58 }),
    create: () => h(".entry"),
    update(cell, entry) {
      const severity = problemOf(entry)?.severity;
      cell.className = `entry ${severity ?? entry.state}`;
      cell.title = t(`state.${entry.state}`);
      const text = h("span.source", { dir: "auto" }, entry.source.replaceAll("*", ""));
      const place = [placeOf(entry), shortPlaces(placesOf(entry))].filter(Boolean).join(" — ");
      fill(cell, icon(SHAPES[severity] ?? STATES[entry.state]), h("div", {}, text, h("small", {}, place)));
    },
    onChoose: (entry, how) => choose(entry, how !== "move"),
  });
  const languages = select(t("translate.into"), (code) => {
    keep({ languageBefore: null });
    showLanguage(code);
  });
  const start = () =>
    firstClickOnly(button(".compact", "plus", t("language.new"), askForLanguage, { title: t("language.new") }));
  const [progress, startButton, blocked] = [h(".gauge.sound"), start(), h(".overlay")];
  const search = searchBox(t("search"), (text) => {
    words = folded(text).split(/\s+/).filter(Boolean);
    showList();
  });
  const filters = Object.keys(FILTERS).map((name) => [name, t(`entries.${name}`)]);
  const filtering = segments(t("entries"), filters, filter, (name) => {
    filter = name;
    showList();
  });
  const groups = select(t("groups"), (name) => {
    const own = inGroup(name);
    choose(own.find(isLeft) ?? own[0], true);
  });
  const nothing = h("p.nothing", { hidden: true }, t("translate.nothing"));
  const toolbar = h(".toolbar", {}, search, filtering, h(".spring"), progress, languages, startButton);
  const split = h(".split", {}, h(".entries", {}, groups, nothing, list.element), pane.element);
  const element = h("section.view.translate", {}, toolbar, split, blocked);

  const inGroup = (name) => catalog.entries.filter((entry) => entry.group === name);

  /** A search, and the list of problems, go through every group. */
  function sought() {
    const textOf = (entry) => (entry.folded ??= folded(searchWords(entry, placesOf(entry))));
    if (!words.length && filter !== "problems") return inGroup(group);
    return catalog.entries.filter((entry) => words.every((word) => textOf(entry).includes(word)));
  }

  function showList() {
    if (!catalog) return;
    const shown = sought().filter(FILTERS[filter]);
    nothing.hidden = shown.length > 0;
    list.setItems(shown);
  }

  function showProgress() {
    function counts(name) {
      const own = inGroup(name);
      return { name: groupName(name), all: own.length, done: own.length - own.filter(isLeft).length };
    }
    const names = [...new Set(catalog.entries.map((entry) => entry.group).toSorted((a, b) => !b - !a))];
    const options = names.map((name) => [name, t("groups.option", counts(name))]);
    offer(groups, options, group).hidden = names.length < 2;
    const { done, all } = counts(group);
    fill(progress, meter((100 * done) / all), h("span", {}, t("translate.progress", { n: done, all })));
  }

  const loadPlaces = latest(async () => {
    const found = (await ask("label-places")).places;
    if (JSON.stringify(found) === JSON.stringify(places)) return;
    places = found;
    for (const entry of catalog.entries) delete entry.folded;
    showList();
    pane.showHelps();
  });

  const entryAt = (key) => catalog.entries.find((entry) => entry.key === key);

  /** The pane changes at once, so that no key goes to the text before. That one is saved meanwhile. */
  function show(edit, focus) {
    const last = pane.edit();
    if (last !== edit) edits.save(last);
    pane.show(edit, catalog);
    if (group !== edit.entry.group) {
      group = edit.entry.group;
      showList();
      showProgress();
    }
    if (kept.entry !== edit.entry.key || last?.language !== edit.language) list.choose(edit.entry.key);
    keep({ entry: edit.entry.key });
    if (focus) pane.focus();
  }

  function choose(entry, focus) {
    show(edits.open(entryAt(entry.key) ?? entry, catalog.language), focus);
  }

  /** The text in hand, or else the one from before a reload, or else the first to do. */
  function showCurrent(focus) {
    const edit = pane.edit();
    const held = edit?.language === catalog.language;
    if (held && edit.isUnsaved) return show(edit, focus);
    const entries = inGroup("").length ? inGroup("") : catalog.entries;
    const same = held ? entryAt(edit.entry.key) : !edit && entryAt(kept.entry);
    const entry = same || (entries.find(isLeft) ?? entries.find(({ card }) => card) ?? entries[0]);
    choose(entry, focus || !held || !same);
  }

  function reopen(edit) {
    edit.gone ||= !targets().some(({ code }) => code === edit.language);
    if (edit.gone || edit.language === catalog.language) return show(edit, true);
    wantedEdit = edit;
    showLanguage(edit.language);
  }

  /** To the next text to do among those of the group or the search, or else to the next with a problem. */
  function next() {
    const edit = pane.edit();
    const { entries } = catalog;
    const at = entries.findIndex(({ key }) => key === edit.entry.key);
    const wanted = new Set(sought().filter(filter === "problems" ? problemOf : isLeft));
    const isToDo = (entry) => wanted.has(entry) && !edits.find(entry.key, catalog.language);
    const found = [...entries.slice(at + 1), ...entries.slice(0, Math.max(at, 0))].find(isToDo);
    if (found) return choose(found, true);
    edits.save(edit).then(() => {
      const isFinished = !inGroup(group).some(isLeft) && filter !== "problems";
      if (!edits.unsaved().length) tell(t(isFinished ? "translate.finished" : "translate.last"));
    });
  }

  function afterSave(edit, written) {
    if (!written || edit.language !== catalog.language) return pane.showState();
    catalog.entries = catalog.entries.map((entry) => (entry.key === written.key ? written : entry));
    showList();
    showProgress();
    showCurrent(false);
  }

  function block(...content) {
    toolbar.hidden = split.hidden = content.length > 0;
    fill(blocked, content);
  }

  const load = latest(async () => {
    if (element.hidden) return;
    if (state.game.lone)
      return block(emptyState("languages", t("translate.lone"), h("p", {}, explained({ code: "lone" }))));
    if (!targets().length) {
      return block(
        emptyState(
          "languages",
          t("translate.none"),
          h("p", {}, t("translate.about")),
          !state.game.readOnly && start(),
        ),
      );
    }
    const known = (code) => targets().some((target) => target.code === code) && code;
    const isJustTheDefault = isOpening && !wantedLine && state.language === state.game.languages[0].code;
    isOpening = false;
    language =
      (!isJustTheDefault && known(state.language)) ||
      known(language) ||
      known(preferences.translating) ||
      known(pageLanguage) ||
      targets()[0].code;
    offer(
      languages,
      targets().map(({ code, name }) => [code, name]),
      language,
    );
    startButton.hidden = Boolean(state.game.readOnly);
    if (language !== state.language) {
      // The cards' language comes back on leaving this view.
      keep({ languageBefore: state.language });
      return void showLanguage(language);
    }
    let listed;
    try {
      listed = await ask("entries", { language });
    } catch (error) {
      if (!(error instanceof Refusal) || edits.unsaved().length) throw error;
      return block(emptyState("circle-alert", t("translate.blocked"), h("p", {}, explained(error))));
    }
    if (preferences.translating !== language) prefer({ translating: language });
    edits.follow(catalog?.entries ?? [], listed);
    catalog = listed;
    block();
    showList();
    showProgress();
    const asked = catalog.entries.find((entry) => entry.lines.includes(wantedLine));
    if (asked) choose(asked, true);
    else if (wantedEdit?.isUnsaved && wantedEdit.language === language) show(wantedEdit, true);
    else showCurrent(false);
    wantedLine = wantedEdit = null;
    if (catalog.entries.some(({ kind }) => kind === "label")) loadPlaces();
  });

  on("game", load);
  on("problems", showList);
  return {
    element,
    save: edits.saveAll,
    leave() {
      if (kept.languageBefore) showLanguage(kept.languageBefore);
      keep({ languageBefore: null });
    },
    isUnsaved: () => edits.unsaved().length > 0,
    show(line) {
      wantedLine = Number(line);
      isOpening = true;
      history.replaceState(null, "", "#translate");
      load();
    },
  };
}

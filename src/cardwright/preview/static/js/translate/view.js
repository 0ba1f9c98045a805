// The Translate view: a language's entries, and the one in hand.

import {
  button,
  emptyState,
  fill,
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
import { on, showLanguage, state } from "../state.js";
import { pageLanguage, t } from "../words.js";
import { entryPane } from "./entry.js";
import { askForLanguage } from "./new-language.js";
import { placeOf } from "./texts.js";

const STATES = { translated: "check", fuzzy: "circle-dot-dashed", missing: "circle-dashed" };
const isLeft = (entry) => entry.state !== "translated";

export function translateView() {
  let language = null;
  let catalog = null;
  let words = [];
  let filter = "all";
  let wantedLine = null;
  // The cards' language, when this view had to change it: it comes back on leaving.
  let languageBefore = null;

  const targets = () => state.game.languages.slice(1);
  const problemOf = (entry) =>
    isLeft(entry)
      ? undefined
      : state.problems.find(({ file, line }) => file === catalog.file && entry.lines.includes(line));
  const FILTERS = { all: () => true, left: isLeft, problems: problemOf };

  const pane = entryPane({ onNext: next, onSaved: () => load() });
  const list = listbox({
    label: t("entries"),
    measure: () => ({ columns: 1, height: 58 }),
    create: () => h(".entry"),
    update(cell, entry) {
      const severity = problemOf(entry)?.severity;
      cell.className = `entry ${severity ?? entry.state}`;
      cell.title = t(`state.${entry.state}`);
      const text = h("span.source", { dir: "auto" }, entry.source.replaceAll("*", ""));
      fill(
        cell,
        icon(SHAPES[severity] ?? STATES[entry.state]),
        h("div", {}, text, h("small", {}, placeOf(entry))),
      );
    },
    onChoose: (entry, how) => choose(entry, how !== "move"),
  });
  const languages = select(t("translate.into"), async (code) => {
    languageBefore = null;
    if (await pane.save()) await showLanguage(code);
    else languages.value = language;
  });
  const start = () =>
    button(".compact", "plus", t("language.new"), async () => (await pane.save()) && askForLanguage(), {
      title: t("language.new"),
    });
  const [progress, startButton, blocked] = [h(".gauge.sound"), start(), h(".overlay")];
  const search = searchBox(t("search"), (text) => {
    words = folded(text).split(/\s+/);
    showList();
  });
  const filters = Object.keys(FILTERS).map((name) => [name, t(`entries.${name}`)]);
  const filtering = segments(t("entries"), filters, filter, (name) => {
    filter = name;
    showList();
  });
  const toolbar = h(".toolbar", {}, search, filtering, h(".spring"), progress, languages, startButton);
  const split = h(".split", {}, h(".entries", {}, list.element), pane.element);
  const element = h("section.view.translate", {}, toolbar, split, blocked);

  function showList() {
    if (!catalog) return;
    const hasWords = (entry) => (entry.folded ??= folded(`${placeOf(entry)} ${entry.source} ${entry.forms}`));
    list.setItems(
      catalog.entries.filter(
        (entry) => FILTERS[filter](entry) && words.every((word) => hasWords(entry).includes(word)),
      ),
    );
  }

  function showProgress() {
    const all = catalog.entries.length;
    const done = all - catalog.entries.filter(isLeft).length;
    fill(progress, meter((100 * done) / all), h("span", {}, t("translate.progress", { done, all })));
  }

  async function choose(entry, focus) {
    if (entry.key !== pane.key() && !(await pane.save())) return;
    pane.show(catalog.entries.find(({ key }) => key === entry.key) ?? entry, catalog);
    list.choose(entry.key);
    if (focus) pane.focus();
  }

  async function next() {
    if (!(await pane.save({ reviewed: true }))) return;
    const at = catalog.entries.findIndex(({ key }) => key === pane.key());
    const found = [...catalog.entries.slice(at + 1), ...catalog.entries.slice(0, at)].find(isLeft);
    if (found) await choose(found, true);
    else tell(t(catalog.entries.some(isLeft) ? "translate.last" : "translate.finished"));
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
    language =
      (pane.isUnsaved() && known(language)) ||
      known(state.language) ||
      known(language) ||
      known(pageLanguage) ||
      targets()[0].code;
    offer(
      languages,
      targets().map(({ code, name }) => [code, name]),
      language,
    );
    startButton.hidden = Boolean(state.game.readOnly);
    if (language !== state.language) {
      languageBefore = state.language;
      return void showLanguage(language);
    }
    try {
      catalog = await ask("entries", { language });
    } catch (error) {
      if (!(error instanceof Refusal) || pane.isUnsaved()) throw error;
      return block(emptyState("circle-alert", t("translate.blocked"), h("p", {}, explained(error))));
    }
    block();
    showList();
    showProgress();
    const { entries } = catalog;
    const asked = entries.find((entry) => entry.lines.includes(wantedLine));
    const held = pane.language() === language && entries.find(({ key }) => key === pane.key());
    wantedLine = null;
    if (held || pane.isUnsaved()) pane.show(held || null, catalog);
    // Not awaited: choosing may save, and a save waits for the next load.
    if (asked || !(held || pane.isUnsaved()))
      choose(asked ?? entries.find(isLeft) ?? entries.find(({ card }) => card) ?? entries[0], true);
  });

  on("game", load);
  on("problems", showList);
  return {
    element,
    save: pane.save,
    leave() {
      if (languageBefore) showLanguage(languageBefore);
      languageBefore = null;
    },
    isUnsaved: pane.isUnsaved,
    show(line) {
      wantedLine = Number(line);
      history.replaceState(null, "", "#translate");
      load();
    },
  };
}

// The bar at the top: the game, the views, and what applies to them all.

import { fill, h, icon, iconButton, offer, segments, select } from "../dom.js";
import { on, prefer, preferences, showLanguage, state } from "../state.js";
import { MODIFIER, pageLanguage, t } from "../words.js";
import { downloadButton, downloadGame } from "./download.js";
import { redo, undo } from "./history.js";

const VIEWS = {
  cards: "layout-grid",
  design: "pen-tool",
  board: "map",
  print: "printer",
  translate: "languages",
  balance: "scale",
};
const KEYS = {
  search: "/",
  move: "← ↑ → ↓",
  open: "↵",
  close: "Esc",
  save: `${MODIFIER} S`,
  undo: `${MODIFIER} Z`,
  next: `${MODIFIER} ↵`,
  approve: `${MODIFIER} ⇧ ↵`,
};

export function topBar(problems) {
  const title = h("h1");
  const links = Object.fromEntries(
    Object.entries(VIEWS).map(([name, shape]) => [
      name,
      h("a", { href: `#${name}`, title: t(`view.${name}`) }, icon(shape), h("span", {}, t(`view.${name}`))),
    ]),
  );
  const language = select(t("cardLanguage"), showLanguage);
  const back = iconButton("undo-2", t("undo"), undo);
  const forth = iconButton("redo-2", t("redo"), redo);
  const element = h(
    "header.bar",
    {},
    h(".brand", {}, h("img", { src: "/static/mark.svg", alt: "cardwright" }), title),
    h("nav", { "aria-label": t("views") }, Object.values(links)),
    h(
      ".actions",
      {},
      h(".history", {}, back, forth),
      problems.toggle,
      language,
      downloadButton(".primary", t("download"), downloadGame),
      iconButton("settings-2", t("settings"), () => {}, { popovertarget: "settings" }),
      settings(),
    ),
  );

  function update() {
    const { game } = state;
    fill(title, game.title || game.name).title = game.title || game.name;
    document.title = `${game.title || game.name} · cardwright`;
    offer(
      language,
      game.languages.map(({ code, name }) => [code, name]),
      state.language,
    );
    language.hidden = game.languages.length < 2;
    links.board.hidden = !game.board;
    back.disabled = !game.undo;
    forth.disabled = !game.redo;
  }

  on("game", update);
  update();
  return {
    element,
    mark(shown) {
      for (const [name, link] of Object.entries(links)) link.ariaCurrent = name === shown ? "page" : null;
    },
  };
}

function settings() {
  const themes = ["auto", "light", "dark"].map((theme) => [theme, t(`theme.${theme}`)]);
  const speak = (page) => {
    prefer({ page });
    location.reload();
  };
  return h(
    ".settings",
    { id: "settings", popover: true },
    h("h2", {}, t("theme")),
    segments(t("theme"), themes, preferences.theme, (theme) => prefer({ theme })),
    h("h2", {}, t("pageLanguage")),
    segments(
      t("pageLanguage"),
      [
        ["en", "English"],
        ["fr", "Français"],
      ],
      pageLanguage,
      speak,
    ),
    h("h2", {}, t("start.new")),
    h("a", { href: "/?start" }, t("start.another")),
    h("h2", {}, t("keys")),
    h(
      "dl",
      {},
      Object.entries(KEYS).map(([name, key]) => [
        h("dt", {}, t(`keys.${name}`)),
        h("dd", {}, h("kbd", {}, key)),
      ]),
    ),
  );
}

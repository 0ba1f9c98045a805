// Diagnostics: one by one, as a list, and as a banner while a file cannot be read.

import { button, emptyState, fill, h, icon, iconButton, notice, whileBusy, withCode } from "../dom.js";
import { ask } from "../server.js";
import { on, showLanguage, sourceLanguage, state } from "../state.js";
import { copyButton } from "../start/new-game.js";
import { pageLanguage, t } from "../words.js";
import { explained, tell } from "./toasts.js";

export const SHAPES = { error: "circle-alert", warning: "triangle-alert", note: "info" };
const AT_ONCE = 100;

const sentence = (text) => withCode(text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()));

/** The cause and the fix, for a problem shown where it happens. An `action` goes under them. */
export function briefProblem(problem, action) {
  const { message, hint } = problem.words[pageLanguage];
  return h(
    `.problem.${problem.severity}`,
    {},
    icon(SHAPES[problem.severity]),
    h(
      "div",
      { lang: message === problem.words.en.message ? "en" : pageLanguage },
      h("p", {}, languageOf(problem), sentence(message)),
      !problem.isRepeat && h("p.hint", {}, sentence(hint)),
      action,
    ),
  );
}

/** The same problem may come once for each language. */
function languageOf({ language }) {
  const { languages } = state.game;
  const name = languages.length > 1 && languages.find(({ code }) => code === language)?.name;
  return name && h("b", {}, `${name} · `);
}

function updateButton({ id, language }) {
  async function update() {
    tell(t("saved.to", await ask("update-file", { language, plurals: id === "plural-forms" })));
  }
  const element = button(".remedy", null, t("problems.update"), () => whileBusy(element, update));
  return element;
}

function fullProblem(problem, onLeave) {
  const element = briefProblem(problem, problem.updatable && !state.game.readOnly && updateButton(problem));
  const {
    excerpt,
    mark: [start, length],
    cards: [key],
  } = problem;
  const marked = h("mark", {}, excerpt.slice(start, start + length));
  async function open() {
    onLeave?.();
    const translated = problem.file.endsWith(".po");
    if (problem.language) await showLanguage(translated ? problem.language : sourceLanguage());
    location.hash = translated ? `translate/${problem.line}` : `cards/${encodeURIComponent(key)}`;
  }
  const place = h("code", {}, `${problem.file}:${problem.line}`);
  const opens = !problem.updatable && (key || (problem.language && problem.file.endsWith(".po")));
  element.lastChild.append(
    excerpt.trim() &&
      h("pre", {}, excerpt.slice(0, start).trimStart(), marked, excerpt.slice(start + length)),
    h(
      "p.place",
      {},
      place,
      h("span", {}, problem.id),
      opens && button(".link", null, t("problems.open"), open),
    ),
  );
  return element;
}

export function problemsPanel() {
  const list = h(".problem-list");
  const close = iconButton("x", t("close"), () => setOpen(false));
  const element = h(
    "aside.problems",
    { hidden: true, "aria-label": t("problems") },
    h("header", {}, h("h2", {}, t("problems")), close),
    list,
  );
  const toggle = h("button.status", {
    type: "button",
    "aria-expanded": "false",
    onclick: () => setOpen(element.hidden),
  });
  let shown = AT_ONCE;

  function setOpen(open) {
    element.hidden = !open;
    toggle.ariaExpanded = String(open);
    update();
    (open ? close : toggle).focus();
  }

  function update() {
    const count = (severity) => state.problems.filter((problem) => problem.severity === severity).length;
    const worst = Object.keys(SHAPES).find(count);
    // A count is not final until the checks end, unless the game cannot even be read.
    const waiting = state.checking && !state.unread;
    const result = worst ? t(`count.${worst}`, { n: count(worst) }) : t("problems.none");
    const words = waiting ? t("checking") : result;
    toggle.className = `status ${worst ?? (waiting ? "" : "sound")}`;
    toggle.title = words;
    const shape = waiting ? "circle-dashed" : (SHAPES[worst] ?? "circle-check");
    fill(toggle, icon(shape), h("span.label", {}, words));
    if (element.hidden) return;
    const left = state.problems.length - shown;
    fill(
      list,
      state.problems.slice(0, shown).map((problem) => fullProblem(problem, () => setOpen(false))),
      left > 0 &&
        button("", null, t("problems.more", { n: left }), () => {
          shown += AT_ONCE;
          update();
        }),
      !worst && emptyState(shape, words, h("p", {}, t("problems.about"))),
    );
  }

  on("problems", update);
  update();
  /** `close` says whether it was open. */
  return { element, toggle, close: () => !element.hidden && (setOpen(false), true) };
}

const whyReadOnly = ({ readOnly, name }) =>
  readOnly === "installed"
    ? h(".row", {}, explained({ code: readOnly }), copyButton(".link", name))
    : explained({ code: readOnly, message: name });

export function banners() {
  const element = h(".banners");
  function update() {
    const { online, unread, problems, game } = state;
    const signature = JSON.stringify([online, unread, unread && problems[0], game.readOnly]);
    if (signature === element.signature) return;
    element.signature = signature;
    fill(
      element,
      !online && notice("warning", "unplug", explained({ code: "offline" })),
      game.readOnly && notice("info", "lock", whyReadOnly(game)),
      unread > 0 &&
        h(
          ".unread",
          { role: "alert" },
          fullProblem(problems[0]),
          h("p.aside", {}, t("unread", { n: unread })),
        ),
    );
  }
  on("problems online", update);
  update();
  return element;
}

// What all the views share, and who is told when it changes.

import { ask, latest } from "./server.js";

function stored(storage) {
  try {
    return JSON.parse(window[storage].getItem("cardwright")) ?? {};
  } catch {
    return {};
  }
}

function store(storage, values) {
  try {
    window[storage].setItem("cardwright", JSON.stringify(values));
  } catch {
    // Without storage, they last as long as the page.
  }
}

/** What this tab comes back to after a reload: the cards' language, and what each view has selected. */
export const kept = stored("sessionStorage");

export const keep = (changes) => store("sessionStorage", Object.assign(kept, changes));

/** What was kept is about one game, and would mislead in another. */
export function forgetGame() {
  for (const key of Object.keys(kept)) delete kept[key];
  keep({});
}

export const preferences = {
  theme: "auto",
  size: 190,
  sides: "front",
  guides: false,
  sheet: "duplex",
  ink: "full",
  ...stored("localStorage"),
};
preferences.paper ??= /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";

export const state = {
  game: null,
  problems: [],
  unread: 0,
  checking: true,
  online: true,
  language: kept.language ?? "",
};

const listeners = new EventTarget();

/** The topics are game, problems, online and preferences. */
export function on(topics, listener) {
  for (const topic of topics.split(" ")) listeners.addEventListener(topic, (event) => listener(event.detail));
}

export function announce(topic, detail) {
  listeners.dispatchEvent(new CustomEvent(topic, { detail }));
}

export function prefer(changes) {
  store("localStorage", Object.assign(preferences, changes));
  announce("preferences", changes);
}

export const loadGame = latest(async () => {
  const asked = state.language;
  state.game = await ask("game", { language: asked });
  if (state.language === asked) state.language = state.game.language;
  announce("game");
  await loadProblems();
});

/** Loads the game: in the language that this tab had, or else in the browser's, or else in its own. */
export async function loadFirstGame() {
  await loadGame();
  if (kept.language) return;
  const codes = state.game.languages.map(({ code }) => code);
  const base = (code) => code.split(/[-_.@]/)[0];
  const matches = navigator.languages.flatMap((spoken) => [
    codes.find((code) => code.replace("_", "-") === spoken),
    codes.find((code) => base(code) === base(spoken)),
  ]);
  state.language = matches.find(Boolean) ?? state.language;
  if (state.language !== state.game.language) await loadGame();
}

export const loadProblems = latest(async () => {
  Object.assign(state, await ask("problems"));
  announce("problems");
});

export function showLanguage(language) {
  state.language = language;
  keep({ language });
  return loadGame();
}

export const sourceLanguage = () => state.game.languages[0]?.code ?? "";

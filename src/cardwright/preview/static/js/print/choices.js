// What is to be printed, and how. The choices outlast a reload, and each game has its own edition.

import { keep, kept, prefer, preferences, state } from "../state.js";

/** The cards that the user's box has: the words of `--only` and `--without`, and the blanks. */
export const edition = () => ({ only: [], without: [], blanks: 0, ...preferences.editions?.[state.game.name] });

export const changeEdition = (changes) =>
  prefer({ editions: { ...preferences.editions, [state.game.name]: { ...edition(), ...changes } } });

/** `what` is "all", "some" (the cards of `reprint`) or "changed". */
export function run() {
  const own = kept.run?.game === state.game.name ? kept.run : {};
  return { what: "all", reprint: [], download: null, ...own };
}

export const changeRun = (changes) => keep({ run: { ...run(), ...changes, game: state.game.name } });

/** The arguments of a build. */
export function printing({ what, reprint } = run()) {
  const { paper, sheet, ink, marks = "ticks", bleed = "0" } = preferences;
  const { only, without, blanks } = edition();
  return {
    language: state.language,
    paper,
    sheet,
    ink,
    marks,
    bleed,
    blanks,
    cards: { only, without, reprint: what === "some" ? reprint : [] },
    changed: what === "changed",
  };
}

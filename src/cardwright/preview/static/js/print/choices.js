// What is to be printed, and how. The choices outlast a reload, and each game has its own edition.

import { keep, kept, prefer, preferences, state } from "../state.js";

/** The cards that the user's box has: the words of `--only` and `--without`, and the blanks. */
export const edition = () => ({ only: [], without: [], blanks: 0, ...preferences.editions?.[state.game.name] });

export const changeEdition = (changes) =>
  prefer({ editions: { ...preferences.editions, [state.game.name]: { ...edition(), ...changes } } });

/** `what` is "all", "some" (the cards of `reprint`) or "changed". */
export function run() {
  const own = kept.run?.game === state.game.name ? kept.run : {};
  return { what: "all", reprint: [], downloads: [], ...own };
}

export const changeRun = (changes) => keep({ run: { ...run(), ...changes, game: state.game.name } });

/** The downloads in this language that “I printed this” would record: an archive, or some PDFs. */
export const downloads = () => run().downloads.filter(({ language }) => language === state.language);

export function addDownload(added) {
  const stays = ({ file }) => file !== added.file && ![file, added.file].includes("all.zip");
  changeRun({ downloads: [...downloads().filter(stays), added] });
}

/** The arguments of a build. */
export function printing({ what, reprint } = run()) {
  const { paper, sheet, ink, marks = "ticks", bleed = "0", dpi = 600 } = preferences;
  const { only, without, blanks } = edition();
  return {
    language: state.language,
    paper,
    sheet,
    ink,
    marks,
    bleed,
    dpi: Number(dpi),
    blanks,
    cards: { only, without, reprint: what === "some" ? reprint : [] },
    changed: what === "changed",
  };
}

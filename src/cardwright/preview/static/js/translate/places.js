// Where an entry's text prints, in words.

import { has, t } from "../words.js";
import phrases from "./words.js";

export function placeOf({ card, field, kind }) {
  const name = has(`field.${field}`) && ["card", "game"].includes(kind) ? t(`field.${field}`) : field;
  // A second board's texts are of the kind `board-NAME`.
  const [general, own] = kind.split(/-(.*)/);
  return [card || (has(`kind.${general}`) ? t(`kind.${general}`) : general), own, name].filter(Boolean).join(" · ");
}

export const groupName = (group) => t([`group.${group}`, `kind.${group}`, "groups"].find(has));

const listed = (names) => [...new Set(names)].join(", ");

export const fullPlaces = (places) => listed(places.map((place) => t(`place.${place.kind}`, place)));

/** Without the names of decks and files. */
export const shortPlaces = (places) =>
  listed(places.map((place) => t(`place.${place.kind}`, place).split(" (")[0]));

/** All that a search looks through. A place is found by its name in either of the page's languages. */
export function searchWords(entry, places) {
  const keys = [`kind.${entry.kind.split("-")[0]}`, ...places.map(({ kind }) => `place.${kind}`)];
  const names = Object.values(phrases).flatMap((words) => keys.map((key) => words[key]?.split(" (")[0]));
  return [placeOf(entry), fullPlaces(places), ...names, entry.source, ...entry.forms, entry.comment].join(" ");
}

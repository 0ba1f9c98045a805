// The page's own words, in English or French.

import cards from "./cards/words.js";
import design from "./design/words.js";
import printing from "./print/words.js";
import start from "./start/words.js";
import { preferences } from "./state.js";
import translating from "./translate/words.js";
import en from "./words/en.js";
import fr from "./words/fr.js";

const spoken = navigator.languages
  .map((code) => code.slice(0, 2))
  .find((code) => code === "en" || code === "fr");
export const pageLanguage = preferences.page ?? spoken ?? "en";

// An area of the page may keep its phrases in a file of its own, as `{ en, fr }`.
const AREAS = [{ en, fr }, start, cards, design, printing, translating];
const words = Object.assign({}, ...AREAS.map((area) => area[pageLanguage === "fr" ? "fr" : "en"]));
const plurals = new Intl.PluralRules(pageLanguage);

export const has = (key) => Object.hasOwn(words, key);

/** An entry is a text, or its singular and plural for `values.n`. */
export function t(key, values = {}) {
  const entry = words[key];
  const text = Array.isArray(entry) ? entry[plurals.select(values.n) === "one" ? 0 : 1] : entry;
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(pageLanguage));
}

export const fieldLabel = (name) =>
  has(`field.${name}`) ? t(`field.${name}`) : name.charAt(0).toUpperCase() + name.slice(1);

export const MODIFIER = /Mac|iPhone|iPad/.test(navigator.platform) ? "⌘" : "Ctrl";

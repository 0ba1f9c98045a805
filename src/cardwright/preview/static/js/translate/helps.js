// What helps a translator with one entry: its source, notes, similar texts and the game's terms.

import { firstClickOnly, folded, h, languageTag, withCode } from "../dom.js";
import { pageLanguage, t } from "../words.js";
import { difference } from "./difference.js";
import { isolated, SIGNS } from "./fields.js";
import { fullPlaces, placeOf } from "./places.js";

/** Clicking it leaves the cursor where it is. */
export const offerButton = (selector, title, onclick, ...content) =>
  h(selector, { type: "button", title, onclick, onmousedown: (event) => event.preventDefault() }, content);

const inserter = (selector, text, insert, ...content) =>
  firstClickOnly(offerButton(selector, t("translate.insert"), () => insert(text), content));

export function sourceTexts({ source, plural }, language, insert) {
  const sign = (part) => inserter("button.sign", part, insert, h("bdi", { dir: "ltr" }, part));
  const withSigns = (text) => text.split(SIGNS).map((part, at) => (at % 2 ? sign(part) : part));
  const writing = { lang: languageTag(language.code), dir: "auto" };
  return [source, plural].map((text) => text && h("p", writing, withSigns(text)));
}

export const notesOn = ({ previous, source, notes, state }, places) => [
  previous && [h("b", {}, t("translate.previous")), h("p.change", { dir: "auto" }, difference(previous, source))],
  state === "fuzzy" && h("p", {}, t("translate.review")),
  places.length > 0 && h("p", {}, t("translate.places", { places: fullPlaces(places) })),
  notes.map(noteIn),
];

/** What a note quotes keeps its own direction, so that a number stays on the right of an Arabic word. */
function noteIn(words) {
  const lang = pageLanguage in words ? pageLanguage : "en";
  return h("p", { lang }, withCode(words[lang].replace(/(“|«\s)(.*?)(”|\s»)/g, "$1\u2068$2\u2069$3")));
}

/** The translations of `others`, each with how its source differs from the entry's. */
export function suggestions(others, entry, writing, use) {
  function suggestion(other) {
    const isSame = other.source === entry.source;
    return offerButton(
      "button.suggestion",
      t("translate.similar.use"),
      () => use(other),
      h("span.words", writing, isolated(other.forms.join(" / "))),
      !isSame && h("small", { dir: "auto" }, difference(other.source, entry.source)),
      h("small", {}, placeOf(other), isSame && ` · ${t("translate.similar.same")}`),
    );
  }
  return others.length > 0 && [h("b", {}, t("translate.similar")), others.map(suggestion)];
}

export function glossaryFor(entry, glossary, insert) {
  const term = ({ source, translations: [first] }) =>
    first
      ? inserter("button.chip", first, insert, source, " → ", h("b", { dir: "auto" }, first))
      : h("span.chip", {}, source);
  const isUsed = ({ source }) =>
    source.split("|").some((form) => folded(entry.source).includes(folded(form.trim())));
  const summary = h("summary", {}, t("glossary", { n: glossary.length }));
  return [
    entry.kind !== "glossary" && h(".offers", {}, glossary.filter(isUsed).map(term)),
    glossary.length > 0 && h("details", {}, summary, h(".offers", {}, glossary.map(term))),
  ];
}

// An entry's own words: where it prints, its source, and a field for each form of its translation.

import { h, languageTag, uniqueId } from "../dom.js";
import { has, t } from "../words.js";
import { withSigns } from "./helps.js";

export function placeOf({ card, field, kind }) {
  const name = has(`field.${field}`) && kind !== "label" ? t(`field.${field}`) : field;
  return [card || (has(`kind.${kind}`) ? t(`kind.${kind}`) : kind), name].filter(Boolean).join(" · ");
}

export const sourceTexts = ({ source, plural }, language, insert) =>
  [source, plural].map(
    (text) => text && h("p", { lang: languageTag(language.code), dir: "auto" }, withSigns(text, insert)),
  );

export function translationFields({ forms, examples }, language, readonly, oninput) {
  const writing = { lang: languageTag(language.code), dir: language.rightToLeft ? "rtl" : "ltr", readonly };
  return forms.map((form, at) => {
    const label = `${t("translate.field")} ${examples[at] ?? ""}`.trim();
    const input = h("textarea", { id: uniqueId(), rows: 1, oninput, "aria-label": label, ...writing });
    input.value = form;
    return [examples[at] && h("label", { for: input.id }, `n = ${examples[at]}`), input];
  });
}

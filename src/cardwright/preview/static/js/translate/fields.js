// The boxes in which a translation is typed: one for each plural form.

import { h, languageTag, uniqueId } from "../dom.js";
import { t } from "../words.js";

/** What a translator copies as it is: placeholders, icons, symbols, keywords and tags. */
export const SIGNS = /(\{\{.*?\}\}|:[a-z][a-z0-9-]*:|\{[\w/+-]+\}|\[[a-zA-Z][^[\]\n]*\](?!\()|<\/?[a-z][^<>\n]*>)/;

// Among right-to-left words, a sign's parts would be drawn out of order. So a box holds each sign between
// these two invisible marks, which never reach the file.
const [OPEN, CLOSE] = ["\u2066", "\u2069"];
const MARKS = /[\u2066\u2069]/g;
const ANY_ISOLATE = /[\u2066-\u2069]/;

export const isolated = (text) => text.replace(new RegExp(SIGNS, "g"), `${OPEN}$1${CLOSE}`);

/** One box. `text` is what it holds without the marks, and `selection` counts in that. */
export function translationBox(text, language, attributes, oninput) {
  const input = h("textarea", { rows: 1, ...writingOf(language), ...attributes });
  let isMarked;
  const plain = (shown) => (isMarked ? shown.replace(MARKS, "") : shown);
  const marked = (words) => (isMarked ? isolated(words) : words);
  const selection = () => [input.selectionStart, input.selectionEnd].map((at) => plain(input.value.slice(0, at)).length);

  function show(words) {
    // A translation that has such marks of its own keeps them.
    isMarked = language.rightToLeft && !ANY_ISOLATE.test(words);
    input.value = marked(words);
  }

  /** The place in the box of a place in the text, outside any sign that starts or ends there. */
  function position(inText) {
    let at = 0;
    for (let seen = 0; seen < inText && at < input.value.length; at++) seen += plain(input.value[at]).length;
    return input.value[at] === CLOSE ? at + 1 : at;
  }

  /** As if typed, so that Ctrl+Z takes it back. */
  function replace(words, [start, end] = selection()) {
    if (input.readOnly) return;
    input.focus();
    input.setSelectionRange(position(start), position(end));
    document.execCommand("insertText", false, marked(words));
  }

  input.addEventListener("beforeinput", ({ inputType }) => {
    const { value, selectionStart: at, selectionEnd } = input;
    if (!isMarked || at !== selectionEnd) return;
    // Deleting a mark would seem to do nothing, so the whole sign goes with it.
    const sign = {
      deleteContentBackward: value[at - 1] === CLOSE ? at - 1 : value[at - 1] === OPEN && at - 1,
      deleteContentForward: value[at] === OPEN ? at : value[at] === CLOSE && at,
    }[inputType];
    if (typeof sign === "number") input.setSelectionRange(value.lastIndexOf(OPEN, sign), value.indexOf(CLOSE, sign) + 1);
  });
  input.addEventListener("input", (event) => {
    const wanted = marked(plain(input.value));
    if (wanted !== input.value && !event.isComposing) {
      const [, at] = selection();
      input.value = wanted;
      input.setSelectionRange(position(at), position(at));
    }
    oninput?.();
  });
  for (const type of ["copy", "cut"])
    input.addEventListener(type, (event) => {
      if (!isMarked || input.selectionStart === input.selectionEnd) return;
      event.clipboardData.setData("text/plain", plain(input.value).slice(...selection()));
      event.preventDefault();
      if (type === "cut") document.execCommand("delete");
    });
  show(text);
  return { input, show, replace, selection, text: () => plain(input.value) };
}

export const writingOf = ({ code, rightToLeft }) => ({ lang: languageTag(code), dir: rightToLeft ? "rtl" : "ltr" });

export function translationFields({ forms, examples }, language, readonly, oninput) {
  const boxes = forms.map((form, at) => {
    const label = `${t("translate.field")} ${examples[at] ?? ""}`.trim();
    const box = translationBox(form, language, { id: uniqueId(), "aria-label": label, readonly }, oninput);
    box.input.addEventListener("focus", () => (current = box));
    return box;
  });
  let [current] = boxes;
  return {
    elements: boxes.map(({ input }, at) => [
      examples[at] && h("label", { for: input.id }, `n = ${examples[at]}`),
      input,
    ]),
    writing: writingOf(language),
    /** The box that last had the cursor. */
    current: () => current,
    forms: () => boxes.map((box) => box.text()),
    focus: (at = 0) => boxes[at].input.focus(),
    insert: (text) => current.replace(text),
    show: (texts) => boxes.forEach((box, at) => box.show(texts[at])),
    type(texts) {
      for (const [at, box] of [...boxes.entries()].reverse()) box.replace(texts[at], [0, box.text().length]);
    },
    markInvalid: (invalid) => boxes.forEach(({ input }) => (input.ariaInvalid = invalid)),
  };
}

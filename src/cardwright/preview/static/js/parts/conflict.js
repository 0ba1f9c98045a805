// What to do when a file has changed under an unsaved edit.

import { button, firstClickOnly, h, notice, withCode } from "../dom.js";
import { t } from "../words.js";

/**
 * Shows both versions of each value that was changed here and elsewhere, and asks which to keep.
 * A conflict has a `label`, `mine` and `theirs`. `onChoose` is given it, and "mine" or "theirs".
 * `wording` is the key of the question, under which the two sides have their words too.
 */
export function versionsNotice(file, conflicts, onChoose, wording = "versions") {
  function version(conflict, side, other) {
    const [own, others] = [asText(conflict[side]), asText(conflict[other])];
    return h(
      `.version.${side}`,
      {},
      h("h4", {}, t(`${wording}.${side}`)),
      h("p", { dir: "auto" }, own ? marked(own, others) : h("em", {}, t("versions.absent"))),
      firstClickOnly(button("", null, t(`${wording}.keep.${side}`), () => onChoose(conflict, side))),
    );
  }
  const both = (conflict) =>
    h(
      ".versions",
      { role: "group", "aria-label": t("versions.of", { label: conflict.label || file }) },
      conflict.label && h("h3", {}, conflict.label),
      version(conflict, "mine", "theirs"),
      version(conflict, "theirs", "mine"),
    );
  return notice(
    "warning",
    "git-compare-arrows",
    h("p", {}, withCode(t(wording, { file }))),
    conflicts.map(both),
  );
}

function asText(value, nested = false) {
  if (value == null || typeof value !== "object") return String(value ?? "");
  const isList = Array.isArray(value);
  const parts = Object.entries(value).map(([key, part]) => (isList ? "" : `${key}: `) + asText(part, true));
  if (nested) return isList ? `[${parts.join(", ")}]` : `{${parts.join(", ")}}`;
  return parts.join("\n");
}

/** Marks the words from the first that differs to the last. */
function marked(text, other) {
  const [words, others] = [text, other].map((each) => each.split(/(\s+)/));
  let [start, end] = [0, words.length];
  const shift = others.length - words.length;
  while (start < end && words[start] === others[start]) start++;
  while (end > Math.max(start, start - shift) && words[end - 1] === others[end - 1 + shift]) end--;
  const part = (from, to) => words.slice(from, to).join("");
  return [part(0, start), start < end && h("mark", {}, part(start, end)), part(end)];
}

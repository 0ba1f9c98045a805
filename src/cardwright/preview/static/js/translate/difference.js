// Shows how one text became another, word by word.

import { h } from "../dom.js";
import { SIGNS } from "./fields.js";

const MOST_COMPARISONS = 4e6;
// It also finds the words of Chinese, Japanese and Thai, which have no spaces.
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

const wordsOf = (text) =>
  text
    .split(SIGNS)
    .flatMap((part, at) => (at % 2 ? part : Array.from(segmenter.segment(part), ({ segment }) => segment)));

/** Nodes: the words that stay, a `del` for those that went, and an `ins` for those that came. */
export function difference(before, after) {
  const stretches = [];
  for (const step of steps(wordsOf(before), wordsOf(after))) {
    const [earlier, last] = [stretches.at(-2), stretches.at(-1)];
    const join = (into, { old, now }) => Object.assign(into, { old: into.old + old, now: into.now + now });
    if (last?.stays === step.stays) join(last, step);
    // Changes with only a space between them read better as one.
    else if (earlier && last.stays && !last.now.trim()) join(join(earlier, stretches.pop()), step);
    else stretches.push(step);
  }
  return stretches.map(({ stays, old, now }) =>
    stays ? now : [old && h("del", {}, old), now && h("ins", {}, now)],
  );
}

/** Each word as it stays, goes or comes, such that the most letters stay. */
function* steps(old, now) {
  if (old.length * now.length > MOST_COMPARISONS) return yield { stays: false, old: old.join(""), now: now.join("") };
  // `kept[i][j]` is how much can stay of the words from `old[i]` and `now[j]` on. A space counts for little.
  const kept = Array.from({ length: old.length + 1 }, () => new Uint32Array(now.length + 1));
  const ifKept = (i, j) => (old[i] === now[j] ? kept[i + 1][j + 1] + 1 + 4 * old[i].trim().length : 0);
  for (let i = old.length - 1; i >= 0; i--)
    for (let j = now.length - 1; j >= 0; j--) kept[i][j] = Math.max(ifKept(i, j), kept[i + 1][j], kept[i][j + 1]);
  for (let i = 0, j = 0; i < old.length || j < now.length; ) {
    if (old[i] === now[j] && ifKept(i, j) === kept[i][j]) yield { stays: true, old: old[i++], now: now[j++] };
    else if (i < old.length && kept[i + 1][j] === kept[i][j]) yield { stays: false, old: old[i++], now: "" };
    else yield { stays: false, old: "", now: now[j++] };
  }
}

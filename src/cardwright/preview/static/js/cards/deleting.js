// What Delete takes: an entry with `each` makes several cards, so that is asked first.

import { h } from "../dom.js";
import { askUser } from "../parts/question.js";
import { t } from "../words.js";

/** The action to run, with its `args` and the words for when it is `done`. Nothing if it is cancelled. */
export async function askWhatToDelete(card, title) {
  const n = card.variants.length;
  if (n < 2) return { action: "delete", done: t("card.deleted", { title }) };
  const { key, variants } = card;
  const each = eachWithout(card);
  const keys = variants.slice(0, 12).join(", ") + (n > 12 ? "…" : "");
  const answers = [["all", t("card.delete.all", { n })]];
  if (each) answers.push(["one", t("card.delete.one", { key })]);
  const body = () => h("p", {}, t("card.delete.about", { n, keys }));
  const answer = await askUser(t("card.delete.ask", { title }), body, answers);
  if (answer === "all") return { action: "delete", done: t("card.deleted.all", { title, n }) };
  return answer && { action: "save", args: { changes: { each } }, done: t("card.deleted", { title: key }) };
}

/** One card can go alone if a single list makes them all, and no other entry shares that list. */
function eachWithout({ key, variants, values, shared }) {
  const lists = Object.entries(values.each ?? {});
  const varied = lists.filter(([, list]) => Array.isArray(list) && list.length > 1);
  if (varied.length !== 1 || shared.includes("each")) return null;
  const [[name, list]] = varied;
  if (list.length !== variants.length) return null;
  return { ...values.each, [name]: list.toSpliced(variants.indexOf(key), 1) };
}

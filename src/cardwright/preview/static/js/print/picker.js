// A choice of cards by set, deck, field, tag or card: a list to add from, and a chip for each word.

import { fill, h, icon, select } from "../dom.js";
import { state } from "../state.js";
import { fieldLabel, pageLanguage, t } from "../words.js";

const MOST_VALUES = 30;
const collator = new Intl.Collator(pageLanguage, { numeric: true });

/** Groups of words as `--only` takes them, each with its label. A comma would split a word in two. */
export function wordsOnOffer(sets) {
  const { cards } = state.game;
  const group = (field, name, values) => {
    const usable = [...new Set(values)].filter((value) => value && !value.includes(",")).sort(collator.compare);
    return [name, usable.map((value) => [`${field}:${value}`, t("print.word", { name, value })])];
  };
  const valuesOf = (field) => cards.flatMap(({ fields }) => (Object.hasOwn(fields, field) ? fields[field] : []));
  const fields = [...new Set(cards.flatMap((card) => Object.keys(card.fields)))]
    .filter((field) => field !== "copies")
    .map((field) => group(field, fieldLabel(field), valuesOf(field)))
    .filter(([, words]) => words.length <= MOST_VALUES);
  const titles = Map.groupBy(cards, (card) => card.title);
  const label = ({ key, title }) => (title && titles.get(title).length === 1 ? title : `${title} (${key})`);
  const decks = state.game.decks.map((deck) => deck.id);
  return [
    group("set", t("print.set"), sets),
    group("deck", t("print.deck"), decks.length > 1 ? decks : []),
    group("tag", t("print.tag"), cards.flatMap((card) => card.tags)),
    ...fields,
    [t("print.card"), cards.map((card) => [`id:${card.key}`, label(card)])],
  ].filter(([, words]) => words.length);
}

export function cardPicker(label, chosen, onChange) {
  let labels = new Map();
  let offered;
  const chips = h(".chips");
  const list = select(label, (word) => {
    list.value = "";
    change([...new Set([...chosen(), word])]);
  });
  const element = h(".picker", {}, h("span", {}, label), chips, list);

  function change(words) {
    onChange(words);
    draw();
  }

  function draw() {
    const chip = (word) => {
      const name = labels.get(word.toLowerCase()) ?? word;
      const onclick = () => {
        change(chosen().filter((other) => other !== word));
        list.focus();
      };
      const attributes = { type: "button", onclick, "aria-label": t("print.remove", { name }) };
      return h("button.chip", attributes, h("span", {}, name), icon("x"));
    };
    fill(chips, chosen().map(chip));
  }

  function update(groups) {
    const signature = JSON.stringify(groups);
    if (signature !== offered) {
      offered = signature;
      labels = new Map(groups.flatMap(([, words]) => words).map(([word, name]) => [word.toLowerCase(), name]));
      const options = (words) => words.map(([value, name]) => h("option", { value }, name));
      const grouped = groups.map(([name, words]) => h("optgroup", { label: name }, options(words)));
      fill(list, h("option", { value: "" }, t("print.add")), grouped);
    }
    draw();
  }

  return { element, update };
}

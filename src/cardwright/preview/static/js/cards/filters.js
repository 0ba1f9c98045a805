// Search, and the filters by deck, tag, problem and any field.

import { folded, h, iconButton, offer, searchBox, select } from "../dom.js";
import { on, state } from "../state.js";
import { fieldLabel, pageLanguage, t } from "../words.js";

const ANY_PROBLEM = "*";
const MOST_GROUPS = 12;
const collator = new Intl.Collator(pageLanguage, { numeric: true });

let byCard = new Map();
let indexed;

/** Worst first. */
export function problemsOf(key) {
  if (indexed !== state.problems) {
    indexed = state.problems;
    byCard = new Map();
    for (const problem of indexed) {
      for (const card of problem.cards) byCard.set(card, [...(byCard.get(card) ?? []), problem]);
    }
  }
  return byCard.get(key) ?? [];
}

/** A facet is one list to filter by: its name, its first option, a card's values and each value's label. */
const facet = (name, valuesOf, labelOf = (value) => value) => ({
  name: t(`filters.${name}`),
  all: t(`filters.${name}.all`),
  valuesOf,
  labelOf,
});

const fieldFacet = (field) => ({
  name: fieldLabel(field),
  all: t("filters.field.all", { field: fieldLabel(field) }),
  valuesOf: (card) => (Object.hasOwn(card.fields, field) ? card.fields[field] : []),
  labelOf: (value) => t("filters.field.value", { field: fieldLabel(field), value }),
});

/** The cards' fields. Those that sort the most cards into a few groups come first. */
function fieldsOf(cards) {
  const fields = new Map();
  for (const card of cards) {
    for (const [name, values] of Object.entries(card.fields)) {
      if (!fields.has(name)) fields.set(name, { name, cards: 0, values: new Set() });
      fields.get(name).cards += 1;
      for (const value of values) fields.get(name).values.add(value);
    }
  }
  const groups = ({ name, values }) => name !== "copies" && values.size > 1 && values.size <= MOST_GROUPS;
  return [...fields.values()]
    .map((field) => ({ name: field.name, rank: groups(field) ? field.cards : 0 }))
    .sort((a, b) => b.rank - a.rank);
}

export function cardFilters(onChange) {
  let words = [];
  const search = searchBox(t("search"), (text) => {
    words = folded(text).split(/\s+/).filter(Boolean);
    onChange();
  });
  function withList(facet) {
    const filter = { ...facet, chosen: "" };
    filter.list = select(facet.name, (value) => {
      filter.chosen = value;
      update();
      onChange();
    });
    return filter;
  }
  const deck = withList(facet("deck", (card) => [card.deck]));
  const tag = withList(facet("tag", (card) => card.tags));
  const problem = withList(
    facet(
      "problem",
      (card) => problemsOf(card.key).flatMap(({ id }) => [ANY_PROBLEM, id]),
      (value) => (value === ANY_PROBLEM ? t("filters.anyProblem") : value),
    ),
  );
  const byField = new Map();
  const filters = () => [deck, ...byField.values(), tag, problem];

  function addField(field) {
    byField.set(field, withList(fieldFacet(field)));
    tag.list.before(byField.get(field).list);
  }
  const more = select(t("filters.more"), (field) => {
    addField(field);
    update();
    byField.get(field).list.focus();
  });
  more.classList.add("more");

  const facets = h(".facets", {}, deck.list, tag.list, problem.list, more);
  const unfold = iconButton(
    "list-filter",
    t("filters"),
    () => (unfold.ariaPressed = facets.classList.toggle("open")),
  );
  unfold.classList.add("unfold");

  function update() {
    const fields = fieldsOf(state.game.cards);
    if (!byField.size && fields[0]?.rank) addField(fields[0].name);
    for (const filter of filters()) {
      const { list, chosen } = filter;
      const found = [...new Set([...state.game.cards.flatMap(filter.valuesOf), chosen])].filter(Boolean);
      if (filter !== deck) found.sort(collator.compare);
      const values = filter === problem ? [...new Set([ANY_PROBLEM, ...found])] : found;
      offer(list, [["", filter.all], ...values.map((value) => [value, filter.labelOf(value)])], chosen);
      list.hidden = !chosen && values.length < (filter === deck ? 2 : 1);
      list.classList.toggle("set", Boolean(chosen));
    }
    const others = fields.map(({ name }) => name).filter((name) => !byField.has(name));
    const options = others.sort(collator.compare).map((name) => [name, fieldLabel(name)]);
    offer(more, [["", t("filters.more")], ...options], "");
    more.hidden = !others.length;
  }

  function matches(card) {
    if (filters().some(({ chosen, valuesOf }) => chosen && !valuesOf(card).includes(chosen))) return false;
    return words.every((word) =>
      (card.folded ??= folded(`${card.key} ${card.words} ${card.tags}`)).includes(word),
    );
  }

  on("game problems", update);
  update();
  return {
    elements: [search, unfold, facets],
    // The Download button offers the cards that are `shown`.
    apply: () => (state.shown = state.game.cards.filter(matches)),
    deck: () => deck.chosen,
    clear() {
      words = [];
      search.querySelector("input").value = "";
      for (const filter of filters()) filter.chosen = "";
      update();
      onChange();
    },
  };
}

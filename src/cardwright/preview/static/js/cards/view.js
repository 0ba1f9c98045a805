// The Cards view: the filters, the gallery, and the editor beside it.

import { button, emptyState, fill, firstClickOnly, h, iconButton, segments, whileBusy } from "../dom.js";
import { tellWithUndo } from "../parts/history.js";
import { acceptDrops } from "../parts/picture-picker.js";
import { ask } from "../server.js";
import { keep, kept, loadGame, on, prefer, preferences, state } from "../state.js";
import { t } from "../words.js";
import { cardEditor } from "./editor.js";
import { cardFilters } from "./filters.js";
import { gallery } from "./gallery.js";
import { cardTable } from "./table.js";

export function cardsView() {
  let chosen = null;
  const filters = cardFilters(() => {
    update();
    grid.element.scrollTop = 0;
  });
  const editor = cardEditor({
    onOpen: (key) => choose(key, true),
    onRenamed(key) {
      choose(key, false);
      remember(key);
    },
    onClose: () => {
      editor.open(null);
      remember(null);
      (grid.element.hidden ? table : grid.element).focus();
    },
    onUnsaved: () => grid.refresh(),
  });
  const grid = gallery(editor.hasUnsaved, (card, how) => {
    choose(card.key, how !== "move" || !editor.element.hidden);
    if (how === "enter") editor.focus();
  });
  acceptDrops(grid.element, (file, event) => {
    const key = event.target.closest(".tile")?.dataset.key;
    if (!key) return;
    choose(key, true);
    editor.setPicture(key, file);
  });
  const table = cardTable((key) => {
    choose(key, true);
    editor.focus();
  });
  const shownAs = segments(
    t("shown"),
    ["gallery", "table"].map((kind) => [kind, t(`shown.${kind}`)]),
    kept.shownAs ?? "gallery",
    (kind) => {
      keep({ shownAs: kind });
      update();
      grid.reshape();
    },
  );
  const ofPictures = h(".of-pictures", {}, displayControls());
  const count = h("span.count", { role: "status" });
  const empty = h(".overlay");
  const add = button(".add", "plus", t("card.add"), () => whileBusy(add, addCard), { title: t("card.add") });
  firstClickOnly(add);
  const toolbar = h(".toolbar", {}, filters.elements, count, h(".display", {}, ofPictures, shownAs, add));
  const legend = h(
    ".legend",
    {},
    ["cut", "safe"].map((line) => h(`span.${line}`, {}, t(`guides.${line}`))),
  );
  const element = h(
    "section.view",
    {},
    toolbar,
    editor.goneEdits,
    h(".split", {}, h(".gallery", {}, grid.element, table.element, empty, legend), editor.element),
  );

  function remember(key) {
    keep({ editing: Boolean(key) });
    if (!element.hidden) history.replaceState(null, "", key ? `#cards/${encodeURIComponent(key)}` : "#cards");
  }

  function choose(key, open) {
    chosen = key;
    keep({ card: key });
    if (open) {
      editor.open(key);
      remember(key);
    }
    grid.choose(key);
  }

  function editableDeck() {
    const wanted = filters.deck() || state.game.cards.find((card) => card.key === chosen)?.deck;
    const decks = state.game.decks.filter((deck) => deck.editable);
    return decks.find((deck) => deck.id === wanted) ?? (filters.deck() ? undefined : decks[0]);
  }

  async function addCard() {
    const deck = editableDeck().id;
    const inDeck = filters.apply().filter((card) => card.deck === deck);
    const after = (inDeck.find((card) => card.key === chosen) ?? inDeck.at(-1))?.key ?? "";
    const { key, file } = await ask("add", { deck, after, title: t("card.untitled") });
    await loadGame();
    if (!filters.apply().some((card) => card.key === key)) filters.clear();
    choose(key, true);
    editor.focus({ selectAll: true });
    tellWithUndo(t("card.added", { file }));
  }

  function update() {
    const cards = filters.apply();
    const all = state.game.cards.length;
    const isTable = kept.shownAs === "table";
    grid.element.hidden = ofPictures.hidden = legend.hidden = isTable;
    grid.setItems(cards);
    table.show(isTable ? cards : null);
    fill(
      count,
      cards.length < all ? t("count.some", { n: cards.length, all }) : t("count.cards", { n: all }),
    );
    add.hidden = Boolean(state.game.readOnly) || !editableDeck();
    const clear = button("", null, t("filters.clear"), filters.clear);
    const nothing = all
      ? emptyState("search-x", t("filters.nothing"), clear)
      : emptyState("layers", t(state.unread ? "cards.unread" : "cards.none"));
    fill(empty, !cards.length && nothing);
  }

  on("game problems", update);
  update();
  return {
    element,
    save: () => (table.commit(), editor.save()),
    saveAll: () => Promise.all([table.commit(), editor.saveAll()]),
    close: () => editor.element.hidden || editor.close(),
    isUnsaved: () => editor.hasUnsaved() || table.isUnsaved(),
    show(key) {
      if (key && !filters.apply().some((card) => card.key === key)) filters.clear();
      if (key) choose(key, true);
      else if (!chosen && state.game.cards.some((card) => card.key === kept.card))
        choose(kept.card, kept.editing);
      grid.reshape();
    },
  };
}

function displayControls() {
  const sides = ["front", "back", "both"].map((side) => [side, t(`sides.${side}`)]);
  const guides = iconButton("crop", t("guides"), () => prefer({ guides: !preferences.guides }));
  const size = h("input.size", { type: "range", min: 120, max: 420, step: 10, value: preferences.size });
  size.ariaLabel = size.title = t("size");
  size.addEventListener("input", () => prefer({ size: size.valueAsNumber }));
  function update() {
    guides.ariaPressed = preferences.guides;
    document.body.classList.toggle("guided", preferences.guides);
  }
  on("preferences", update);
  update();
  return [guides, segments(t("sides"), sides, preferences.sides, (side) => prefer({ sides: side })), size];
}

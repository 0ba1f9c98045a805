// The Design view: the card to work on, its elements, their settings, and the two cards that test a layout most.

import { fill, h, icon, notice, offer, segments, select } from "../dom.js";
import { pictureSlot, showPicture } from "../parts/picture.js";
import { explained } from "../parts/toasts.js";
import { on } from "../state.js";
import { t } from "../words.js";
import { addButtons } from "./adding.js";
import { designCanvas } from "./canvas.js";
import { inspector } from "./inspector.js";
import { layerList } from "./layers.js";
import { openLayout } from "./layout.js";

export function designView() {
  const layout = openLayout(update);
  const canvas = designCanvas(layout);
  const [layers, settings] = [layerList(layout, canvas), inspector(layout)];
  const deck = select(t("design.deck"), (deck) => layout.lookAt({ deck, card: "" }));
  const card = select(t("design.shown"), (card) => layout.lookAt({ card }));
  const sides = segments(
    t("design.side"),
    ["front", "back"].map((side) => [side, t(`design.side.${side}`)]),
    layout.showing.side,
    (side) => layout.lookAt({ side }),
  );
  const adding = addButtons(layout, canvas.element, (hasWords) => {
    if (!hasWords) return canvas.focus();
    const words = settings.element.querySelector("textarea");
    words.focus();
    words.select();
  });
  const samples = ["longest", "shortest"].map((name) => sample(name, layout));
  const [notices, file] = [h(".notices"), h("p.design-file")];
  const stage = h(
    ".design-stage",
    {},
    canvas.element,
    h(
      ".design-samples",
      {},
      samples.map((each) => each.element),
    ),
    file,
  );
  const split = h(".split", { hidden: true }, layers.element, stage, settings.element);
  const toolbar = h(".toolbar", { hidden: true }, deck, sides, card, h(".spring"), adding);
  const element = h("section.view.design", {}, toolbar, notices, split);

  function showNotices() {
    const { view, fault } = layout;
    const noBack = view?.side === "back" && !view.card.picture && !view.readOnly;
    fill(
      notices,
      fault && notice("error", "circle-alert", explained(fault)),
      view?.readOnly && notice("info", "lock", explained({ code: view.readOnly, message: view.file ?? "" })),
      view?.secondFace && notice("info", "info", t("design.secondFace")),
      noBack && notice("info", "info", t("design.noBack")),
    );
    notices.hidden = !notices.firstChild;
  }

  function update() {
    const { view } = layout;
    showNotices();
    toolbar.hidden = split.hidden = !view;
    if (!view) return;
    offer(
      deck,
      view.decks.map((id) => [id, id]),
      layout.showing.deck,
    );
    deck.hidden = view.decks.length < 2;
    offer(card, view.cards, layout.showing.card);
    adding.disabled = layout.isLocked() || view.secondFace || !view.size;
    stage.classList.toggle("stale", Boolean(layout.fault));
    element.ariaBusy = String(layout.waiting > 0);
    fill(
      file,
      !view.readOnly && (view.file ? t("design.savedIn", { file: view.file }) : t("design.willExtend")),
    );
    for (const part of [canvas, layers, settings, ...samples]) part.update();
  }

  const show = () => element.hidden || layout.load();

  /** Saves what is being typed, and waits for the edits under way. */
  function save() {
    settings.typing()?.dispatchEvent(new Event("change"));
    return layout.load();
  }

  function close() {
    const input = settings.typing();
    if (input) {
      delete input.dataset.typing;
      input.ariaInvalid = null;
      layout.tryOut();
    } else if (settings.element.contains(document.activeElement)) canvas.focus();
    else if (!canvas.cancel()) layout.select(null);
  }

  on("game", show);
  return { element, show, save, close, isUnsaved: () => layout.waiting > 0 || Boolean(settings.typing()) };
}

/** The card with the longest or the shortest text. A click brings it to the middle. */
function sample(name, layout) {
  const [slot, title, fault] = [
    pictureSlot(),
    h("small"),
    h("small.error", {}, icon("circle-alert"), t("design.tooLong")),
  ];
  const onclick = () => layout.lookAt({ card: layout.view.samples[name].id });
  const element = h(
    "button.design-sample",
    { type: "button", onclick },
    slot,
    h("b", {}, t(`design.${name}`)),
    title,
    fault,
  );
  function update() {
    const { view } = layout;
    const card = (layout.draft ?? view).samples[name];
    showPicture(slot, card.picture);
    if (view.size) element.style.setProperty("--ratio", view.size[0] / view.size[1]);
    fill(title, card.title);
    fault.hidden = !card.over;
  }
  return { element, update };
}

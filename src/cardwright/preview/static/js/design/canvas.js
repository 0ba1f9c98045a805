// The card, on which elements are picked, moved and resized with the pointer or the keys.

import { fill, h } from "../dom.js";
import { addressOf } from "../parts/picture.js";
import { t } from "../words.js";
import {
  changedBy,
  dragged,
  elementAt,
  MOST_OF_CARD,
  moverOf,
  snapLines,
  toFace,
  upright,
} from "./geometry.js";
import { nameOf } from "./names.js";

const GRIPS = [0, 0.5, 1].flatMap((y) => [0, 0.5, 1].map((x) => [x, y])).toSpliced(4, 1);
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STILL = [0, 0, 0, 0];
// In pixels: how near a click or a snap must be, and how far the pointer goes before it drags.
const [CLICK_REACH, SNAP_REACH, LEAST_DRAG] = [3, 6, 4];

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return fill(element, ...children);
}

export function designCanvas(layout) {
  const image = h("img", { alt: "", draggable: "false" });
  const marks = svg("svg", { "aria-hidden": "true" });
  const said = h(".unseen", { role: "status" });
  const card = h(
    ".design-card",
    { tabindex: 0, role: "application", "aria-label": t("design.canvas"), onkeydown },
    image,
    marks,
  );
  const element = h(".design-canvas", { onpointerdown, onpointermove, onpointerup, ondblclick }, card, said);
  element.addEventListener("pointercancel", cancel);
  element.addEventListener("pointerleave", () => hover(null));
  // The drag under way, the moves that are not saved yet, and the one that keys still add to.
  let [drag, moves, nudge, hovered] = [null, [], null, null];

  const pixel = () => layout.view.size[0] / card.getBoundingClientRect().width;

  function pointAt({ clientX, clientY }) {
    const { left, top } = card.getBoundingClientRect();
    return new DOMPoint((clientX - left) * pixel(), (clientY - top) * pixel());
  }

  function elementUnder(event) {
    const point = pointAt(event);
    const isOnCard = [point.x, point.y].every((at, axis) => at >= 0 && at <= layout.view.size[axis]);
    return isOnCard ? elementAt(layout.view.elements, point, CLICK_REACH * pixel()) : undefined;
  }

  function hover(found) {
    if (found?.id === hovered?.id) return;
    hovered = found;
    draw();
  }

  function isInSelection(event) {
    const place = layout.find(layout.selected)?.places[0];
    if (!place) return false;
    const { x, y } = toFace(place).inverse().transformPoint(pointAt(event));
    const [left, top, width, height] = upright(place.ink);
    return x >= left && x <= left + width && y >= top && y <= top + height;
  }

  function onpointerdown(event) {
    if (event.button || !layout.view?.size) return;
    // What is being typed is saved before the selection changes.
    if (document.activeElement !== card) document.activeElement.blur();
    const grip = GRIPS[event.target.dataset.grip];
    const under = elementUnder(event);
    const pick = () => layout.select(under && moverOf(layout, under), under);
    // What is selected can be dragged from under others. What covers most of the card is no such handle.
    const [, , width, height] = layout.find(layout.selected)?.places[0]?.ink ?? STILL;
    const keeps =
      grip ||
      (isInSelection(event) && width * height < MOST_OF_CARD * layout.view.size[0] * layout.view.size[1]);
    if (!keeps) pick();
    const moving = layout.find(layout.selected);
    const canMove = moving?.places.length && !moving.inFlow && !layout.isLocked();
    const place = canMove && moving.places[0];
    drag = { reference: layout.selected, place, grip, from: pointAt(event), onClick: keeps && !grip && pick };
    if (canMove) drag.lines = snapLines(layout.view, moving);
    card.setPointerCapture(event.pointerId);
  }

  function onpointermove(event) {
    if (!layout.view?.size) return;
    if (!drag?.place) {
      const under = elementUnder(event);
      return hover(under && moverOf(layout, under));
    }
    const to = pointAt(event);
    const way = new DOMPoint(to.x - drag.from.x, to.y - drag.from.y, 0, 0);
    if (!drag.by && Math.hypot(way.x, way.y) < LEAST_DRAG * pixel()) return;
    const { x, y } = toFace(drag.place).inverse().transformPoint(way);
    const distance = !event.shiftKey ? [x, y] : Math.abs(x) > Math.abs(y) ? [x, 0] : [0, y];
    const lines = event.altKey ? null : drag.lines;
    const { by, guides } = dragged(drag.place, drag.grip, distance, lines, SNAP_REACH * pixel());
    if (by.join() === drag.by?.join()) return;
    Object.assign(drag, { by, guides });
    layout.tryOut(drag.reference, () => ({ do: "place", by }));
    draw();
  }

  function onpointerup() {
    const ended = drag;
    drag = null;
    if (ended?.by?.some(Boolean)) move({ reference: ended.reference, by: ended.by });
    else if (ended?.by) layout.tryOut();
    else if (ended?.onClick) ended.onClick();
  }

  function cancel() {
    const wasDragging = Boolean(drag?.by);
    drag = null;
    if (wasDragging) layout.tryOut();
    return wasDragging;
  }

  function ondblclick(event) {
    const under = layout.view?.size && elementUnder(event);
    if (under) layout.select(under);
  }

  async function move(made) {
    moves.push(made);
    draw();
    await layout.edit(made.reference, () => {
      if (nudge === made) nudge = null;
      return { do: "place", by: made.by };
    });
    if (nudge === made) nudge = null;
    moves = moves.filter((each) => each !== made);
    draw();
  }

  function onkeydown(event) {
    const moving = layout.find(layout.selected);
    if (!ARROWS[event.key] || event.ctrlKey || event.metaKey || !moving) return;
    event.preventDefault();
    if (moving.inFlow || layout.isLocked() || (event.shiftKey && !moving.resizes)) return;
    const way = ARROWS[event.key].map((step) => step * (event.altKey ? 0.1 : 1));
    const by = event.shiftKey ? [0, 0, ...way] : [...way, 0, 0];
    const sizes = moving.places[0] ? changedBy(moving.places[0].box, unsaved()).slice(2) : [];
    if (sizes.some((size, axis) => by[axis + 2] < 0 && size + by[axis + 2] <= 0)) return;
    if (nudge?.reference !== layout.selected) return void move((nudge = { reference: layout.selected, by }));
    nudge.by = changedBy(nudge.by, by);
    draw();
  }

  const unsaved = () =>
    [...moves, drag]
      .filter((each) => each?.by && each.reference === layout.selected)
      .reduce((sum, { by }) => changedBy(sum, by), STILL);

  function outline(kind, place, by = STILL, hasGrips = false) {
    const [x, y, width, height] = changedBy(place.ink, by);
    const dot = (grip, at, part) =>
      svg("path", {
        class: part,
        "data-grip": at,
        d: `M${x + width * grip[0]} ${y + height * grip[1]}h0.001`,
      });
    // The grips in the middle of a short side would hide the box.
    const isRoomy = (grip) =>
      grip.every((share, axis) => share !== 0.5 || Math.abs([width, height][axis]) > 30 * pixel());
    return svg(
      "g",
      { class: kind, transform: `matrix(${place.toFace})` },
      ["halo", "line"].map((part) =>
        svg("path", { class: part, d: `M${x} ${y}h${width}v${height}h${-width}z` }),
      ),
      hasGrips &&
        GRIPS.map((grip, at) => isRoomy(grip) && ["grip", "grip eye"].map((part) => dot(grip, at, part))),
    );
  }

  function draw() {
    const { view } = layout;
    if (!view?.size) return;
    const [selected, styled] = [layout.find(layout.selected), layout.find(layout.styled)];
    const [first, ...copies] = selected?.places ?? [];
    const by = unsaved();
    const hasGrips = selected?.resizes && !selected.inFlow && !layout.isLocked();
    const guide = (at, axis) =>
      at !== null &&
      svg("path", { class: "guide", d: axis ? `M0 ${at}H${view.size[0]}` : `M${at} 0V${view.size[1]}` });
    const lit = !drag && hovered && hovered.id !== selected?.id && layout.byId(hovered.id)?.places[0];
    fill(
      marks,
      lit && outline("hovered", lit),
      copies.map((place) => outline("inner", place, by)),
      styled !== selected && !by.some(Boolean) && styled?.places[0] && outline("inner", styled.places[0]),
      drag?.guides?.map(guide),
      first && outline("selected", first, by, hasGrips),
    );
    const [x, y, width, height] = first ? changedBy(first.ink, by).map((n) => Math.round(n * 10) / 10) : [];
    const words = first ? t("design.placed", { name: nameOf(selected), x, y, width, height }) : "";
    if (!drag && said.textContent !== words) said.textContent = words;
  }

  function update() {
    const { view } = layout;
    card.hidden = !view?.size;
    if (card.hidden) return;
    const { picture } = (layout.draft ?? view).card;
    element.style.setProperty("--ratio", view.size[0] / view.size[1]);
    marks.setAttribute("viewBox", `0 0 ${view.size.join(" ")}`);
    card.classList.toggle("shaped", Boolean(picture?.shaped));
    image.hidden = !picture;
    if (picture && image.getAttribute("src") !== addressOf(picture)) image.src = addressOf(picture);
    draw();
  }

  return { element, update, cancel, hover, focus: () => card.focus({ preventScroll: true }) };
}

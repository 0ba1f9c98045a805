// Boxes on the card, in millimetres: what a point is on, and where a drag ends once it has snapped.

import { isGroup, withAncestors } from "./layout.js";

const SAFE_MARGIN = 3;
const GRID = 0.5;
// A box that covers this share of the card is a background, rather than one thing on it.
export const MOST_OF_CARD = 0.6;
// An element that is drawn more often than this is a pattern, which a click goes through.
const MOST_COPIES = 4;

const pen = document.createElement("canvas").getContext("2d");

export const toFace = (place) => new DOMMatrix(place.toFace);

/** A box with its left, top, width and height changed by those of `by`. */
export const changedBy = (box, by) => box.map((length, at) => length + by[at]);

function touches(element, place, point, reach) {
  const { x, y } = toFace(place).multiply(new DOMMatrix(place.turn)).inverse().transformPoint(point);
  const { fill } = element.settings;
  const isHollow = fill && !fill.gradient && ["", "none"].includes(fill.value);
  const outline = outlineOf(element, place);
  pen.lineWidth = 2 * reach + (Number(element.settings["stroke-width"]?.value) || 0);
  return pen.isPointInStroke(outline, x, y) || (!isHollow && pen.isPointInPath(outline, x, y));
}

function outlineOf({ kind, content }, { ink, lines }) {
  const [left, top, width, height] = upright(ink);
  const outline = new Path2D(lines.map((line) => `M${line}`).join(""));
  const radii = [width / 2, height / 2];
  if (kind === "shape" && ["circle", "ellipse"].includes(content))
    outline.ellipse(left + radii[0], top + radii[1], ...radii, 0, 0, 2 * Math.PI);
  else if (!lines.length) outline.rect(left, top, width, height);
  return outline;
}

export const upright = ([x, y, width, height]) => [
  Math.min(x, x + width),
  Math.min(y, y + height),
  Math.abs(width),
  Math.abs(height),
];

/** The topmost element that shows at this point. `reach` is how near is near enough. */
export function elementAt(elements, point, reach) {
  const under = elements.filter(
    (element) =>
      !isGroup(element) &&
      !element.empty &&
      element.places.some((place) => touches(element, place, point, reach)),
  );
  return under.findLast(({ places }) => places.length <= MOST_COPIES) ?? under.at(-1);
}

/** What a drag of this element moves: a small part as a whole, or else the nearest thing with a box. */
export function moverOf(layout, element) {
  const chain = withAncestors(layout, element);
  const [width, height] = layout.view.size;
  const isSmall = ({ places: [place] }) =>
    place && place.box[2] * place.box[3] < MOST_OF_CARD * width * height;
  const part = chain.findLastIndex(
    (each) => each.kind === "use" && (each.box || each.inFlow) && isSmall(each),
  );
  const around = chain.slice(Math.max(0, part)).filter(({ inFlow }) => !inFlow);
  return around.find((each) => each.box || each.kind === "path") ?? around[0];
}

/** The lines to snap to, across and down: the card's edges, middle and margin, and those of the others. */
export function snapLines(view, moving) {
  const isApart = ({ id }) => !`${id}.`.startsWith(`${moving.id}.`);
  const places = view.elements
    .filter((element) => !element.empty && element.box && element.places.length === 1 && isApart(element))
    .map(({ places }) => places[0])
    .filter(isUpright);
  return view.size.map((side, axis) => [
    ...[side / 2, 0, side, SAFE_MARGIN, side - SAFE_MARGIN],
    ...places.flatMap(({ ink, toFace }) =>
      [0, 0.5, 1].map((share) => edge(ink, axis, share) + toFace[4 + axis]),
    ),
  ]);
}

const isUpright = ({ toFace }) => toFace.slice(0, 4).join() === "1,0,0,1";

const edge = (box, axis, share) => box[axis] + box[axis + 2] * share;

/**
 * The change to a box for a drag by `distance`, and the line that it snapped to on each axis.
 * `grip` says which edge is held, across and down: 0 the first, 1 the last, 0.5 neither. Without it, all moves.
 * Without `lines`, nothing snaps.
 */
export function dragged(place, grip, distance, lines, reach) {
  const by = [0, 0, 0, 0];
  const guides = [null, null];
  for (const axis of [0, 1]) {
    const shares = grip ? [grip[axis]] : [0, 1, 0.5];
    if (shares[0] === 0.5 || !distance[axis]) continue;
    const offset = place.toFace[4 + axis];
    const edges = shares.map((share) => edge(place.ink, axis, share) + distance[axis] + offset);
    const grid = lines ? GRID : 0.1;
    let nearest = { pull: Math.round(edges[0] / grid) * grid - edges[0], gap: reach };
    for (const line of lines && isUpright(place) ? lines[axis] : [])
      for (const at of edges)
        if (Math.abs(line - at) < nearest.gap - 0.001)
          nearest = { pull: line - at, gap: Math.abs(line - at), line };
    let step = distance[axis] + nearest.pull;
    // A box is not turned inside out, though a line may run either way.
    const room = place.box[axis + 2] - GRID;
    if (grip && room >= 0) step = grip[axis] ? Math.max(step, -room) : Math.min(step, room);
    step = Math.round(step * 1000) / 1000;
    if (grip?.[axis] !== 1) by[axis] = step;
    if (grip) by[axis + 2] = grip[axis] ? step : -step;
    guides[axis] = nearest.line ?? null;
  }
  return { by, guides };
}

// What the page calls an element, and its icon.

import { fieldLabel, has, t } from "../words.js";

const ICONS = {
  text: "type",
  shape: "square",
  path: "spline",
  icon: "sparkles",
  image: "image",
  qr: "qr-code",
  group: "group",
  use: "component",
  row: "columns-2",
  stack: "rows-2",
};
export const SHAPES = {
  rect: "square",
  circle: "circle",
  ellipse: "ellipse",
  line: "minus",
  triangle: "triangle",
  diamond: "diamond",
  hexagon: "hexagon",
  octagon: "octagon",
  star: "star",
};

const isShape = ({ kind, content }) => kind === "shape" && Object.hasOwn(SHAPES, content);

export const iconOf = (element) => (isShape(element) ? SHAPES[element.content] : ICONS[element.kind]);

export const valueLabel = (name) =>
  has(`design.named.${name}`) ? t(`design.named.${name}`) : fieldLabel(name).replace(/[-_]/g, " ");

export function nameOf(element) {
  const { kind, content } = element;
  if (isShape(element)) return t(`design.shape.${content}`);
  if (kind === "use") return valueLabel(content);
  const field = /^\{\{\s*([\p{L}\d_]+)\s*(\|.*)?\}\}$/u.exec(content)?.[1];
  if (field) return fieldLabel(field).replaceAll("_", " ");
  const words = content.replace(/\{\{\s*(.*?)\s*\}\}/g, "$1");
  return (["text", "icon", "image"].includes(kind) && words) || t(`design.kind.${kind}`);
}

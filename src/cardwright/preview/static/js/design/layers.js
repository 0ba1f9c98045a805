// The list of a side's elements, the topmost first, with what reorders, copies and deletes them.

import { fill, firstClickOnly, h, icon, iconButton } from "../dom.js";
import { tellWithUndo } from "../parts/history.js";
import { MODIFIER, t } from "../words.js";
import { isGroup, parentId, withAncestors } from "./layout.js";
import { iconOf, nameOf } from "./names.js";

const position = ({ id }) => Number(id.split(".").at(-1));

export function layerList(layout, canvas) {
  const tree = h(".design-tree", { role: "tree", tabindex: 0, "aria-label": t("design.layers"), onkeydown });
  const showAll = h("input.toggle", { type: "checkbox", onchange: update });
  const tool = (shape, name, key, run) =>
    iconButton(shape, t(`design.${name}`), run, { title: `${t(`design.${name}`)} (${key})` });
  const tools = {
    raise: tool("arrow-up", "raise", t("design.key.up"), () => reorder(1)),
    lower: tool("arrow-down", "lower", t("design.key.down"), () => reorder(-1)),
    bottom: tool("arrow-down-to-line", "bottom", t("design.key.end"), () => reorder(-Infinity)),
    duplicate: firstClickOnly(tool("copy", "duplicate", `${MODIFIER} D`, duplicate)),
    remove: firstClickOnly(tool("trash-2", "delete", t("design.key.delete"), remove)),
  };
  const element = h(
    "aside.design-layers",
    {},
    h("h2", {}, t("design.layers")),
    tree,
    h("label.design-switch", {}, showAll, t("design.showHidden")),
    h("footer", {}, Object.values(tools)),
  );
  const opened = new Set();
  let [rows, revealed] = [[], null];

  const isListed = (each) =>
    showAll.checked || !each.empty || `${layout.selected?.id}.`.startsWith(`${each.id}.`);
  const childrenOf = (id) =>
    layout.view.elements.filter((each) => parentId(each.id) === id && isListed(each));

  /** In a row or a stack the first comes first. Elsewhere the last does, as it is drawn on top. */
  function listedIn(id) {
    const children = childrenOf(id);
    return children[0]?.inFlow ? children : children.reverse();
  }

  const rowsUnder = (id) =>
    listedIn(id).flatMap((each) => [each, ...(opened.has(each.id) ? rowsUnder(each.id) : [])]);

  /** The listed neighbour that is `steps` higher in the list, or the last one that way. */
  function neighbour(moving, steps) {
    const listed = listedIn(parentId(moving.id));
    return listed[Math.min(listed.length - 1, Math.max(0, listed.indexOf(moving) - steps))] ?? moving;
  }

  async function change(make) {
    if (!layout.selected || layout.isLocked()) return;
    const reference = layout.selected;
    const view = await layout.edit(reference, make);
    if (view && layout.selected === reference && layout.byId(view.id)) layout.select(layout.byId(view.id));
    return view;
  }

  const reorder = (steps) => change((moving) => ({ do: "reorder", to: position(neighbour(moving, steps)) }));

  function duplicate() {
    change(() => ({ do: "duplicate" }));
  }

  async function remove() {
    const [reference, going] = [layout.selected, layout.find(layout.selected)];
    if (!going || layout.isLocked()) return;
    if (element.querySelector("footer").contains(document.activeElement)) tree.focus();
    layout.select(null);
    if (await layout.edit(reference, () => ({ do: "delete" })))
      tellWithUndo(t("design.deleted", { name: nameOf(going) }));
  }

  function toggle(id, open = !opened.has(id)) {
    opened[open ? "add" : "delete"](id);
    update();
  }

  function onkeydown(event) {
    const current = layout.find(layout.selected);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) layout.select(rows[current ? rows.indexOf(current) + step : 0] ?? current);
    else if (!current) return;
    else if (event.key === "ArrowRight") toggle(current.id, isGroup(current));
    else if (event.key === "ArrowLeft" && opened.has(current.id)) toggle(current.id, false);
    else if (event.key === "ArrowLeft") layout.select(layout.byId(parentId(current.id)) ?? current);
    else if (event.key === "Enter") canvas.focus();
    else return;
    event.preventDefault();
  }

  /** The keys that work on the card as in the list. */
  function onShortcut(event) {
    const steps = { PageUp: 1, PageDown: -1, Home: Infinity, End: -Infinity }[event.key];
    if (!layout.selected) return;
    if (steps) reorder(steps);
    else if (["Delete", "Backspace"].includes(event.key)) remove();
    else if (event.key === "d" && (event.ctrlKey || event.metaKey)) event.repeat || duplicate();
    else return;
    event.preventDefault();
  }

  function row(each) {
    const depth = each.id.split(".").length;
    const opens = isGroup(each) && childrenOf(each.id).length > 0;
    const made = h(
      ".design-layer",
      {
        id: `layer-${each.id}`,
        role: "treeitem",
        "aria-level": depth,
        "aria-selected": String(each.id === layout.selected?.id),
        "aria-expanded": opens ? String(opened.has(each.id)) : null,
        title: each.empty ? t("design.hidden") : null,
        onclick(event) {
          if (opens && event.target.closest(".twist")) toggle(each.id);
          else layout.select(layout.byId(each.id));
        },
        onpointerenter: () => canvas.hover(each),
      },
      h("span.twist", {}, opens && icon("chevron-right")),
      icon(iconOf(each)),
      h("span.name", {}, nameOf(each)),
      each.over && !isGroup(each) && h("span.error", { title: t("design.overflows") }, icon("circle-alert")),
      each.empty && icon("eye-off"),
    );
    made.classList.toggle("absent", each.empty);
    made.style.setProperty("--depth", depth - 1);
    return made;
  }

  function update() {
    if (!layout.view) return;
    const current = layout.find(layout.selected);
    const isNew = revealed !== current?.id;
    revealed = current?.id;
    if (isNew) for (const { id } of withAncestors(layout, current).slice(1)) opened.add(id);
    rows = rowsUnder("");
    // Rows that are replaced between a press and its release would lose the click.
    const signature = JSON.stringify([
      rows.map(({ id, empty, over, content, kind }) => [id, empty, over, content, kind]),
      [...opened],
      revealed,
    ]);
    if (tree.signature !== signature) fill(tree, rows.map(row));
    tree.signature = signature;
    if (current) tree.setAttribute("aria-activedescendant", `layer-${current.id}`);
    else tree.removeAttribute("aria-activedescendant");
    if (isNew && matchMedia("(min-width: 761px)").matches)
      tree.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
    for (const each of Object.values(tools)) each.disabled = !current || layout.isLocked();
  }

  tree.addEventListener("keydown", onShortcut);
  tree.addEventListener("pointerleave", () => canvas.hover(null));
  canvas.element.addEventListener("keydown", onShortcut);
  return { element, update };
}

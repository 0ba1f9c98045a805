// The buttons that add a field, a text, a shape, an icon or a picture.

import { button, fill, firstClickOnly, h, icon, uniqueId } from "../dom.js";
import { acceptDrops, addPicture, picturePicker } from "../parts/picture-picker.js";
import { askUser } from "../parts/question.js";
import { ask } from "../server.js";
import { fieldLabel, t } from "../words.js";
import { SHAPES } from "./names.js";

const FIRST_ICONS =
  "star heart sword shield coins crown flame leaf gem zap skull sun moon droplet anchor key dice-5 hourglass flag paw-print".split(
    " ",
  );
const MOST_ICONS = 48;

/** One of the game's pictures, or a new one. Resolves to its name, or to "" if none is chosen. */
export async function choosePicture() {
  const { names } = await ask("pictures");
  return askUser(t("design.add.picture"), (answer) => [
    picturePicker(answer, t("design.picture.new")),
    h("p.design-remark", {}, t(names.length ? "design.picture.known" : "design.picture.drop")),
    names.length > 0 &&
      h(
        ".design-pictures",
        {},
        names.map((name) => button(".quiet", "image", name, () => answer(name))),
      ),
  ]);
}

async function chooseIcon() {
  const { names } = await ask("icons");
  return askUser(t("design.add.icon"), (answer) => {
    const grid = h(".design-icon-grid");
    const search = h("input", {
      type: "search",
      autofocus: true,
      placeholder: t("design.icon.search"),
      "aria-label": t("design.icon.search"),
    });
    function list() {
      const wanted = search.value.trim().toLowerCase().replaceAll(" ", "-");
      const found = wanted
        ? names.filter((name) => name.includes(wanted)).sort((a, b) => a.length - b.length)
        : FIRST_ICONS;
      const tools = found
        .slice(0, MOST_ICONS)
        .map((name) =>
          h(
            "button.tool",
            { type: "button", title: name, "aria-label": name, onclick: () => answer(name) },
            icon(name),
          ),
        );
      fill(grid, tools.length ? tools : h("p", {}, t("design.icon.none")));
    }
    search.addEventListener("input", list);
    search.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      grid.querySelector("button")?.click();
    });
    list();
    return [search, grid];
  });
}

/** A button that opens a list. `items` gives the icon, the label and the work of each line. */
function menu(shape, label, items) {
  const list = h(".design-menu", { id: uniqueId(), popover: true, role: "menu", "aria-label": label });
  const opener = button("", shape, label, () => {}, {
    popovertarget: list.id,
    "aria-haspopup": "menu",
    title: label,
  });
  list.addEventListener("beforetoggle", ({ newState }) => {
    if (newState !== "open") return;
    const line = ([shape, label, run], at) =>
      button(".quiet", shape, label, () => (list.hidePopover(), run()), { role: "menuitem", autofocus: !at });
    fill(list, items().map(line));
    const { left, bottom } = opener.getBoundingClientRect();
    list.style.inset = `${bottom + 6}px auto auto ${Math.min(left, innerWidth - 212)}px`;
  });
  list.addEventListener("keydown", (event) => {
    const next = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" }[event.key];
    if (!next) return;
    event.preventDefault();
    event.target[next]?.focus();
  });
  return [opener, list];
}

/** A picture file that is dropped on `target` is added too. */
export function addButtons(layout, target, onAdded) {
  /** In the middle of the card, and a little lower for each element that is there already. */
  function boxOf(...wanted) {
    const { size, elements } = layout.view;
    const [width, height] = wanted.map((side, axis) => Math.min(side, Math.round(size[axis] * 0.7)));
    const [x, y] = [width, height].map((side, axis) => Math.round(size[axis] - side) / 2);
    const isTaken = (top) => elements.some(({ box }) => box?.[1] === String(top));
    const top = [0, 4, 8, 12, 16].map((step) => y + step).find((at) => !isTaken(at) && at + height < size[1]);
    return [x, top ?? y, width, height].map(String);
  }

  async function add(kind, content, settings = {}) {
    const size =
      { text: [40, 10], icon: [12, 12], image: [30, 30] }[kind] ??
      (content === "line" ? [40, 0] : content === "rect" || content === "ellipse" ? [30, 16] : [20, 20]);
    const view = await layout.edit(null, () => ({
      do: "add",
      element: { [kind]: content, box: boxOf(...size), ...settings },
    }));
    if (!view) return;
    layout.select(layout.byId(view.id));
    onAdded(kind === "text" && !content.includes("{{"));
  }

  function textSettings() {
    const font = layout.view.values.some(({ name }) => name === "text_font") && { font: "{{ text_font }}" };
    return { ...font, size: "12", "min-size": "6", align: "center", valign: "middle" };
  }

  async function addField({ kind, formula, card }) {
    await add(
      kind,
      formula,
      { text: textSettings(), icon: { optional: "true" }, image: { fit: "cover" } }[kind],
    );
    if (layout.find(layout.selected)?.empty) layout.lookAt({ card });
  }

  const addShape = (shape) =>
    add(
      "shape",
      shape,
      shape === "line" ? { stroke: "#1d2129", "stroke-width": "0.4" } : { fill: "#d9a441" },
    );
  const addChosen = (kind, choose) => async () => {
    const name = await choose();
    if (name) add(kind, name);
  };
  const plain = (shape, name, run) =>
    firstClickOnly(button("", shape, t(`design.add.${name}`), run, { title: t(`design.add.${name}`) }));
  const fieldIcons = { text: "type", icon: "sparkles", image: "image" };

  acceptDrops(target, async (file) => layout.isLocked() || add("image", await addPicture(file)));
  return h(
    "fieldset.design-add",
    { "aria-label": t("design.add") },
    h("span.count", {}, t("design.add")),
    menu("braces", t("design.add.field"), () =>
      layout.view.fields.map((field) => [
        fieldIcons[field.kind],
        fieldLabel(field.name),
        () => addField(field),
      ]),
    ),
    plain("type", "text", () => add("text", t("design.newText"), textSettings())),
    menu("shapes", t("design.add.shape"), () =>
      Object.entries(SHAPES).map(([name, shape]) => [shape, t(`design.shape.${name}`), () => addShape(name)]),
    ),
    plain("sparkles", "icon", addChosen("icon", chooseIcon)),
    plain("image", "picture", addChosen("image", choosePicture)),
  );
}

// The settings of the selected element or, with none, those of the whole card.

import { button, fill, h, icon, segments, uniqueId, withCode } from "../dom.js";
import { tellWithUndo } from "../parts/history.js";
import { MODIFIER, t } from "../words.js";
import { choosePicture } from "./adding.js";
import { choice, color, flag, formulaNote, iconName, icons, number, typed } from "./controls.js";
import { iconOf, nameOf, SHAPES, valueLabel } from "./names.js";

const SIZES =
  "poker bridge standard japanese euro tarot mini mini-us mini-euro business domino jumbo square small-square large-square a7 a6".split(
    " ",
  );
// Their formula names the field that they print, so it is what the control shows.
const CONTENTS = ["text", "qr"];
const WIDE = [
  "text",
  "qr",
  "font",
  "icon",
  "image",
  "color",
  "fill",
  "stroke",
  "background",
  "align",
  "valign",
];

const labelled = (name, values) => values.map((value) => [value, t(`design.${name}.${value}`)]);
const words = (options) => typed(options, { tag: "textarea", rows: 1, read: (text) => text.trim() || null });
const fonts = (view) =>
  choice(
    view.fonts.map((name) => [name, name]),
    "Source Sans 3",
  );

function pictureName(options) {
  const name = typed(options, { read: (text) => text.trim() || null });
  const pick = button("", null, t("design.choose"), async () => {
    const chosen = await choosePicture();
    if (chosen) options.commit(chosen);
  });
  return { element: h(".design-pair", {}, name.element, pick), show: name.show };
}

const controlsFor = (view) => ({
  text: words,
  qr: words,
  font: fonts(view),
  size: number({ step: 0.5, least: 1, most: 500, placeholder: "10" }),
  "min-size": number({ step: 0.5, least: 1, most: 500 }),
  weight: choice(labelled("weight", ["300", "400", "600", "700", "900"]), "400"),
  italic: flag,
  case: choice(labelled("case", ["as-typed", "upper", "lower"]), "as-typed"),
  align: icons(
    "align",
    {
      left: "text-align-start",
      center: "text-align-center",
      right: "text-align-end",
      justify: "text-align-justify",
    },
    { "": "left", start: "left", end: "right" },
  ),
  valign: icons(
    "valign",
    { top: "arrow-up-to-line", middle: "fold-vertical", bottom: "arrow-down-to-line" },
    { "": "top" },
  ),
  color,
  fill: color,
  stroke: color,
  background: color,
  "stroke-width": number({ step: 0.1, least: 0, lengths: true }),
  radius: number({ step: 0.5, least: 0, placeholder: "0", lengths: true }),
  shape: choice(labelled("shape", Object.keys(SHAPES))),
  icon: iconName,
  image: pictureName,
  fit: choice(labelled("fit", ["contain", "cover", "stretch", "card"]), "contain"),
  rotate: number({ step: 5, least: -360, most: 360, placeholder: "0" }),
  opacity: number({ step: 0.1, least: 0, most: 1, placeholder: "1" }),
});

export function inspector(layout) {
  const body = h("fieldset");
  const element = h("aside.design-inspector", { "aria-label": t("design.settings") }, body);
  // What the controls were made for, and what brings each up to date.
  let [built, updates, shared] = [[], [], true];

  /** `read` gives the setting as it is now, and `make` the edit for a value. */
  function row(label, makeControl, { reference = null, read, make, wide = false, isContent = false }) {
    const id = uniqueId();
    const tryOut = (value) => layout.tryOut(reference, value ? (found) => make(value, found) : null);
    const write = (value) => layout.edit(reference, (found) => make(value, found));
    async function commit(value) {
      const replaces = !isContent && read()?.formula;
      const saved = await write(value);
      if (saved && replaces) tellWithUndo(t("design.replaced", { name: label }));
      return saved;
    }
    const control = makeControl({ id, label, commit, tryOut });
    const note = !isContent && formulaNote({ label, commit: write });
    updates.push(() => {
      const setting = read();
      if (!setting) return;
      control.show(isContent ? { value: setting.formula ?? setting.value } : setting);
      if (note) note.show(setting);
    });
    return h(
      `.design-setting${wide ? ".wide" : ""}`,
      {},
      h("label", { for: id }, label),
      control.element,
      note.element,
    );
  }

  function heading(reference) {
    const title = h("h2");
    updates.push(() =>
      fill(title, icon(iconOf(layout.find(reference))), h("span", {}, nameOf(layout.find(reference)))),
    );
    return title;
  }

  function remark(compute) {
    const made = h("p.design-remark");
    updates.push(() => (made.hidden = !fill(made, withCode(compute() || "")).firstChild));
    return made;
  }

  function boxRows(reference) {
    const current = () => layout.find(reference);
    const side = (name, at) =>
      row(t(`design.box.${name}`), number({ required: true }), {
        reference,
        isContent: true,
        read: () => ({ value: String(Math.round(current().places[0].ink[at] * 100) / 100) }),
        make: (value, { places }) => ({
          do: "place",
          by: [0, 1, 2, 3].map((each) => (each === at && places[0] ? value - places[0].ink[at] : 0)),
        }),
      });
    const names = ["x", "y", "width", "height"].slice(0, current().resizes ? 4 : 2);
    return [
      h(".design-box", {}, names.map(side)),
      remark(() => current().box?.some((length) => length.includes("{{")) && t("design.box.computed")),
    ];
  }

  function placeSection(reference) {
    const found = layout.find(reference);
    const isPlaced = found.places.length > 0;
    return h(
      "section",
      {},
      heading(reference),
      isPlaced && !found.inFlow && boxRows(reference),
      remark(() => (found.inFlow ? t("design.inFlow") : layout.find(reference).empty && t("design.hidden"))),
      remark(() => layout.find(reference).if && t("design.if", { test: layout.find(reference).if })),
    );
  }

  function settingsSection(reference) {
    const { settings, style, part } = layout.find(reference);
    const controls = controlsFor(layout.view);
    const scopes = [
      [true, t("design.scope.style", { style: style ?? "" })],
      [false, t("design.scope.element")],
    ];
    return h(
      "section",
      {},
      reference !== layout.selected && heading(reference),
      remark(() => layout.find(reference).over && t("design.overflows")),
      style &&
        h(
          ".design-setting.wide",
          {},
          h("label", {}, t("design.scope")),
          segments(t("design.scope"), scopes, shared, (chosen) => (shared = chosen)),
        ),
      Object.keys(settings).map((name) =>
        row(t(`design.setting.${name}`), controls[name], {
          reference,
          wide: WIDE.includes(name) && !name.endsWith("align"),
          isContent: CONTENTS.includes(name),
          read: () => layout.find(reference)?.settings[name],
          make: (value) => ({
            do: "set",
            name,
            value,
            shared: shared && !["rotate", "opacity"].includes(name),
          }),
        }),
      ),
      part && remark(() => t("design.inPart", { part })),
    );
  }

  function cardSections() {
    const outline = (key, control) =>
      row(t(`design.card.${key}`), control, {
        read() {
          const written = layout.view.outline[key] ?? "";
          const isComputed = typeof written === "string" && written.includes("{{");
          return {
            value: isComputed ? "" : [written].flat().join(" x "),
            formula: isComputed ? written : null,
          };
        },
        make: (value) => ({ do: "set", key, value }),
      });
    const named = ({ name, kind }) =>
      row(valueLabel(name), kind === "font" ? fonts(layout.view) : color, {
        wide: true,
        read: () => layout.view.values.find((each) => each.name === name),
        make: (value) => ({ do: "set", named: name, value }),
      });
    const keys = {
      move: "← ↑ → ↓",
      resize: `${t("design.key.shift")} ← ↑ → ↓`,
      fine: "Alt",
      order: `${t("design.key.up")}, ${t("design.key.down")}`,
      duplicate: `${MODIFIER} D`,
      delete: t("design.key.delete"),
    };
    return [
      h(
        "section",
        {},
        h("h2", {}, icon("rectangle-vertical"), t("design.card")),
        remark(() => t("design.start")),
        outline(
          "size",
          choice(
            SIZES.map((size) => [size, size]),
            "poker",
          ),
        ),
        outline(
          "orientation",
          choice([["", t("design.unset")], ...labelled("orientation", ["portrait", "landscape"])]),
        ),
        layout.view.values.map(named),
      ),
      h(
        "section",
        {},
        h(
          "dl",
          {},
          Object.entries(keys).map(([name, key]) => [
            h("dt", {}, t(`design.keys.${name}`)),
            h("dd", {}, h("kbd", {}, key)),
          ]),
        ),
      ),
    ];
  }

  function update() {
    const { view, selected, styled } = layout;
    if (!view) return;
    const about = selected
      ? [layout.find(selected).places.length > 0, layout.find(styled).style]
      : [view.deck, view.values.map(({ name }) => name)];
    const wanted = [selected, styled, JSON.stringify([about, view.fonts])];
    const isNew = wanted.some((part, at) => part !== built[at]);
    if (isNew) {
      [built, updates] = [wanted, []];
      fill(body, selected ? [placeSection(selected), settingsSection(styled)] : cardSections());
    }
    body.disabled = Boolean(view.readOnly);
    // A draft comes while a control is in use, and the saved values would jump back into it.
    if (isNew || !(layout.draft || layout.waiting)) for (const each of updates) each();
  }

  return { element, update, typing: () => body.querySelector("[data-typing]") };
}

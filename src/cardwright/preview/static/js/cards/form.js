// A card's form: a row for each field that it has, and a button for each that it could have.

import { button, fill, folded, h, iconButton, languageTag, notice, uniqueId, withCode } from "../dom.js";
import { showGauge } from "../parts/picture.js";
import { briefProblem } from "../parts/problems.js";
import { explained } from "../parts/toasts.js";
import { sourceLanguage, state } from "../state.js";
import { fieldLabel, has, t } from "../words.js";
import { cursorIn, setCursor } from "./cursor.js";
import { control, nameInput, roleOf } from "./inputs.js";

const ALWAYS_SHOWN = ["title", "text"];
const PLAIN_LINE = { kind: "line", options: [] };
const NEW_ID = /^new-card(-\d+)?$/;
const FIRST_INPUT = "textarea, input, select";

/** `cursor` is where the typing was, in the form that this one replaces. */
export function cardForm(edit, cursor, onInput) {
  const { fields, open, readOnly, shared } = edit.card;
  const top = {
    parts: fields,
    more: open ? PLAIN_LINE : null,
    top: true,
    shared,
    readOnly,
    focused: cursor?.names[0],
  };
  const rows = group(top, edit.values, changed);
  const general = h(".problems-here", { "aria-live": "polite" });
  const element = h(
    "fieldset.form",
    { disabled: Boolean(readOnly), lang: languageTag(sourceLanguage()) },
    general,
    rows,
  );
  const ownRows = () => [...rows.querySelectorAll(":scope > .field")];
  const [idKey, titleKey] = [edit.keyOf("id"), edit.keyOf("title")];
  let standInId = NEW_ID.test(edit.values[idKey]) ? edit.values[idKey] : null;

  function changed(values = {}) {
    const retitled = values[titleKey] !== edit.values[titleKey];
    onInput(values);
    if (retitled && values[idKey] === standInId && NEW_ID.test(edit.base[idKey]))
      followTitle(values[titleKey] ?? "");
  }

  /** A new card takes its id from its title, until the id is typed or saved. */
  function followTitle(title) {
    const input = ownRows()
      .find((row) => row.dataset.name === idKey)
      .querySelector(FIRST_INPUT);
    const stem =
      folded(title)
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-") ?? edit.base[idKey];
    const others = state.game.cards.filter(({ key }) => !edit.card.variants.includes(key));
    const taken = new Set(others.flatMap(({ key, id }) => [key, id]));
    standInId = stem;
    for (let n = 2; taken.has(standInId); n++) standInId = `${stem}-${n}`;
    input.value = standInId;
    input.dispatchEvent(new Event("input"));
  }

  return {
    element,
    focusedName: () => ownRows().find((row) => row.contains(document.activeElement))?.dataset.name,
    cursor: () => cursorIn(element),
    setCursor: (cursor) => setCursor(element, cursor),
    focus(name, { selectAll } = {}) {
      const input = (ownRows().find((row) => row.dataset.name === name) ?? rows).querySelector(FIRST_INPUT);
      input?.focus();
      if (selectAll) input?.select();
    },
    annotate(gauges, problems, refusal) {
      const names = ownRows().map((row) => row.dataset.name);
      for (const row of ownRows()) {
        const own = problems.filter((problem) => problem.field === row.dataset.name);
        const invalid = own.some((problem) => problem.severity === "error");
        showGauge(row.querySelector(":scope > .head > .gauge"), gauges[row.dataset.role]);
        fill(row.lastChild, own.map((problem) => briefProblem(problem)));
        row.querySelector(FIRST_INPUT)?.setAttribute("aria-invalid", invalid);
      }
      const rest = problems.filter((problem) => !names.includes(problem.field));
      fill(
        general,
        refusal && notice("warning", "triangle-alert", explained(refusal)),
        rest.map((problem) => briefProblem(problem)),
      );
    },
  };
}

/** A mapping. `onChange` is given a new one each time, or undefined once it is empty. */
function group(about, initial, onChange) {
  let values = initial ?? {};
  const offers = h(".offers");
  const element = h(".group", {}, offers);
  const fields = [...about.parts];
  for (const name of [...Object.keys(values), about.focused].filter(Boolean)) {
    if (!fields.some((field) => field.name === name))
      fields.push({ ...PLAIN_LINE, ...about.more, name });
  }
  const isFixed = (field) => field.required || (about.top && ALWAYS_SHOWN.includes(roleOf(field)));
  const shown = new Set(
    fields.filter(
      (field) => field.name in values || field.name === about.focused || (isFixed(field) && !about.readOnly),
    ),
  );

  function set(name, value) {
    values = { ...values, [name]: value };
    if (value === undefined) delete values[name];
    onChange(Object.keys(values).length ? values : undefined);
  }

  function row(field) {
    const [id, helpId] = [uniqueId(), uniqueId()];
    const label = fieldLabel(field.name);
    const helpKey = `help.${field.isCell ? "cell." : ""}${roleOf(field)}`;
    const help = about.top && has(helpKey) ? t(helpKey) : field.help;
    function drop() {
      shown.delete(field);
      made.remove();
      set(field.name, undefined);
      offer();
      offers.querySelector("button, input")?.focus();
    }
    const input = nested(field, values[field.name], (value) => set(field.name, value), {
      id,
      "aria-describedby": helpId,
    });
    const made = h(
      `.field.${field.kind}`,
      { "data-name": field.name, "data-role": roleOf(field) },
      h(
        ".head",
        {},
        h("label", { for: id, title: help }, label),
        h(".gauge"),
        !isFixed(field) && !about.readOnly && iconButton("x", t("form.remove", { label }), drop),
      ),
      input,
      h("p.help", { id: helpId }, withCode(help ?? "")),
      about.shared?.includes(field.name) && h("p.shared", {}, t("form.shared")),
      h(".problems-here", { "aria-live": "polite" }),
    );
    return made;
  }

  function add(field) {
    if (!fields.includes(field)) fields.push(field);
    if (!shown.has(field)) offers.before(row(field));
    shown.add(field);
    offer();
    if (field.kind === "switch") set(field.name, field.default === "true" ? "false" : "true");
    const input = [...element.children]
      .find((child) => child.dataset.name === field.name)
      .querySelector(FIRST_INPUT);
    if (field.kind === "switch") input.checked = values[field.name] === "true";
    input?.focus();
  }

  function offer() {
    if (about.readOnly) return;
    const named = (name) => add(fields.find((field) => field.name === name) ?? { ...about.more, name });
    const absent = fields.filter((field) => !shown.has(field) && !field.unknown);
    fill(
      offers,
      absent.map((field) =>
        button(".chip", "plus", fieldLabel(field.name), () => add(field), { title: field.help }),
      ),
      about.more && nameInput(t("form.other"), named),
    );
  }

  offers.before(...[...shown].map(row));
  offer();
  return element;
}

function nested(field, value, onChange, attributes) {
  if (field.kind === "group") return group(field, value, onChange);
  return field.kind === "rows"
    ? list(field.item, value, onChange)
    : control(field, value, onChange, attributes);
}

/** A list of mappings, or of lists. */
function list(item, initial, onChange) {
  const values = new Map();
  const more = button(".chip", "plus", t("form.item"), () =>
    add(undefined).querySelector(FIRST_INPUT)?.focus(),
  );
  const element = h(".items", {}, more);

  function changed() {
    const kept = [...values.values()].filter((value) => value !== undefined);
    onChange(kept.length ? kept : undefined);
  }

  function add(value) {
    const row = h(".item");
    const drop = () => {
      values.delete(row);
      row.remove();
      changed();
      more.focus();
    };
    const kind = typeof value === "string" ? PLAIN_LINE : item;
    const input = nested(
      kind,
      value,
      (next) => {
        values.set(row, next);
        changed();
      },
      { "aria-label": t("form.item") },
    );
    values.set(row, value);
    more.before(fill(row, input, iconButton("x", t("form.remove", { label: t("form.item") }), drop)));
    return row;
  }

  (initial ?? []).forEach(add);
  return element;
}

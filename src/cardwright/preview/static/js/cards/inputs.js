// The input for each kind of field. Values are text, or lists of it; an emptied input gives undefined.

import { fill, h, icon, iconButton, offer, uniqueId } from "../dom.js";
import { ask } from "../server.js";
import { t } from "../words.js";

/** The field that it gives the card: a column `Name` is the `title`. */
export const roleOf = (field) => field.role ?? field.name;

export function control(field, value, onChange, attributes) {
  const role = roleOf(field);
  const kind = field.kind === "line" && ["icon", "color", "image"].includes(role) ? role : field.kind;
  return INPUTS[kind](field, value, (next) => onChange(next.length ? next : undefined), attributes);
}

function typed(selector, attributes, value, onChange) {
  const input = h(selector, {
    autocomplete: "off",
    dir: "auto",
    ...attributes,
    oninput: () => onChange(input.value),
  });
  input.value = value ?? "";
  return input;
}

function withSuggestions(input, options, ...more) {
  const list = h(
    "datalist",
    { id: uniqueId() },
    options.map((value) => h("option", { value })),
  );
  input.setAttribute("list", list.id);
  return h(".inline", {}, input, list, more);
}

let iconNames;

const INPUTS = {
  text: (field, value, onChange, attributes) =>
    typed("textarea", { rows: roleOf(field) === "text" ? 4 : 1, ...attributes }, value, onChange),

  line: (field, value, onChange, attributes) =>
    withSuggestions(
      typed("input", { placeholder: field.default, spellcheck: "false", ...attributes }, value, onChange),
      field.options,
    ),

  number(field, value, onChange, attributes) {
    // A browser's number input hides what is no number, and drops the comma of `2,5`.
    const about = { inputmode: "decimal", placeholder: field.default, ...attributes };
    const input = typed("input", about, value, onChange);
    input.addEventListener("keydown", (event) => {
      const [step, now] = [{ ArrowUp: 1, ArrowDown: -1 }[event.key], input.value || field.default || "0"];
      if (!step || !/^-?\d{1,15}$/.test(now)) return;
      event.preventDefault();
      input.value = Math.min(field.most ?? Infinity, Math.max(field.least ?? -Infinity, Number(now) + step));
      onChange(input.value);
    });
    return input;
  },

  choice(field, value, onChange, attributes) {
    const list = h("select", { ...attributes, onchange: () => onChange(list.value) });
    const options = [...new Set(["", ...field.options, value ?? ""])];
    return offer(
      list,
      options.map((option) => [option, option || "—"]),
      value ?? "",
    );
  },

  switch: (field, value, onChange, attributes) =>
    h("input.toggle", {
      type: "checkbox",
      role: "switch",
      checked: /^(true|yes|on)$/i.test(value ?? field.default),
      onchange: (event) => onChange(String(event.target.checked)),
      ...attributes,
    }),

  fixed: (field, value) => h("pre", {}, JSON.stringify(value)),

  icon(field, value, onChange, attributes) {
    const sample = h("span.sample");
    const element = INPUTS.line(
      field,
      value,
      (name) => {
        showSample(name);
        onChange(name);
      },
      attributes,
    );
    async function showSample(name) {
      const { names } = await (iconNames ??= ask("icons"));
      const near = name.length > 1 ? names.filter((known) => known.includes(name)).slice(0, 40) : [];
      fill(
        element.querySelector("datalist"),
        near.map((known) => h("option", { value: known })),
      );
      fill(sample, names.includes(name) && icon(name));
    }
    element.append(sample);
    showSample(value ?? "");
    return element;
  },

  image(field, value, onChange, attributes) {
    const element = INPUTS.line(field, value, onChange, attributes);
    element.firstChild.addEventListener("focus", async () => {
      const { names } = await ask("pictures");
      fill(
        element.querySelector("datalist"),
        names.map((name) => h("option", { value: name })),
      );
    });
    return element;
  },

  color(field, value, onChange, attributes) {
    const pen = document.createElement("canvas").getContext("2d");
    const swatch = h("input.swatch", { type: "color", "aria-label": t("field.color") });
    function showSample(color) {
      pen.fillStyle = color;
      if (pen.fillStyle.startsWith("#")) swatch.value = pen.fillStyle;
    }
    const element = INPUTS.line(
      field,
      value,
      (color) => {
        showSample(color);
        onChange(color);
      },
      attributes,
    );
    swatch.addEventListener("input", () => onChange((element.firstChild.value = swatch.value)));
    element.append(swatch);
    showSample(value ?? "");
    return element;
  },

  words(field, value, onChange, attributes) {
    let words = value ?? [];
    const chips = h("span.contents");
    const input = nameInput(t("form.word"), (word) => set([...words, word]), attributes);
    input.addEventListener("keydown", (event) => {
      if (event.key === "Backspace" && !input.value && words.length) set(words.slice(0, -1));
    });
    function set(next) {
      words = next;
      draw();
      onChange(words);
    }
    function chip(word, at) {
      const drop = () => {
        set(words.toSpliced(at, 1));
        input.focus();
      };
      return h(
        "span.word",
        {},
        word,
        iconButton("x", t("form.remove", { label: word }), drop, { tabindex: -1 }),
      );
    }
    const draw = () => fill(chips, words.map(chip));
    const element = withSuggestions(input, field.options);
    element.className = "words-box";
    element.prepend(draw());
    return element;
  },
};

/** Hands over what was typed on Enter, on saving and on leaving, then is empty again. */
export function nameInput(label, onName, attributes = { "aria-label": label }) {
  const input = h("input.name", {
    placeholder: label,
    autocomplete: "off",
    spellcheck: "false",
    ...attributes,
  });
  function commit() {
    const name = input.value.trim();
    input.value = "";
    if (name) onName(name);
  }
  input.addEventListener("change", commit);
  input.addEventListener("blur", commit);
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || (event.key === "s" && (event.ctrlKey || event.metaKey))) commit();
  });
  return input;
}

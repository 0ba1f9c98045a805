// The inspector's controls. Each is made from `{ id, label, commit, tryOut }`, and has an `element` and `show(setting)`.

import { fill, h, icon, iconButton, offer, uniqueId } from "../dom.js";
import { ask } from "../server.js";
import { t } from "../words.js";

let iconNames;

/** A list of the icons' names, for an input's `list`. */
export function iconList() {
  const list = h("datalist", { id: uniqueId() });
  (iconNames ??= ask("icons")).then(({ names }) =>
    fill(
      list,
      names.map((value) => h("option", { value })),
    ),
  );
  return list;
}

/** What is being typed is left alone by `show`. `read` gives the value to save, or null if there is none. */
export function typed(
  { id, label, commit, tryOut },
  { tag = "input", read = (text) => text.trim(), ...attributes } = {},
) {
  const input = h(tag, { id, "aria-label": label, autocomplete: "off", spellcheck: "false", ...attributes });
  input.addEventListener("input", () => {
    input.dataset.typing = "";
    input.ariaInvalid = null;
    tryOut?.(read(input.value));
  });
  async function finish() {
    if (!("typing" in input.dataset) || input.ariaInvalid) return;
    const [text, value] = [input.value, read(input.value)];
    delete input.dataset.typing;
    if ((value !== null && (await commit(value))) || "typing" in input.dataset) return;
    // What was refused stays, to be corrected.
    input.dataset.typing = "";
    Object.assign(input, { value: text, ariaInvalid: "true" });
  }
  input.addEventListener("change", finish);
  input.addEventListener("blur", finish);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    finish();
  });
  function show({ value }) {
    if (!("typing" in input.dataset) && input.value !== value) input.value = value;
  }
  return { element: input, show };
}

/** It takes a comma as a point, and the arrows step it. `lengths` lets `50%` or `2pt` through. */
export const number =
  ({
    step = 1,
    least = -Infinity,
    most = Infinity,
    placeholder = "",
    required = false,
    lengths = false,
  } = {}) =>
  (options) => {
    function read(text) {
      const plain = text.trim().replace(",", ".");
      if (!plain) return required ? null : "";
      if (!/^-?(\d+\.?\d*|\.\d+)$/.test(plain)) return lengths ? plain : null;
      return Number(plain) >= least && Number(plain) <= most ? String(Number(plain)) : null;
    }
    const control = typed(options, { read, placeholder, inputmode: "decimal" });
    const input = control.element;
    input.addEventListener("keydown", (event) => {
      const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      const now = Number(read(input.value) || placeholder);
      if (!way || Number.isNaN(now)) return;
      event.preventDefault();
      input.value = Math.min(most, Math.max(least, Math.round((now + way * step) * 100) / 100));
      input.dispatchEvent(new Event("input"));
    });
    input.addEventListener(
      "keyup",
      ({ key }) => /^Arrow(Up|Down)/.test(key) && input.dispatchEvent(new Event("change")),
    );
    return control;
  };

/** `choices` are pairs of a value and its label. A value that is not among them is offered too. */
export const choice =
  (choices, usual = "") =>
  ({ id, commit }) => {
    const element = h("select", { id, onchange: () => commit(element.value) });
    function show({ value }) {
      const chosen = value || usual;
      offer(
        element,
        choices.some(([each]) => each === chosen) ? choices : [[chosen, chosen], ...choices],
        chosen,
      );
    }
    return { element, show };
  };

/** `choices` gives each value its icon. `same` names the values that look like one of them. */
export const icons =
  (name, choices, same) =>
  ({ label, commit }) => {
    const buttons = Object.entries(choices).map(([value, shape]) =>
      iconButton(shape, t(`design.${name}.${value}`), () => commit(value), { value }),
    );
    function show({ value }) {
      for (const each of buttons) each.ariaPressed = String(each.value === (same[value] ?? value));
    }
    return { element: h(".design-icons", { role: "group", "aria-label": label }, buttons), show };
  };

export function flag({ id, commit }) {
  const element = h("input.toggle", {
    id,
    type: "checkbox",
    onchange: () => commit(String(element.checked)),
  });
  return { element, show: ({ value }) => (element.checked = value === "true") };
}

export function color(options) {
  const read = (text) => text.trim().replace(/^(?=[\da-f]{6}$)/i, "#");
  const words = typed(options, { read });
  const swatch = h("input.swatch", {
    type: "color",
    "aria-label": t("design.pick", { name: options.label }),
  });
  swatch.addEventListener("input", () => options.tryOut((words.element.value = swatch.value)));
  swatch.addEventListener("change", () => options.commit(swatch.value));
  swatch.addEventListener("blur", () => options.tryOut(null));
  function show({ value, gradient }) {
    words.show({ value });
    words.element.placeholder = t(gradient ? "design.gradient" : "design.unset");
    swatch.classList.toggle("none", !value.startsWith("#"));
    if (/^#[\da-f]{6}/i.test(value)) swatch.value = value.slice(0, 7);
  }
  return { element: h(".design-pair", {}, swatch, words.element), show };
}

export function iconName(options) {
  const list = iconList();
  const words = typed(options, { list: list.id, read: (text) => text.trim() || null });
  return { element: h(".design-pair", {}, words.element, list), show: words.show };
}

/** Says that a setting is computed, and opens to let its formula be edited. */
export function formulaNote(options) {
  const formula = typed(
    { ...options, id: null, tryOut: null, label: t("design.formula.of", { name: options.label }) },
    { tag: "textarea", rows: 1 },
  );
  const element = h(
    "details.design-formula",
    {},
    h("summary", {}, icon("square-function"), t("design.computed")),
    formula.element,
    h("p", {}, t("design.computed.about")),
  );
  function show(setting) {
    element.hidden = !setting.formula;
    formula.show({ value: setting.formula ?? "" });
  }
  return { element, show };
}

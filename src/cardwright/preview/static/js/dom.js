// Builds elements. Strings always become text nodes, so a card's words are never read as markup.

export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

export function icon(name) {
  const element = h("span.icon", { "aria-hidden": "true" });
  element.style.setProperty("--shape", `url("/generated/icons/${encodeURIComponent(name)}.svg")`);
  return element;
}

export const button = (kind, shape, label, onclick, attributes = {}) =>
  h(
    `button${kind}`,
    { type: "button", onclick, ...attributes },
    shape && icon(shape),
    h("span.label", {}, label),
  );

export const iconButton = (shape, label, onclick, attributes = {}) =>
  h(
    "button.tool",
    { type: "button", onclick, title: label, "aria-label": label, ...attributes },
    icon(shape),
  );

/** For a button whose work must not be done twice by a double click, or by a key that is held down. */
export function firstClickOnly(element) {
  function ignoreRepeat(event) {
    if (!(event.detail > 1 || (event.repeat && event.key === "Enter"))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  for (const type of ["mousedown", "click", "keydown"]) element.addEventListener(type, ignoreRepeat, true);
  return element;
}

export function select(label, onchange) {
  return h("select", {
    "aria-label": label,
    title: label,
    onchange: (event) => onchange(event.target.value),
  });
}

/** `options` are pairs of a value and its label. An open list is left alone if they are the same. */
export function offer(element, options, chosen) {
  const signature = JSON.stringify(options);
  if (element.offered !== signature)
    fill(
      element,
      options.map(([value, label]) => h("option", { value }, label)),
    );
  element.offered = signature;
  element.value = chosen;
  return element;
}

export function segments(label, options, chosen, onchange) {
  const name = uniqueId();
  const radio = (value) =>
    h("input", { type: "radio", name, checked: value === chosen, onchange: () => onchange(value) });
  const choices = options.map(([value, text]) => h("label", {}, radio(value), h("span", {}, text)));
  return h(".segments", { role: "radiogroup", "aria-label": label }, choices);
}

export function searchBox(label, oninput) {
  const input = h("input", { type: "search", placeholder: label, "aria-label": label });
  input.addEventListener("input", () => oninput(input.value));
  return h("label.search", {}, icon("search"), input, h("kbd", { "aria-hidden": "true" }, "/"));
}

export const notice = (kind, shape, ...children) =>
  h(`.notice.${kind}`, { role: kind === "info" ? "note" : "alert" }, icon(shape), h("div", {}, children));

export const emptyState = (shape, title, ...children) =>
  h(".empty", {}, icon(shape), h("h2", {}, title), children);

export function meter(percent, attributes = {}) {
  const bar = h("span");
  bar.style.width = `${percent}%`;
  return h(".meter", attributes, bar);
}

export async function whileBusy(element, task) {
  if (element.ariaBusy === "true") return;
  element.ariaBusy = "true";
  try {
    await task();
  } finally {
    element.ariaBusy = "false";
  }
}

/** Sets the words between backticks as code. */
export const withCode = (text) =>
  text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? h("code", {}, part) : part));

/** Without case and accents, for searching. */
export const folded = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

/** A language's code, as `lang` takes it. */
export const languageTag = (code) => code.split(/[.@]/)[0].replaceAll("_", "-");

let ids = 0;
export const uniqueId = () => `e${++ids}`;

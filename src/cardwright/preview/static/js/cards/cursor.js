// Where the typing is in a card's form, so that it goes on there when the form is made again.

const INPUTS = "textarea, input, select";

function namesOf(input) {
  const row = input.parentElement.closest(".field");
  return row ? [...namesOf(row), row.dataset.name] : [];
}

/** The inputs of the field with these names: several, where it is in a list. */
const inputsOf = (form, names) =>
  [...form.querySelectorAll(INPUTS)].filter((input) => namesOf(input).join("\n") === names.join("\n"));

export function cursorIn(form) {
  const input = document.activeElement;
  if (!form.contains(input) || !input.matches(INPUTS)) return null;
  const { value, selectionStart: start, selectionEnd: end } = input;
  const names = namesOf(input);
  return { names, at: inputsOf(form, names).indexOf(input), value, start, end };
}

export function setCursor(form, { names, at, value, start, end }) {
  const input = inputsOf(form, names)[at];
  if (!input) return;
  // A tag or a field's name is in no value until it is entered.
  if (input.matches(".name")) input.value = value;
  input.focus({ preventScroll: true });
  if (start == null || input.selectionStart == null) return;
  const shift = input.value.startsWith(value.slice(0, start)) ? 0 : input.value.length - value.length;
  input.setSelectionRange(Math.max(0, start + shift), Math.max(0, end + shift));
}

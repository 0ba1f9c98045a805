// One drawing, as large as its place allows, and the gauge of a text box.

import { fill, h, meter } from "../dom.js";
import { t } from "../words.js";

export const addressOf = (picture) => `/generated/pictures/${picture.look}.svg`;

export const pictureSlot = () => h(".picture");

/** A picture is named after its look, so one that has not changed is not touched. */
export function showPicture(slot, picture, alt = "") {
  slot.classList.toggle("blank", !picture);
  if (!picture) return fill(slot);
  const image =
    slot.querySelector("img") ?? slot.appendChild(h("img", { draggable: "false", decoding: "async" }));
  if (image.getAttribute("src") !== addressOf(picture)) image.src = addressOf(picture);
  image.alt = alt;
  image.classList.toggle("shaped", picture.shaped);
  slot.style.setProperty("--ratio", picture.size[0] / picture.size[1]);
  return slot;
}

/** One that a click or Enter enlarges. */
export function enlargingSlot() {
  const slot = h(".picture", { role: "button", tabindex: 0, title: t("enlarge"), onclick: open, onkeydown });
  function open() {
    const image = slot.querySelector("img");
    if (image) enlarge(image.src, image.alt);
  }
  function onkeydown(event) {
    if (!["Enter", " "].includes(event.key) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    open();
  }
  return slot;
}

export function enlarge(src, alt) {
  const dialog = h("dialog.enlarged", {
    "aria-label": alt,
    onclick: () => dialog.close(),
    onclose: () => dialog.remove(),
  });
  document.body.append(fill(dialog, h("img", { src, alt })));
  dialog.showModal();
}

export function showGauge(element, fit) {
  if (!fit) return fill(element);
  const percent = Math.round(fit.full * 100);
  const shown = Math.min(100, percent);
  element.className = `gauge ${fit.over ? "error" : fit.full > 0.9 ? "warning" : "sound"}`;
  return fill(
    element,
    meter(shown, { role: "meter", "aria-label": t("gauge"), "aria-valuenow": shown }),
    h("span", {}, t(fit.over ? "gauge.over" : "gauge.full", { percent, size: fit.size })),
  );
}

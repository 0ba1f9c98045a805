// Chooses a picture file, by a button or by a drop, and copies it into the game.

import { button, firstClickOnly, h, whileBusy } from "../dom.js";
import { upload } from "../server.js";
import { t } from "../words.js";

/** Resolves to the picture's name in the game, such as `art/wolf.png`. */
export const addPicture = async (file) => (await upload("add-picture", file)).name;

/** A button that asks for a file. `onName` is given its name in the game. */
export function picturePicker(onName, label = t("picture.choose")) {
  const input = h("input", { type: "file", hidden: true, accept: ".png,.jpg,.jpeg,.webp,.svg" });
  const choose = firstClickOnly(button("", "image-plus", label, () => input.click()));
  input.addEventListener("change", () => {
    const [file] = input.files;
    input.value = ""; // so that the same file can be chosen again
    if (file) whileBusy(choose, async () => onName(await addPicture(file)));
  });
  return h("span.picker", {}, choose, input);
}

/** Calls `onFile(file, event)` when a file is dropped on `element`, which meanwhile has the class `dropping`. */
export function acceptDrops(element, onFile) {
  const hasFile = (event) => event.dataTransfer.types.includes("Files");
  element.addEventListener("dragover", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    element.classList.add("dropping");
  });
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    element.classList.remove("dropping");
    onFile(event.dataTransfer.files[0], event);
  });
  return element;
}

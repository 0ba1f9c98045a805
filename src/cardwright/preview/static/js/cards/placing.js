// Gives the open card a picture, and places it within its box: by dragging, by keys or by a slider.

import { button, h } from "../dom.js";
import { acceptDrops, addPicture, picturePicker } from "../parts/picture-picker.js";
import { Refusal } from "../server.js";
import { t } from "../words.js";

const USUAL = { image_x: 50, image_y: 50, image_zoom: 100 };
const UNPLACED = { image_x: null, image_y: null, image_zoom: null };
const MOST_ZOOM = 400;
// The picture goes the way of the arrow, so the part that shows goes the other way.
const KEYS = {
  ArrowLeft: ["image_x", 1],
  ArrowRight: ["image_x", -1],
  ArrowUp: ["image_y", 1],
  ArrowDown: ["image_y", -1],
  "+": ["image_zoom", 2],
  "=": ["image_zoom", 2],
  "-": ["image_zoom", -2],
};

/** `stand` holds the card's drawing. `onSet(fields, edit)` changes the card, as typing would. */
export function picturePlacing(stand, onSet) {
  let edit = null;
  // How far the picture can move, in shares of the card's sides. Null if the layout does not place it.
  let travel = null;
  let side = "front";
  let drag = null;
  let pickedFor = null;

  function valueOf(name) {
    const value = Number.parseFloat(edit.values[edit.keyOf(name)]);
    return Number.isFinite(value) ? value : USUAL[name];
  }

  function place(values) {
    const written = Object.entries(values).map(([name, value]) => {
      const [least, most] = name === "image_zoom" ? [100, MOST_ZOOM] : [0, 100];
      const within = Math.round(Math.min(most, Math.max(least, value)));
      return [name, within === USUAL[name] ? null : String(within)];
    });
    onSet(Object.fromEntries(written), edit);
  }

  async function drop(file) {
    const about = edit;
    if (about?.card.readOnly) throw new Refusal({ code: about.card.readOnly, message: about.card.file });
    if (about) onSet({ ...UNPLACED, image: await addPicture(file) }, about);
  }

  const picker = picturePicker((image) => onSet({ ...UNPLACED, image }, pickedFor));
  picker.addEventListener("change", () => (pickedFor = edit));
  const zoom = h("input.size", { type: "range", min: 100, max: MOST_ZOOM, step: 5 });
  zoom.ariaLabel = zoom.title = t("picture.zoom");
  zoom.addEventListener("input", () => place({ image_zoom: zoom.valueAsNumber }));
  const centre = button(".quiet", null, t("picture.centre"), () => onSet(UNPLACED, edit));
  const help = h("p.how");
  const element = h(".placing", { hidden: true }, h(".row", {}, picker, zoom, centre), help);
  const canMove = () => Boolean(edit && travel && side === "front" && !edit.card.readOnly);

  acceptDrops(stand, drop);
  stand.addEventListener("pointerdown", (event) => {
    const image = stand.querySelector("img");
    if (!canMove() || event.button || !image) return;
    stand.setPointerCapture(event.pointerId);
    const { width, height } = image.getBoundingClientRect();
    drag = { from: event, x: valueOf("image_x"), y: valueOf("image_y"), width, height };
  });
  stand.addEventListener("pointermove", (event) => {
    if (!drag || !canMove()) return;
    const percent = (pixels, whole) => (Math.abs(whole) < 1 ? 0 : (100 * pixels) / whole);
    place({
      image_x: drag.x + percent(event.clientX - drag.from.clientX, travel[0] * drag.width),
      image_y: drag.y + percent(event.clientY - drag.from.clientY, travel[1] * drag.height),
    });
  });
  stand.addEventListener("lostpointercapture", () => (drag = null));
  stand.addEventListener("keydown", (event) => {
    if (!canMove() || !KEYS[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const [name, step] = KEYS[event.key];
    place({ [name]: valueOf(name) + step * (event.shiftKey && name !== "image_zoom" ? 1 : 5) });
  });

  function draw() {
    const takesPicture = edit?.card.fields.some((field) => field.role === "image");
    element.hidden = !takesPicture || Boolean(edit.card.readOnly);
    zoom.hidden = centre.hidden = !canMove();
    stand.classList.toggle("movable", canMove());
    stand.tabIndex = canMove() ? 0 : -1;
    stand.role = canMove() ? "application" : null;
    help.textContent = t(canMove() ? "picture.move" : "picture.drop");
    stand.ariaLabel = canMove() ? help.textContent : null;
    if (edit) zoom.value = valueOf("image_zoom");
  }

  return {
    element,
    drop,
    /** Without `measured`, the same card keeps its travel. */
    show(about, measured = about === edit ? travel : null) {
      [edit, travel] = [about, measured];
      draw();
    },
    turn(to) {
      side = to;
      draw();
    },
  };
}

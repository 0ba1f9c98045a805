// The large picture beside the form.

import { button, fill, h, withCode } from "../dom.js";
import { pictureSlot, showPicture } from "../parts/picture.js";
import { t } from "../words.js";
import { picturePlacing } from "./placing.js";

/** `onSet` is given the fields that a new picture, or its placing, changes. */
export function proofPane(onSet) {
  let shownKey = null;
  let faces = null;
  let side = "front";
  const [slot, fault, size] = [pictureSlot(), h(".fault"), h("span")];
  const flip = button(".quiet", "refresh-cw", t("sides.flip"), () => {
    side = side === "front" ? "back" : "front";
    draw();
  });
  const stand = h(".stand", {}, slot, fault);
  const placing = picturePlacing(stand, onSet);

  function draw() {
    if (!faces?.back) side = "front";
    showPicture(slot, faces?.[side], t(`sides.${side}`));
    placing.turn(side);
    flip.hidden = !faces?.back;
    fill(size, faces?.front && t("millimetres", { width: faces.front.mm[0], height: faces.front.mm[1] }));
  }

  return {
    element: h(".proof", {}, stand, h(".row", {}, size, flip), placing.element),
    place: placing.show,
    drop: placing.drop,
    /** Without `drawn`, the card's last good picture stays, under its error. */
    show(key, drawn, problems) {
      faces = drawn ?? (key === shownKey ? faces : null);
      shownKey = key;
      const stale = !drawn || Boolean(drawn.stale);
      const error = problems.find((problem) => problem.severity === "error");
      stand.classList.toggle("stale", stale);
      fill(fault, stale && error && h("p", { lang: "en" }, withCode(error.message)));
      draw();
    },
  };
}

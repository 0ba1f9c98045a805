// The Board view.

import { fill, h, segments } from "./dom.js";
import { pictureSlot, showPicture } from "./parts/picture.js";
import { ask, latest } from "./server.js";
import { keep, kept, on, state } from "./state.js";
import { t } from "./words.js";

export function boardView() {
  const [slot, size] = [pictureSlot(), h("span.count")];
  const chooser = h("div");
  // The board that was asked for, the one in the slot, and the choice on offer.
  let [chosen, shown, offered] = [kept.board ?? "", null, ""];
  const table = h(".table", { tabindex: 0, "aria-label": t("view.board") }, slot);
  const zoom = (times) => table.style.setProperty("--zoom", times);
  const zooms = segments(
    t("zoom"),
    [
      [1, t("zoom.fit")],
      [2, "2×"],
      [4, "4×"],
    ],
    1,
    zoom,
  );
  const element = h("section.view", {}, h(".toolbar", {}, chooser, size, h(".spring"), zooms), table);

  function offer(ids, id) {
    if (offered === ids.join()) return;
    offered = ids.join();
    const options = ids.map((each) => [each, each === "board" ? t("view.board") : each.slice("board-".length)]);
    fill(chooser, ids.length > 1 && segments(t("view.board"), options, id, choose));
    chooser.hidden = ids.length < 2;
  }

  function choose(id) {
    chosen = id;
    keep({ board: id });
    show();
  }

  const show = latest(async () => {
    if (element.hidden) return;
    const asked = chosen;
    const { picture, stale, id, ids } = await ask("board", { language: state.language, id: asked });
    if (asked !== chosen) return;
    if (ids) offer(ids, id);
    if (id !== shown) {
      fill(slot);
      fill(size);
    }
    shown = id;
    slot.classList.toggle("stale", stale);
    if (!picture || (stale && slot.firstChild)) return;
    showPicture(slot, picture, t("view.board"));
    fill(size, t("millimetres", { width: picture.mm[0], height: picture.mm[1] }));
  });

  on("game", show);
  return { element, show };
}

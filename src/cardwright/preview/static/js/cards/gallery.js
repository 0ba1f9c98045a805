// The grid of cards. Only those in sight are drawn, and drawn again when a file changes.

import { fill, h, icon, withCode } from "../dom.js";
import { listbox } from "../parts/listbox.js";
import { pictureSlot, showPicture } from "../parts/picture.js";
import { SHAPES } from "../parts/problems.js";
import { CAPTION, PADDING } from "../parts/tile.js";
import { ask, latest } from "../server.js";
import { on, preferences, state } from "../state.js";
import { t } from "../words.js";
import { problemsOf } from "./filters.js";

export function gallery(isUnsaved, onChoose) {
  const faces = new Map();
  let fresh = new Set();
  let inSight = [];
  let ratio = null;

  const sides = () => (preferences.sides === "both" ? ["front", "back"] : [preferences.sides]);

  const draw = latest(async () => {
    const asked = fresh;
    const keys = inSight.map((card) => card.key).filter((key) => !asked.has(key));
    if (!keys.length) return;
    const drawn = await ask("faces", { keys, language: state.language, guides: preferences.guides });
    for (const key of keys) asked.add(key);
    for (const [key, both] of Object.entries(drawn)) faces.set(key, both);
    const ratios = Object.values(drawn).flatMap(({ front }) =>
      front ? [front.size[0] / front.size[1]] : [],
    );
    // Rows are as tall as the tallest card seen so far needs.
    const tallest = Math.max(0.4, Math.min(ratio ?? 2, ...ratios));
    if (ratios.length && (ratio === null || tallest < ratio - 0.03)) {
      ratio = tallest;
      grid.reshape();
    } else grid.refresh();
  });

  function measure(width) {
    const wanted = Math.min(preferences.size, innerWidth < 600 ? 140 : Infinity);
    const columns = Math.max(1, Math.floor(width / (wanted * sides().length + PADDING)));
    const each = (width / columns - PADDING) / sides().length;
    return { columns, height: Math.round(each / (ratio ?? 5 / 7)) + PADDING + CAPTION };
  }

  const create = () =>
    h(".tile", {}, h(".sides", {}, pictureSlot(), pictureSlot()), h(".caption"), h(".fault"));

  function update(cell, card) {
    const [pictures, caption, fault] = cell.children;
    const drawn = faces.get(card.key);
    [...pictures.children].forEach((slot, at) => {
      const side = sides()[at];
      slot.hidden = !side;
      slot.dataset.missing = drawn && !drawn[side] && !drawn.stale ? t("sides.none") : "";
      showPicture(slot, drawn?.[side]);
    });
    const problems = problemsOf(card.key);
    const stale = card.broken || Boolean(drawn?.stale);
    cell.dataset.key = card.key;
    cell.classList.toggle("stale", stale);
    fill(
      fault,
      stale && problems[0]?.severity === "error" && h("p", { lang: "en" }, withCode(problems[0].message)),
    );
    fill(
      caption,
      isUnsaved(card.key) && h("span.dot", { role: "img", title: t("unsaved"), "aria-label": t("unsaved") }),
      h("span.name", { dir: "auto" }, card.title || card.key),
      card.copies !== 1 && h("span.copies", {}, `×${card.copies}`),
      problems.length > 0 && badge(problems),
    );
  }

  const grid = listbox({ label: t("view.cards"), measure, create, update, onChoose, onSight });

  function onSight(cards) {
    inSight = cards;
    if (cards.some((card) => !fresh.has(card.key))) draw();
  }

  on("game", () => (fresh = new Set()));
  on("preferences", (changes) => {
    if ("guides" in changes) fresh = new Set();
    grid.reshape();
  });
  return grid;
}

function badge(problems) {
  const { severity } = problems[0];
  const title = problems.map((problem) => problem.message).join("\n");
  return h(`span.badge.${severity}`, { title }, icon(SHAPES[severity]), String(problems.length));
}

// The Print view: every page of every PDF in the box.

import { fill, h, icon, notice, offer, select, whileBusy } from "./dom.js";
import { downloadButton } from "./parts/download.js";
import { listbox } from "./parts/listbox.js";
import { addressOf, enlarge, pictureSlot, showPicture } from "./parts/picture.js";
import { CAPTION, PADDING } from "./parts/tile.js";
import { explained } from "./parts/toasts.js";
import { ask, latest } from "./server.js";
import { keep, kept, on, prefer, preferences, printing } from "./state.js";
import { has, t } from "./words.js";

const named = (kind, name) => (has(`${kind}.${name}`) ? t(`${kind}.${name}`) : name.replace(/\.pdf$/, ""));

export function printView() {
  let files = [];
  // The choices that `files` were drawn for, unless an error kept them from being whole.
  let wholeFor = null;
  let chosen = kept.pdf ?? "cards.pdf";
  const choices = ["paper", "sheet", "ink"].map((kind) => [
    kind,
    select(t(kind), (value) => {
      prefer({ [kind]: value });
      show();
    }),
  ]);
  const [list, advice, notices] = [h(".files"), h("span.count"), h(".notices")];
  const file = () => files.find(({ name }) => name === chosen) ?? files[0];

  const pages = listbox({
    label: t("view.print"),
    measure(width) {
      const [across, down] = file()?.pages[0].size ?? [1, 1];
      const fitting = Math.max(1, Math.floor(width / (across > down ? 440 : 320)));
      // A front and its back stay side by side.
      const paired = file()?.twoSided && fitting > 1 ? fitting - (fitting % 2) : fitting;
      const columns = Math.min(paired, Math.max(file()?.pages.length ?? 1, across > down ? 1 : 2));
      const height = Math.round(((width / columns - PADDING) * down) / across) + PADDING + CAPTION;
      return { columns, height: Math.min(height, Math.max(360, pages.element.clientHeight - 24)) };
    },
    create: () => h(".tile.page", {}, h(".sides", {}, pictureSlot()), h(".caption")),
    update(cell, page) {
      const side = file().twoSided && ` · ${t(page.key % 2 ? "sides.back" : "sides.front")}`;
      showPicture(cell.firstChild.firstChild, page);
      fill(cell.lastChild, t("page", { n: page.key + 1 }), side);
    },
    onChoose(page, how) {
      pages.choose(page.key);
      if (how !== "move") enlarge(addressOf(page), t("page", { n: page.key + 1 }));
    },
  });
  const download = downloadButton(".compact", t("download.this"), () => file()?.name ?? chosen);
  const selects = choices.map(([, element]) => element);
  const toolbar = h(".toolbar", {}, selects, advice, h(".spring"), download);
  const element = h(
    "section.view.print",
    {},
    toolbar,
    notices,
    h(".split", {}, list, h(".gallery", {}, pages.element)),
  );

  function choose(name) {
    chosen = name;
    keep({ pdf: name });
    draw();
    pages.element.scrollTop = 0;
    list.querySelector("[aria-pressed=true]").focus();
  }

  function draw() {
    const count = (n) => (wholeFor ? t("count.sheets", { n }) : t("print.incomplete"));
    const entry = ({ name, sheets }) =>
      h(
        "button",
        { type: "button", "aria-pressed": String(name === file().name), onclick: () => choose(name) },
        icon("file-text"),
        h("span", {}, named("file", name), h("small", {}, count(sheets))),
      );
    fill(list, files.map(entry));
    const sides = file()?.twoSided ? (file().shortEdge ? "short" : "long") : "one";
    fill(advice, file() && t(`print.${sides}`));
    pages.setItems(file()?.pages.map((page, key) => ({ ...page, key })) ?? []);
    pages.reshape();
  }

  const show = latest(async () => {
    if (element.hidden) return;
    await whileBusy(element, async () => {
      const asked = printing();
      const answer = await ask("sheets", asked);
      for (const [kind, element] of choices) {
        const options = answer[kind].map((name) => [name, named(kind, name)]);
        offer(element, options, preferences[kind]);
      }
      const keepsLast = !answer.whole && wholeFor === JSON.stringify(asked);
      if (!keepsLast) [files, wholeFor] = [answer.files, answer.whole ? JSON.stringify(asked) : null];
      const warning = answer.refusal
        ? explained(answer.refusal)
        : !answer.whole && t(keepsLast ? "print.outdated" : "print.partial");
      fill(notices, warning && notice("warning", "triangle-alert", warning));
      pages.element.classList.toggle("stale", !answer.whole);
      draw();
    });
  });

  on("game", show);
  return { element, show };
}

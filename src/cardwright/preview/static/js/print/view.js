// The Print view: what to print and how, every page of every PDF, and the steps to follow.

import { button, fill, h, icon, notice, offer, select, whileBusy } from "../dom.js";
import { download, downloadButton } from "../parts/download.js";
import { listbox } from "../parts/listbox.js";
import { addressOf, enlarge, pictureSlot, showPicture } from "../parts/picture.js";
import { CAPTION, PADDING } from "../parts/tile.js";
import { explained } from "../parts/toasts.js";
import { ask, latest } from "../server.js";
import { keep, kept, on, prefer } from "../state.js";
import { has, pageLanguage, t } from "../words.js";
import { changeEdition, changeRun, edition, printing, run } from "./choices.js";
import { calibrate, exportGame } from "./dialogs.js";
import { cardPicker, wordsOnOffer } from "./picker.js";
import { stepsPanel } from "./steps.js";

const named = (kind, name) => (has(`${kind}.${name}`) ? t(`${kind}.${name}`) : name.replace(/\.pdf$/, ""));
const sameWords = (a, b) => String(a.map((word) => word.toLowerCase()).sort()) === String(b.toSorted());

/** A value that is out of range is explained by the browser, and not used. */
function numberField(label, limits, onChange) {
  const input = h("input", { type: "number", min: 0, placeholder: "0", ...limits });
  input.addEventListener("input", () => input.reportValidity() && onChange(Number(input.value)));
  const set = (value) => document.activeElement === input || (input.value = value);
  input.addEventListener("blur", () => input.checkValidity() || (input.value = input.used));
  return { element: h("label.number", {}, label, input), set: (value) => set((input.used = value)) };
}

export function printView() {
  let answer = null;
  let files = [];
  // The choices that `files` were drawn for, unless an error kept them from being whole.
  let wholeFor = null;
  let chosen = kept.pdf ?? "cards.pdf";
  const file = () => files.find(({ name }) => name === chosen) ?? files[0];
  const shownAfter = (change) => (value) => {
    change(value);
    show();
  };

  const lists = ["paper", "sheet", "ink", "marks", "dpi"].map((kind) => [
    kind,
    select(t(kind), shownAfter((value) => prefer({ [kind]: value }))),
  ]);
  const bleed = numberField(t("print.bleed"), { max: 10, step: "any" }, shownAfter((mm) => prefer({ bleed: String(mm) })));
  const blanks = numberField(
    t("print.blanks"),
    { max: 1000 },
    shownAfter((count) => changeEdition({ blanks: count })),
  );
  const radios = ["all", "some", "changed"].map((what) =>
    h("input", { type: "radio", name: "print-what", value: what, onchange: shownAfter(() => changeRun({ what })) }),
  );
  const pickers = {
    reprint: cardPicker(t("print.reprint"), () => run().reprint, shownAfter((reprint) => changeRun({ reprint }))),
    without: cardPicker(t("print.without"), () => edition().without, shownAfter((without) => changeEdition({ without }))),
    only: cardPicker(t("print.only"), () => edition().only, shownAfter((only) => changeEdition({ only }))),
  };
  const [list, notices] = [h(".files"), h(".notices")];
  const steps = stepsPanel((name) => named("file", name), () => show());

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
  const calibrating = button("", "crosshair", t("calibrate"), () => calibrate(answer.offset ?? [0, 0], show));
  const exporting = button("", "share", t("export"), () => answer && exportGame(answer.targets));
  const oneFile = downloadButton(".compact", t("download.this"), () => download(printing(), file().name));
  const reprint = downloadButton(".primary", t("download.reprint"), () => download(printing()));
  const what = radios.map((radio) => h("label", {}, radio, t(`print.${radio.value}`)));
  const { dpi, ...selects } = Object.fromEntries(lists);
  const element = h(
    "section.view.print",
    {},
    h(".toolbar", {}, Object.values(selects), bleed.element, calibrating, h(".spring"), exporting, oneFile),
    notices,
    h(
      ".split",
      {},
      h(
        ".print-choices",
        {},
        h(".what", { role: "radiogroup", "aria-label": t("print.what") }, what),
        pickers.reprint.element,
        reprint,
        pickers.without.element,
        pickers.only.element,
        blanks.element,
        dpi,
        list,
      ),
      h(".gallery", {}, pages.element),
      steps.element,
    ),
  );

  function choose(name) {
    chosen = name;
    keep({ pdf: name });
    drawFiles();
    pages.element.scrollTop = 0;
    list.querySelector("[aria-pressed=true]").focus();
  }

  function drawFiles() {
    const about = ({ sheets, unchanged }) =>
      !wholeFor ? t("print.incomplete") : unchanged ? t("print.unchanged") : t("count.sheets", { n: sheets });
    const entry = (pdf) =>
      h(
        "button",
        { type: "button", "aria-pressed": String(pdf === file()), onclick: () => choose(pdf.name) },
        icon("file-text"),
        h("span", {}, named("file", pdf.name), h("small", {}, about(pdf))),
      );
    fill(list, files.map(entry));
    oneFile.disabled = !files.length;
    reprint.disabled = files.every((pdf) => pdf.unchanged);
    pages.setItems(file()?.pages.map((page, key) => ({ ...page, key })) ?? []);
    pages.reshape();
  }

  function drawChoices() {
    const now = printing();
    for (const [kind, element] of lists) {
      const options = answer[kind].map((name) => [name, named(kind, name)]);
      offer(element, options, now[kind]);
    }
    bleed.set(now.bleed);
    blanks.set(now.blanks);
    for (const radio of radios) radio.checked = radio.value === run().what;
    const groups = wordsOnOffer(answer.sets ?? []);
    for (const picker of Object.values(pickers)) picker.update(groups);
    pickers.reprint.element.hidden = run().what !== "some";
    reprint.hidden = run().what === "all";
    calibrating.hidden = !/^(duplex|manual)/.test(now.sheet);
  }

  /** A reprint in another ink, or of another edition, would seem to change cards that did not. */
  function otherEdition({ ink, cards }) {
    const { only, without, ink: then } = answer.kept;
    if (!Array.isArray(only) || !Array.isArray(without) || !answer.ink.includes(then)) return null;
    if (ink === then && sameWords(cards.only, only) && sameWords(cards.without, without)) return null;
    const adopt = shownAfter(() => {
      prefer({ ink: then });
      changeEdition({ only, without });
    });
    return notice("warning", "triangle-alert", t("print.other"), " ", button(".link", null, t("print.same"), adopt));
  }

  const show = latest(async () => {
    if (element.hidden) return;
    await whileBusy(element, async () => {
      const [asked, { what }] = [printing(), run()];
      answer = await ask("sheets", { ...asked, speaking: pageLanguage });
      const lacks =
        (what === "some" && !asked.cards.reprint.length && t("print.pick")) ||
        (what === "changed" && answer.kept === null && t("refusal.never-printed"));
      if (lacks) answer = { ...answer, files: [], steps: [], whole: false };
      const keepsLast = !answer.whole && !lacks && wholeFor === JSON.stringify(asked);
      if (!keepsLast) [files, wholeFor] = [answer.files, answer.whole ? JSON.stringify(asked) : null];
      const warning = answer.refusal
        ? explained(answer.refusal)
        : !answer.whole && t(keepsLast ? "print.outdated" : "print.partial");
      fill(
        notices,
        lacks ? notice("info", "info", lacks) : warning && notice("warning", "triangle-alert", warning),
        asked.changed && answer.kept && otherEdition(asked),
      );
      pages.element.classList.toggle("stale", !answer.whole);
      drawChoices();
      drawFiles();
      steps.update(answer);
    });
  });

  on("game", show);
  return { element, show };
}

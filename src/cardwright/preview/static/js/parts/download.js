// Builds the PDFs, as `cardwright build` does, and downloads one of them or an archive of all.

import { button, firstClickOnly, h, whileBusy } from "../dom.js";
import { addDownload, printing } from "../print/choices.js";
import { ask, Refusal } from "../server.js";
import { announce, state } from "../state.js";
import { t } from "../words.js";
import { askUser } from "./question.js";
import { tell } from "./toasts.js";
import { hasUnsaved, saveAll } from "./unsaved.js";

export const saveAs = (href, name) => h("a", { href, download: name }).click();

export function downloadButton(kind, label, task) {
  const element = button(kind, "download", label, () => whileBusy(element, task), { title: label });
  return firstClickOnly(element);
}

/** Asks first if there are unsaved changes. */
export async function mayDownload() {
  if (!hasUnsaved()) return true;
  const answer = await askUser(t("download.unsaved"), () => h("p", {}, t("download.unsaved.about")), [
    ["without", t("download.without")],
    ["save", t("download.save")],
  ]);
  if (answer === "save" && !(await saveAll())) throw new Refusal({ code: "unsaved" });
  return Boolean(answer);
}

/** The whole game. If the Cards view is showing only some cards, it offers those too. */
export async function downloadGame() {
  const shown = (/^(#cards|#?$)/.test(location.hash) && state.shown) || [];
  let what = "all";
  if (shown.length && shown.length < state.game.cards.length) {
    what = await askUser(t("download.filtered"), () => null, [
      ["some", t("download.shown", { n: shown.length })],
      ["all", t("print.all")],
    ]);
  }
  if (what) await download(printing({ what, reprint: shown.map((card) => `id:${card.key}`) }));
}

export async function download(choices, file = "all.zip") {
  if (!(await mayDownload())) return;
  const { files, id, stem, cards, leftOut } = await ask("build", choices);
  if (!(file in files)) return tell(t("download.nothing"));
  const name = file === "all.zip" ? `${stem}.zip` : `${stem}-${file}`;
  saveAs(files[file], name);
  addDownload({ id, file, name, language: choices.language });
  announce("download");
  const said = [
    t(file === "all.zip" ? "download.archive" : "download.done", { n: cards }),
    leftOut && t("download.leftOut", { n: leftOut }),
    hasUnsaved() && t("download.lacks"),
  ];
  tell(said.filter(Boolean).join(" "), { label: t("print.steps"), run: () => (location.hash = "print") });
}

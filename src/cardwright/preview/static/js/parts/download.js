// Builds the PDFs, as `cardwright build` does, and downloads one.

import { button, h, whileBusy } from "../dom.js";
import { ask, Refusal } from "../server.js";
import { printing, state } from "../state.js";
import { t } from "../words.js";
import { askUser } from "./question.js";
import { tell } from "./toasts.js";
import { hasUnsaved, saveAll } from "./unsaved.js";

export function downloadButton(kind, label, wanted) {
  const element = button(kind, "download", label, () => whileBusy(element, () => download(wanted())), {
    title: label,
  });
  return element;
}

async function download(wanted) {
  // The choices may change during the build, and the file is named for those that it was built with.
  const choices = printing();
  if (hasUnsaved()) {
    const answer = await askUser(t("download.unsaved"), () => h("p", {}, t("download.unsaved.about")), [
      ["without", t("download.without")],
      ["save", t("download.save")],
    ]);
    if (!answer) return;
    if (answer === "save" && !(await saveAll())) throw new Refusal({ code: "unsaved" });
  }
  const { files } = await ask("build", choices);
  // Paper that is turned by hand has its fronts and backs in two files.
  const stem = wanted.replace(".pdf", "");
  const names = wanted in files ? [wanted] : Object.keys(files).filter((name) => name.startsWith(stem));
  const game = state.game.name.replace(/\.\w+$/, "");
  for (const name of names)
    h("a", { href: files[name], download: `${game}-${choices.language}-${name}` }).click();
  tell(t(names.length ? (hasUnsaved() ? "download.done.without" : "download.done") : "download.nothing"));
}

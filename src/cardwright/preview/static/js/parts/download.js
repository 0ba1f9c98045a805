// Builds the PDFs, as `cardwright build` does, and downloads one.

import { button, h, whileBusy } from "../dom.js";
import { ask } from "../server.js";
import { printing, state } from "../state.js";
import { t } from "../words.js";
import { tell } from "./toasts.js";

export function downloadButton(kind, label, wanted) {
  const element = button(kind, "download", label, () => whileBusy(element, () => download(wanted())), {
    title: label,
  });
  return element;
}

async function download(wanted) {
  const { files } = await ask("build", printing());
  // Paper that is turned by hand has its fronts and backs in two files.
  const stem = wanted.replace(".pdf", "");
  const names = wanted in files ? [wanted] : Object.keys(files).filter((name) => name.startsWith(stem));
  const game = state.game.name.replace(/\.\w+$/, "");
  for (const name of names)
    h("a", { href: files[name], download: `${game}-${state.language}-${name}` }).click();
  tell(t(names.length ? "download.done" : "download.nothing"));
}

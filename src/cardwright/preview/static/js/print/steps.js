// The steps of printing, as the server words them, and the button that records a finished print.

import { button, fill, firstClickOnly, h, whileBusy, withCode } from "../dom.js";
import { addressOf } from "../parts/picture.js";
import { tell } from "../parts/toasts.js";
import { ask } from "../server.js";
import { on } from "../state.js";
import { pageLanguage, t } from "../words.js";
import { changeRun, downloads, printing } from "./choices.js";

/** `fileLabel` names a PDF. `onKept` is called once a print is recorded. */
export function stepsPanel(fileLabel, onKept) {
  let kept = null;
  const [list, about] = [h("ol"), h("div")];
  const printed = firstClickOnly(button("", "check", t("printed"), () => whileBusy(printed, record)));
  const element = h(
    "aside.steps",
    { "aria-label": t("print.steps") },
    h(".scrolling", { tabindex: 0 }, h("h2", {}, t("print.steps")), list),
    h("footer", {}, printed, about),
  );

  // What was printed is what was downloaded, even if the game has changed since.
  async function record() {
    const made = downloads().length ? downloads() : [{ ...(await ask("build", printing())), file: "all.zip" }];
    const files = Object.fromEntries(made.map(({ file, id }) => [file, id]));
    try {
      tell(t("printed.done", await ask("printed", { files })));
      changeRun({ downloads: [] });
    } catch (error) {
      if (error.code === "forgotten-download") changeRun({ downloads: [] });
      throw error;
    } finally {
      describe();
      await onKept();
    }
  }

  function describe() {
    const style = { dateStyle: "medium", timeStyle: "short" };
    const date = kept && new Date(kept.time * 1000).toLocaleString(pageLanguage, style);
    const names = downloads().map(({ name }) => `\`${name}\``).join(", ");
    const lines = [
      names ? t("printed.download", { names }) : t("printed.shown"),
      kept && t("printed.last", { date, file: kept.file }),
    ];
    fill(about, lines.map((line) => line && h("p", {}, withCode(line))));
  }

  const item = ({ text, drawing, file, cards }) =>
    h(
      "li",
      {},
      drawing ? h("img", { src: addressOf(drawing), alt: "" }) : h("span"),
      h(
        "div",
        {},
        file && h("b", {}, fileLabel(file)),
        h("p", {}, text.charAt(0).toUpperCase() + text.slice(1)),
        cards.length && h("ul", {}, cards.map((card) => h("li", {}, card))),
      ),
    );

  on("download", describe);
  return {
    element,
    update(answer) {
      kept = answer.kept;
      printed.disabled = !answer.whole && !downloads().length;
      // What a reprint adds and takes out comes first.
      const steps = answer.steps.toSorted((a, b) => Boolean(b.cards.length) - Boolean(a.cards.length));
      fill(list, steps.map(item));
      describe();
    },
  };
}

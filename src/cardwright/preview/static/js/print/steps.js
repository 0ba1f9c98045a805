// The steps of printing, as the server words them, and the button that records a finished print.

import { button, fill, firstClickOnly, h, whileBusy, withCode } from "../dom.js";
import { addressOf } from "../parts/picture.js";
import { tell } from "../parts/toasts.js";
import { ask } from "../server.js";
import { on, state } from "../state.js";
import { pageLanguage, t } from "../words.js";
import { changeRun, printing, run } from "./choices.js";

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

  // What was printed is the last download, even if the game has changed since.
  const lastDownload = () => (run().download?.language === state.language ? run().download : null);

  async function record() {
    const { id } = lastDownload() ?? (await ask("build", printing()));
    try {
      tell(t("printed.done", await ask("printed", { id })));
      changeRun({ download: null });
    } catch (error) {
      if (error.code === "forgotten-download") changeRun({ download: null });
      throw error;
    } finally {
      describe();
      await onKept();
    }
  }

  function describe() {
    const style = { dateStyle: "medium", timeStyle: "short" };
    const date = kept && new Date(kept.time * 1000).toLocaleString(pageLanguage, style);
    const lines = [
      lastDownload() ? t("printed.download", lastDownload()) : t("printed.shown"),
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
      printed.disabled = !answer.whole && !lastDownload();
      // What a reprint adds and takes out comes first.
      const steps = answer.steps.toSorted((a, b) => Boolean(b.cards.length) - Boolean(a.cards.length));
      fill(list, steps.map(item));
      describe();
    },
  };
}

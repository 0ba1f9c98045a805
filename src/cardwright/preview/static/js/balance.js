// The Balance view: the report of `cardwright simulate`, played again on request.
// A game that bots cannot play gets only its counts and odds, which follow each edit.

import { button, emptyState, fill, h, offer, select, whileBusy } from "./dom.js";
import { explained } from "./parts/toasts.js";
import { ask, Refusal } from "./server.js";
import { on, state } from "./state.js";
import { t } from "./words.js";

const LARGEST_SEED = 999_999_999;

export function balanceView() {
  // What the report on show was made from, and whether that failed.
  let [playedAt, playedIn, failed, lastSeed] = [null, null, false, 1];
  const counts = [200, 1000, 5000, 20000].map((n) => [n, t("count.games", { n })]);
  const games = offer(
    select(t("balance.games"), () => {}),
    counts,
    1000,
  );
  const seed = h("input", { type: "number", min: 0, max: LARGEST_SEED, required: true, value: 1 });
  seed.addEventListener("input", () => {
    seed.setCustomValidity("");
    if (seed.validity.valid) lastSeed = seed.valueAsNumber;
    else seed.setCustomValidity(t("balance.seed.range", { most: LARGEST_SEED }));
    seed.ariaInvalid = String(!seed.validity.valid);
  });
  const [note, report] = [h("span.count", { role: "status" }), h(".report")];
  const again = button(".primary", "play", t("balance.run"), () => seed.reportValidity() && play());
  const toolbar = h(".toolbar", {}, again, games, h("label.seed", {}, t("balance.seed"), seed), note);
  const element = h("section.view", {}, toolbar, report);

  function play() {
    return whileBusy(again, async () => {
      do await load();
      while (needsLoading());
    });
  }

  async function load() {
    [playedAt, playedIn, failed] = [state.game.revision, state.language, false];
    const heading = (key) => t(state.game.engine ? key : "view.balance");
    fill(note, t("balance.playing"));
    if (!report.querySelector("iframe")) fill(report, emptyState("dices", heading("balance.playing")));
    try {
      const request = { language: playedIn, games: Number(games.value), seed: lastSeed };
      const { files } = await ask("simulate", request);
      fill(report, h("iframe", { sandbox: "", src: files["balance.html"], title: t("view.balance") }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      failed = true;
      fill(report, emptyState("circle-alert", heading("balance.failed"), h("p", {}, explained(error))));
    }
    showAge();
  }

  const showAge = () =>
    fill(note, playedAt !== null && playedAt !== state.game.revision && t("balance.outdated"));

  /** Playing takes a while, so a good report stays until it is asked for again. Counts and errors do not. */
  const needsLoading = () =>
    !element.hidden &&
    (playedIn !== state.language || ((failed || !state.game.engine) && playedAt !== state.game.revision));

  function show() {
    toolbar.hidden = !state.game.engine;
    showAge();
    if (needsLoading()) play();
  }

  on("game", show);
  return { element, show };
}

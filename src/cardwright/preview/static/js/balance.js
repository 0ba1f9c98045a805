// The Balance view: the report of `cardwright simulate`, played again on request.
// A game that bots cannot play gets only its counts and odds, which follow each edit.

import { button, emptyState, fill, h, offer, select, whileBusy } from "./dom.js";
import { explained } from "./parts/toasts.js";
import { ask, Refusal } from "./server.js";
import { on, state } from "./state.js";
import { t } from "./words.js";

export function balanceView() {
  let playedAt = null;
  const counts = [200, 1000, 5000, 20000].map((n) => [n, t("count.games", { n })]);
  const games = offer(
    select(t("balance.games"), () => {}),
    counts,
    1000,
  );
  const seed = h("input", { type: "number", min: 0, step: 1, value: 1 });
  const [note, report] = [h("span.count", { role: "status" }), h(".report")];
  const again = button(".primary", "play", t("balance.run"), play);
  const toolbar = h(".toolbar", {}, again, games, h("label.seed", {}, t("balance.seed"), seed), note);
  const element = h("section.view", {}, toolbar, report);

  function play() {
    return whileBusy(again, async () => {
      do await load();
      while (needsCounting());
    });
  }

  async function load() {
    playedAt = state.game.revision;
    const heading = (key) => t(state.game.engine ? key : "view.balance");
    fill(note, t("balance.playing"));
    if (!report.querySelector("iframe")) fill(report, emptyState("dices", heading("balance.playing")));
    try {
      const request = {
        language: state.language,
        games: Number(games.value),
        seed: Math.trunc(seed.valueAsNumber) || 0,
      };
      const { files } = await ask("simulate", request);
      fill(report, h("iframe", { sandbox: "", src: files["balance.html"], title: t("view.balance") }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(report, emptyState("circle-alert", heading("balance.failed"), h("p", {}, explained(error))));
    }
    showAge();
  }

  const showAge = () =>
    fill(note, playedAt !== null && playedAt !== state.game.revision && t("balance.outdated"));

  const needsCounting = () => !state.game.engine && !element.hidden && playedAt !== state.game.revision;

  function show() {
    toolbar.hidden = !state.game.engine;
    showAge();
    if (needsCounting() || (playedAt === null && !element.hidden)) play();
  }

  on("game", show);
  return { element, show };
}

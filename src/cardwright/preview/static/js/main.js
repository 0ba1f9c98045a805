// Puts a game's page together, and keeps it in step with the server and the address bar.

import { balanceView } from "./balance.js";
import { boardView } from "./board.js";
import { cardsView } from "./cards/view.js";
import { designView } from "./design/view.js";
import { h } from "./dom.js";
import { topBar } from "./parts/bar.js";
import { redo, undo } from "./parts/history.js";
import { banners, problemsPanel } from "./parts/problems.js";
import { toasts } from "./parts/toasts.js";
import { watchUnsaved } from "./parts/unsaved.js";
import { printView } from "./print/view.js";
import { listen, stayWithGame } from "./server.js";
import { showOpenedGame } from "./start/new-game.js";
import { announce, loadGame, loadProblems, state } from "./state.js";
import { translateView } from "./translate/view.js";

// A view has an `element` and `show(place)`. It may have `save()`, `close()`, `leave()` and `isUnsaved()`.
const views = {
  cards: cardsView(),
  design: designView(),
  board: boardView(),
  print: printView(),
  translate: translateView(),
  balance: balanceView(),
};
const problems = problemsPanel();
const bar = topBar(problems);
const elements = Object.values(views).map((view) => view.element);
const stage = h(".stage", {}, h("main", {}, elements), problems.element, toasts);
// The banners come last, so that nothing moves when a save breaks a file.
document.body.replaceChildren(bar.element, stage, banners());

let current;

function followAddress() {
  const [, name, place] = /^#?([^/]*)\/?(.*)/.exec(location.hash);
  const shown = Object.hasOwn(views, name) ? name : "cards";
  const left = current;
  current = views[shown];
  for (const view of Object.values(views)) view.element.hidden = view !== current;
  if (left !== current) left?.leave?.();
  bar.mark(shown);
  current.show(new URLSearchParams(`place=${place}`).get("place"));
}

addEventListener("hashchange", followAddress);
followAddress();

watchUnsaved(Object.values(views));

addEventListener("keydown", (event) => {
  const typing = event.target.matches("textarea, input:not([type=radio], [type=checkbox], [type=range])");
  const key = (event.ctrlKey || event.metaKey ? "mod+" : "") + event.key?.toLowerCase();
  if (key === "mod+s") current.save?.();
  else if (key === "escape")
    return void (document.querySelector("dialog, :popover-open") || problems.close() || current.close?.());
  else if (key === "arrowdown" && event.target.matches("body, input[type=search]")) {
    const list = current.element.querySelector(".listbox");
    if (!list) return;
    list.focus();
  } else if (typing) return;
  else if (key === "mod+z") (event.shiftKey ? redo : undo)();
  else if (key === "mod+y") redo();
  else if (key === "/") current.element.querySelector("input[type=search]")?.focus();
  else return;
  event.preventDefault();
});

let [last, isOutdated] = [null, false];

function setOnline(online) {
  if (state.online === online) return;
  state.online = online;
  announce("online");
}

listen(
  (news) => {
    const restarted = last && last.instance !== news.instance;
    const replaced = last && !restarted && last.opened !== news.opened;
    last = news;
    // With unsaved changes the browser asks first, and the user may stay to copy them.
    if (replaced) showOpenedGame();
    if ((isOutdated ||= replaced)) return;
    stayWithGame(news.opened);
    setOnline(true);
    if (restarted || news.revision > state.game.revision) loadGame();
    else loadProblems();
  },
  () => setOnline(false),
);

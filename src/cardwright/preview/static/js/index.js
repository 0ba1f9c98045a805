// Shows the open game, or else the start page.

import { complain } from "./parts/toasts.js";
import { Refusal } from "./server.js";
import { showStartPage } from "./start/page.js";
import { loadFirstGame, on, preferences } from "./state.js";
import { pageLanguage } from "./words.js";

const applyTheme = () => (document.documentElement.dataset.theme = preferences.theme);
document.documentElement.lang = pageLanguage;
applyTheme();
on("preferences", applyTheme);

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  complain(event.reason);
});

async function hasGame() {
  try {
    await loadFirstGame();
    return true;
  } catch (error) {
    if (error.code === "no-game") return false;
    throw error;
  }
}

if (location.search !== "?start" && (await hasGame())) await import("./main.js");
else showStartPage();

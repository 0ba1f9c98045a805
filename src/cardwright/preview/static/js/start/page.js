// The start page: your games, the templates, the bundled games, or a spreadsheet.

import { button, fill, firstClickOnly, h, icon, whileBusy, withCode } from "../dom.js";
import { acceptDrops } from "../parts/picture-picker.js";
import { pictureSlot, showPicture } from "../parts/picture.js";
import { toasts } from "../parts/toasts.js";
import { ask } from "../server.js";
import { has, pageLanguage, t } from "../words.js";
import { copyButton, newGame, showOpenedGame } from "./new-game.js";

export async function showStartPage() {
  const { folder, own, templates, bundled, endings } = await ask("choices");
  const starters = Object.entries(templates).map(([model, about]) => {
    const use = () => newGame({ model, wish: t("start.wish") });
    return offerOf(model, about, firstClickOnly(button(".primary", null, t("start.use"), use)));
  });
  const games = bundled.map((model) =>
    offerOf(model, "", copyButton(".primary", model), openButton(t("start.look"), model, true)),
  );
  const section = (key, ...children) => h("section", {}, h("h2", {}, t(key)), children);
  const offers = (list) => h(".starters", {}, list.map((each) => each.element));
  const page = h(
    ".start",
    {},
    h("header", {}, h("img", { src: "/static/mark.svg", alt: "cardwright" }), h("h1", {}, t("start.title"))),
    h("p", {}, withCode(t("start.about", { folder }))),
    own.length > 0 && section("start.own", h(".row", {}, own.map((name) => openButton(name, name, false)))),
    section("start.cards", ownCards(endings)),
    section("start.templates", offers(starters)),
    section("start.bundled", offers(games)),
  );
  document.body.replaceChildren(h(".stage", {}, acceptDrops(h("main.starting", {}, page), fromFile), toasts));
  // One at a time, so that a click never waits behind all of them.
  for (const each of [...starters, ...games]) await each.draw();
}

const fromFile = (file) => file && newGame({ file, wish: file.name.replace(/\.[^.]*$/, "") });

function ownCards(endings) {
  const input = h("input", { type: "file", hidden: true, accept: endings.join() });
  input.addEventListener("change", () => {
    const [file] = input.files;
    input.value = ""; // so that the same file can be chosen again
    fromFile(file);
  });
  return h(
    ".own-cards",
    {},
    icon("sheet"),
    h("p", {}, t("start.cards.about")),
    firstClickOnly(button(".primary", "upload", t("start.file"), () => input.click())),
    firstClickOnly(button("", null, t("start.blank"), () => newGame({ wish: t("start.wish") }))),
    input,
  );
}

function openButton(label, name, bundled) {
  const open = () => whileBusy(element, () => ask("open-game", { name, bundled }).then(showOpenedGame));
  const element = firstClickOnly(button("", bundled ? "eye" : "folder-open", label, open));
  return element;
}

function offerOf(model, about, ...buttons) {
  const [hand, title] = [h(".hand"), h("h3", {}, model)];
  const words = h("p", {}, has(`start.about.${model}`) ? t(`start.about.${model}`) : about);
  async function draw() {
    const sample = await ask("sample", { model, language: pageLanguage });
    fill(title, sample.title);
    fill(hand, sample.cards.map((card) => showPicture(pictureSlot(), card)));
  }
  return { draw, element: h("article", { "aria-label": model }, hand, title, words, h(".row", {}, buttons)) };
}

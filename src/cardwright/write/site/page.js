// The site's tabs, search, piles and timer. A game's text reaches the page only as text or as cloned nodes.
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const { lines, decks } = JSON.parse(byId("data").textContent);
// The properties of an element that says a line. None of these has more than one blank.
const saying = (label, blank = "") => ({
  textContent: lines[label][0].replace(/\{\w+\}/g, () => blank),
  lang: lines[label][1],
  dir: "auto",
});
const show = (id, label, blank) => Object.assign(byId(id), saying(label, blank));

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const cards = all("#list article").map((element) => ({
  element,
  id: element.dataset.id,
  copies: Number(element.dataset.copies),
  seconds: Number(element.dataset.seconds),
  tags: all("[data-tag]", element).map((tag) => tag.dataset.tag),
  title: element.dataset.title,
}));
const cardsById = new Map(cards.map((card) => [card.id, card]));

// A phone's second tap would land on whatever the first one put under the finger.
const DOUBLE_TAP_MS = 400;
let lastTap = -Infinity;

function once(action) {
  return (event) => {
    if (event.detail) lastTap = event.timeStamp;
    action();
  };
}

addEventListener("click", (event) => {
  if (!event.detail || event.timeStamp - lastTap > DOUBLE_TAP_MS) return;
  event.stopPropagation();
  event.preventDefault();
}, true);

// What the browser remembers. Every language of a game shares it.

const KEY = `cardwright:${location.pathname.replace(/[^/]*$/, "")}:${document.body.dataset.game}`;
const earlierDraws = [];

function stored(key, value) {
  try {
    return value === undefined ? JSON.parse(localStorage.getItem(key)) : localStorage.setItem(key, value);
  } catch {
    return null; // The browser keeps nothing: the game lasts until the page is closed.
  }
}

// `drawn` holds {id, kept} for each copy that has left its pile. `timer` is {id, ends}, or paused, {id, left}.
function loaded() {
  const state = { drawn: [], without: [], splits: {}, timer: null, ...stored(KEY) };
  state.drawn = state.drawn.filter((copy) => cardsById.has(copy.id));
  if (!cardsById.get(state.timer?.id)?.seconds) state.timer = null;
  return state;
}

let state = loaded();

function change(changes) {
  Object.assign(state, changes);
  stored(KEY, JSON.stringify(state));
  showTable();
  showTimer();
}

function changeDraws(drawn) {
  earlierDraws.push(state.drawn);
  change({ drawn });
}

function reload() {
  if (stored(KEY)) state = loaded();
  earlierDraws.length = 0;
  byId("viewer").close();
  showTable();
  showTimer();
}

addEventListener("storage", (event) => event.key === KEY && reload());
addEventListener("pageshow", (event) => event.persisted && reload());
stored(`cardwright-language:${document.body.dataset.game}`, document.documentElement.lang);

// Tabs

function showTab() {
  const tabs = all("nav a");
  const current = tabs.find((tab) => tab.hash === location.hash) ?? tabs[0];
  for (const tab of tabs) {
    tab.setAttribute("aria-current", tab === current);
    byId(tab.hash.slice(1)).hidden = tab !== current;
  }
  for (const link of all("#languages a")) link.hash = current.hash;
}

addEventListener("hashchange", () => {
  byId("viewer").close();
  showTab();
  scrollTo(0, 0);
});

// The list of cards

const folded = (text) => text.normalize("NFKD").replace(/(?=\p{Diacritic})\p{M}/gu, "").toLowerCase()
  .replace(/[’‘]/g, "'").replace(/œ/g, "oe").replace(/æ/g, "ae").replace(/ß/g, "ss");

function filterCards() {
  const wanted = folded(byId("search").value).split(/\s+/).filter(Boolean);
  const deck = byId("deck").value;
  const has = (card, word) => {
    const icons = () => all(".icon", card.element).map((icon) => icon.alt).join(" ");
    return (card.words ??= folded(`${card.element.textContent} ${icons()}`)).includes(word);
  };
  let found = 0;
  for (const card of cards) {
    const matches = (!deck || card.element.dataset.deck === deck) && wanted.every((word) => has(card, word));
    card.element.hidden = !matches;
    found += matches;
  }
  show("found", found ? "found" : "none-found", found);
  byId("list").classList.toggle("as-pictures", byId("as-pictures").checked);
}

document.querySelector(".filters").addEventListener("input", filterCards);
document.addEventListener("click", (event) => {
  const faces = event.target.closest("button.faces");
  faces?.setAttribute("aria-pressed", faces.getAttribute("aria-pressed") !== "true");
});

// Piles. A pile has no order: a draw picks at random among the copies that are left.

function copiesLeft(pile) {
  const out = new Map();
  for (const { id } of state.drawn) out.set(id, (out.get(id) ?? 0) + 1);
  return pile
    .filter((card) => !card.tags.some((tag) => state.without.includes(tag)))
    .flatMap((card) => Array(Math.max(0, card.copies - (out.get(card.id) ?? 0))).fill(card));
}

function draw(pile) {
  const left = copiesLeft(pile);
  changeDraws([...state.drawn, { id: left[Math.floor(Math.random() * left.length)].id, kept: false }]);
  view(state.drawn.at(-1).id, state.drawn.length - 1);
}

function discardsOf(pile) {
  const ids = new Set(pile.map((card) => card.id));
  return state.drawn.filter((copy) => !copy.kept && ids.has(copy.id));
}

function shuffle(pile) {
  const discards = discardsOf(pile);
  changeDraws(state.drawn.filter((copy) => !discards.includes(copy)));
  byId("toast").replaceChildren(make("span", saying("shuffled", discards.length)));
}

function pileElement(id, name, pile) {
  const left = copiesLeft(pile).length;
  const back = pile[0].element.querySelector(".back");
  // A back that is not the same on every card would give one of them away.
  const isShared = back && pile.every((card) => card.element.querySelector(".back")?.src === back.src);
  const top = isShared ? back.cloneNode() : make("span", { className: "plain" });
  const count = make("small", saying("left", left));
  const drawing = { id: `draw-${id}`, className: "draw", disabled: !left, onclick: once(() => draw(pile)) };
  const shuffling = { className: "button shuffle", onclick: once(() => shuffle(pile)) };
  return make("div", { className: "pile" },
    make("button", drawing, top, make("b", {}, name), count),
    make("button", { ...shuffling, ...saying("shuffle"), disabled: !discardsOf(pile).length }));
}

function deckElement(deck, number) {
  const chosen = state.splits[deck.id];
  const field = Object.hasOwn(deck.splits, chosen) ? chosen : deck.usual;
  const piles = deck.splits[field].piles.map((pile, at) =>
    pileElement(`${number}-${at}`, pile.name || deck.name, pile.cards.map((place) => cards[place])));
  const options = Object.entries(deck.splits).map(([value, { name }]) =>
    make("option", { ...saying(value ? "piles-by" : "one-pile", name), value, selected: value === field }));
  if (options.length === 1) return piles[0];
  const onchange = (event) => change({ splits: { ...state.splits, [deck.id]: event.target.value } });
  return make("div", { className: "deck" },
    make("h2", {}, deck.name),
    make("select", { id: `split-${number}`, ariaLabel: deck.name, onchange }, ...options),
    make("div", { className: "piles" }, ...piles));
}

function showTable() {
  const focused = document.activeElement.id;
  byId("decks").replaceChildren(...decks.map(deckElement));
  if (focused) byId(focused)?.focus({ preventScroll: true });
  for (const [id, kept] of [["kept", true], ["drawn", false]]) {
    const buttons = state.drawn.flatMap((copy, at) => {
      if (copy.kept !== kept) return [];
      const { element, title } = cardsById.get(copy.id);
      const picture = element.querySelector("img").cloneNode();
      return make("button", { ariaLabel: title, onclick: once(() => view(copy.id, at)) }, picture);
    });
    byId(id).hidden = !buttons.length;
    byId(id).lastElementChild.replaceChildren(...buttons.reverse());
  }
  const boxes = all("#tags input");
  for (const box of boxes) box.checked = state.without.includes(box.value);
  byId("tag-count")?.replaceChildren(boxes.filter((box) => box.checked).length || "");
  byId("undo").disabled = !earlierDraws.length;
  byId("new-game").disabled = !state.drawn.length;
}

byId("tags")?.addEventListener("change", () => {
  change({ without: all("#tags input:checked").map((box) => box.value) });
});
byId("undo").onclick = once(() => change({ drawn: earlierDraws.pop() }));
byId("new-game").onclick = once(() => {
  state.timer = null;
  changeDraws([]);
});

// One card, large. `at` is its place among the drawn copies, if it was drawn.

let viewed = null;

function view(id, at = null) {
  const card = cardsById.get(id);
  const copy = state.drawn[at];
  viewed = { card, at };
  byId("shown").replaceChildren(...card.element.cloneNode(true).children);
  byId("shown").querySelector("button.faces")?.setAttribute("aria-pressed", false);
  byId("put-back").hidden = byId("keep").hidden = !copy;
  show("keep", copy?.kept ? "discard" : "keep");
  byId("viewer").ariaLabel = card.title;
  history.replaceState({ id, at }, "");
  showTimer();
  byId("viewer").showModal();
  byId("viewer").focus();
  byId("shown").scrollTop = 0;
}

byId("viewer").onclose = () => byId("viewer").open || history.replaceState(null, "");
byId("close").onclick = once(() => byId("viewer").close());
byId("put-back").onclick = once(() => {
  byId("viewer").close();
  changeDraws(state.drawn.filter((_, at) => at !== viewed.at));
});
byId("keep").onclick = once(() => {
  byId("viewer").close();
  changeDraws(state.drawn.map((copy, at) => (at === viewed.at ? { ...copy, kept: !copy.kept } : copy)));
});
byId("list").addEventListener("click", (event) => {
  const id = event.target.closest(".words")?.parentElement.dataset.id;
  if (id !== undefined && getSelection().isCollapsed) once(() => view(id))(event);
});

// The timer. It keeps the time at which it ends, so it runs on through a reload or a locked screen.

let ticking, audio, wakeLock;

const millisecondsLeft = (timer) => Math.max(0, timer.left ?? timer.ends - Date.now());

function onTheClock(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (number) => String(number).padStart(2, "0");
  if (!seconds) return saying("time-up").textContent;
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

function showTimer() {
  const { timer } = state;
  const left = timer && millisecondsLeft(timer);
  clearTimeout(ticking);
  if (timer?.ends && !left) {
    ring();
    return change({ timer: { id: timer.id, left: 0 } });
  }
  if (timer?.ends) ticking = setTimeout(showTimer, left % 1000 || 1000);
  else wakeLock?.release();
  byId("running").hidden = !timer;
  byId("running").classList.toggle("over", left === 0);
  if (timer) byId("running").replaceChildren(make("b", {}, onTheClock(left)), cardsById.get(timer.id).title);
  if (!viewed) return;
  const isOwn = timer?.id === viewed.card.id;
  byId("timer").hidden = !viewed.card.seconds;
  byId("timer").classList.toggle("over", isOwn && !left);
  byId("clock").textContent = onTheClock(isOwn ? left : viewed.card.seconds * 1000);
  show("start", isOwn && timer.ends ? "pause" : "start");
  byId("start").hidden = isOwn && !left;
  byId("reset").hidden = !isOwn;
}

// A browser lets a page make sound, or keep the screen on, only after a tap.
async function readyToRing() {
  if (!state.timer?.ends) return;
  (audio ??= new AudioContext()).resume();
  if (wakeLock?.released !== false) wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
}

function ring() {
  if (!audio) return;
  navigator.vibrate?.([200, 100, 200]);
  for (const [at, frequency] of [660, 830, 990].entries()) {
    const start = audio.currentTime + at * 0.2;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + 1.2);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1.2);
  }
}

addEventListener("click", readyToRing);
document.addEventListener("visibilitychange", showTimer);
byId("start").onclick = once(() => {
  const { id, seconds } = viewed.card;
  const own = state.timer?.id === id ? state.timer : { left: seconds * 1000 };
  const left = millisecondsLeft(own);
  change({ timer: own.ends ? { id, left } : { id, ends: Date.now() + left } });
});
byId("reset").onclick = once(() => change({ timer: null }));
byId("running").onclick = once(() => {
  const at = state.drawn.findLastIndex((copy) => copy.id === state.timer.id);
  view(state.timer.id, at < 0 ? null : at);
});

document.body.classList.add("scripted");
showTab();
filterCards();
showTable();
showTimer();
if (cardsById.has(history.state?.id)) {
  const { id, at } = history.state;
  view(id, state.drawn[at]?.id === id ? at : null);
}

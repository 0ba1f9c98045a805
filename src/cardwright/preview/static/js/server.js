// Talks to the server: its actions, and its news of changed files.

let token = tokenIn(document);

function tokenIn(page) {
  return page.querySelector("meta[name=token]").content;
}

export class Refusal extends Error {
  constructor({ code, message = "", hint = "" }) {
    super(message);
    Object.assign(this, { code, hint });
  }
}

let opened = "";

/** From now on, the server refuses this page once it has opened another game. */
export const stayWithGame = (number) => (opened = String(number));

const LARGEST_FILE = 200e6;

export const ask = (action, args = {}) => post(`/actions/${action}`, JSON.stringify(args));

/** The action is given the file's `name`, its `data`, and any more `texts`. */
export async function upload(action, file, texts = {}) {
  if (file.size > LARGEST_FILE) throw new Refusal({ code: "too-large" });
  return post(`/uploads/${action}?${new URLSearchParams({ name: file.name, ...texts })}`, file);
}

async function post(address, body) {
  const send = () => fetch(address, { method: "POST", headers: { "x-token": token, "x-game": opened }, body });
  let response, answer;
  try {
    response = await send();
    if (response.status === 403) {
      // The server was started again. Taking its new token saves what is being typed.
      token = tokenIn(new DOMParser().parseFromString(await (await fetch("/")).text(), "text/html"));
      response = await send();
    }
    answer = await response.json();
  } catch {
    throw new Refusal({ code: "offline" });
  }
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

export function listen(onNews, onLost) {
  let events;
  // A browser has few connections for one address, so a hidden tab gives its own back.
  function connect() {
    events?.close();
    if (document.hidden && events) return;
    events = new EventSource("/events");
    events.onmessage = (event) => onNews(JSON.parse(event.data));
    events.onerror = onLost;
  }
  document.addEventListener("visibilitychange", connect);
  connect();
}

/** Runs one at a time. Calls made meanwhile share one more run, and each call's promise waits for its run. */
export function latest(task) {
  let running = Promise.resolve();
  let next = null;
  function start() {
    next = null;
    running = task();
    return running;
  }
  return () => (next ??= running.then(start, start));
}

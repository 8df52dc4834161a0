// Gets a move to the server exactly once, through htmx, whatever the network does.
import { csrfToken, load, store } from "./browser.js";
import { keep, restored } from "./record.js";
import "./share.js";
import { announce, say } from "./status.js";

const round = () => document.getElementById("round");
const form = () => document.getElementById("move");
const KEY = `unsent.${round().dataset.game}`;
const NO_COOKIES = "This browser is refusing cookies, and your moves need one. Allow them here.";
const NOTICES = {
  0: "No signal. Your move is kept, but not sent yet.",
  403: NO_COOKIES,
  429: "Too many new players from your network. Your move is kept, but not sent yet.",
};

/** The move that is drawn on the board and not yet acknowledged. */
let pending = null;
let failures = 0;
let timer;

export const isWaiting = () => pending !== null;

async function send() {
  clearTimeout(timer);
  await restored;
  if (pending) htmx.trigger(form(), "send");
}

function fail(status) {
  failures += 1;
  if (status === 403 && failures === 1) return send(); // The refusal set a new CSRF cookie.

  const retry = Object.assign(document.createElement("button"), { className: "link" });
  retry.textContent = "Retry";
  retry.onclick = send;
  if (!round().classList.contains("unsent") || status === 403) {
    round().classList.add("unsent");
    say(NOTICES[status] ?? "The server could not save that. Your move is kept, but not sent yet.", true);
    document.getElementById("status").append(" ", retry);
  }
  if (status !== 403) timer = setTimeout(send, Math.min(1000 * 2 ** failures, 30_000));
}

function arrive(focused) {
  // A reply with fewer moves means a lost session. Once it is restored, the move can go again.
  if (Number(round().dataset.moves) >= pending.number) store(KEY, null);
  pending = null;
  failures = 0;
  keep(round());

  const more = round().querySelector("[data-says]")?.dataset.says ?? "";
  announce(`${document.getElementById("status").textContent} ${more}`);
  (document.getElementById("result") ?? document.getElementById(focused))?.focus({
    preventScroll: true,
  });
}

/** Sends the form's moves from now on. `drawAhead` shows one before the server has seen it. */
export function sendMoves(drawAhead) {
  if (!window.htmx || !form()) return; // The plain form still works.
  const address = form().getAttribute("action");
  let focused;

  function make(move) {
    pending = { address, move, number: Number(round().dataset.moves) };
    store(KEY, pending);
    drawAhead(move);
    send();
  }

  document.addEventListener("submit", (event) => {
    if (event.target !== form()) return;
    event.preventDefault();
    if (!pending && event.submitter.ariaDisabled !== "true") make(event.submitter.value);
  });
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    detail.parameters.move = pending.move;
    detail.parameters.csrfmiddlewaretoken = csrfToken();
  });
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    focused = document.activeElement.id;
    // A café's login page is a 200 as well.
    if (!detail.serverResponse.includes('id="round"') && !detail.isError) {
      detail.shouldSwap = false;
      fail(0);
    }
  });
  document.addEventListener("htmx:afterSwap", () => arrive(focused));
  document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
    if (![404, 409].includes(xhr.status)) return fail(xhr.status);
    store(KEY, null); // This puzzle is not open after all: its page will say why.
    location.assign(address);
  });
  for (const name of ["htmx:sendError", "htmx:timeout"]) {
    document.addEventListener(name, () => fail(0));
  }
  addEventListener("online", send);

  if (!csrfToken()) say(NO_COOKIES, true);

  // A move that the last page could not send.
  const loaded = new Promise((resolve) => htmx.onLoad(resolve));
  Promise.all([loaded, restored]).then(() => {
    const left = load(KEY);
    if (pending || left?.address !== address) return;
    if (left.number === Number(round().dataset.moves)) make(left.move);
    else store(KEY, null);
  });
}

// Gets a move to the server exactly once, through htmx, whatever the network does.
import { csrfToken } from "./browser.js";
import { setUnsent, unsent } from "./outbox.js";
import { exchange, keep, restored } from "./record.js";
import "./share.js";
import { announce, say } from "./status.js";

const round = () => document.getElementById("round");
const form = () => document.getElementById("move");
const address = form()?.getAttribute("action");

const KEPT = "Your move is kept, but not sent yet.";
const NOTICES = {
  0: `No signal. ${KEPT}`,
  403: "This browser is refusing cookies, and your moves need one. Allow them here.",
  429: `Too many new players from your network. ${KEPT}`,
};

/** The move that is drawn on the board and not yet acknowledged. */
let pending = null;
let timer;

export const isWaiting = () => pending !== null;

function schedule(act, delay) {
  clearTimeout(timer);
  timer = setTimeout(act, delay);
}

async function send() {
  if (!pending) return;
  schedule(() => pending.notice || say("Still sending your move…"), 2500);
  await restored;
  if (pending) htmx.trigger(form(), "send");
}

function fail(status) {
  const again = status === pending.failures.at(-1);
  const count = pending.failures.push(status);
  // A 403 sets a new CSRF cookie, so only a second in a row means that cookies are refused.
  if (status === 403 && !again) return send();
  if (status !== 403) schedule(send, Math.min(1000 * 2 ** count, 30_000));

  const notice = NOTICES[status] ?? `The server could not save that. ${KEPT}`;
  if (notice === pending.notice) return;
  pending.notice = notice;
  round().classList.add("unsent");
  say(notice, true);
  const retry = document.createElement("button");
  Object.assign(retry, { className: "link", textContent: "Retry", onclick: send });
  document.getElementById("status").append(" ", retry);
}

/** Decides whether a reply is fit to go on the table. */
async function inspect({ detail }) {
  if (detail.isError) return;
  pending.focused = document.activeElement.id;
  const stored = detail.serverResponse.match(/data-moves="(\d+)"/)?.[1];
  if (!stored) {
    detail.shouldSwap = false; // A café's login page is a 200 as well.
    fail(0);
  } else if (Number(stored) < pending.number && !pending.exchanged) {
    detail.shouldSwap = false; // The session or the database is lost: restore it, and go again.
    pending.exchanged = (await exchange()) !== null;
    if (pending.exchanged) send();
    else fail(503);
  }
}

/** For site.js, should Back lead here. */
function markHistory(url) {
  const { state, moves } = round().dataset;
  history.replaceState(state === "playing" && moves > 0 ? { unfinished: address } : null, "", url);
}

function arrive() {
  const next = document.getElementById("result") ?? document.getElementById(pending.focused);
  pending = null;
  clearTimeout(timer);
  setUnsent(address);
  keep(round());
  markHistory(location.pathname); // A chain or a hint in the address is now spent.

  const more = round().querySelector("[data-says]")?.dataset.says ?? "";
  announce(`${document.getElementById("status").textContent} ${more}`);
  next?.focus({ preventScroll: true });
}

function listen() {
  const on = (name, act) => document.addEventListener(`htmx:${name}`, act);
  on("configRequest", ({ detail }) => {
    detail.parameters.move = pending.move;
    detail.parameters.csrfmiddlewaretoken = csrfToken();
  });
  on("beforeSwap", inspect);
  on("afterSwap", arrive);
  on("sendError", () => fail(0));
  on("timeout", () => fail(0));
  on("responseError", ({ detail: { xhr } }) => {
    if (![404, 409].includes(xhr.status)) return fail(xhr.status);
    setUnsent(address); // This puzzle is not open after all: its page will say why.
    location.assign(address);
  });
  addEventListener("online", send);
}

/** Sends the form's moves from now on. `drawAhead` shows one before the server has seen it. */
export function sendMoves(drawAhead) {
  if (!window.htmx || !form()) return; // The plain form still works.

  function make(move) {
    const number = Number(round().dataset.moves);
    pending = { number, move, failures: [] };
    setUnsent(address, { number, move });
    drawAhead(move);
    send();
  }

  listen();
  if (!history.state) markHistory();
  document.addEventListener("submit", (event) => {
    if (event.target !== form()) return;
    event.preventDefault();
    if (!pending && event.submitter.ariaDisabled !== "true") make(event.submitter.value);
  });
  if (!csrfToken()) say(NOTICES[403], true);

  // A move that an earlier page could not send.
  Promise.all([new Promise((resolve) => htmx.onLoad(resolve)), restored]).then(() => {
    const left = unsent()[address];
    if (pending || !left) return;
    if (left.number === Number(round().dataset.moves)) make(left.move);
    else setUnsent(address);
  });
}

// Gets a move to the server exactly once, through htmx, whatever the network does.
import { csrfToken } from "./browser.js";
import { on, one } from "./dom.js";
import { setUnsent, unsent } from "./outbox.js";
import { exchange, keep, restored } from "./record.js";
import "./share.js";
import "./site.js";
import { announce, note, say } from "./status.js";

const round = () => one("#round");
const address = round().dataset.address ?? "";

const KEPT = "Your move is kept, but not sent yet.";
const NO_COOKIES = "This browser is refusing cookies, and your moves need one. Allow them here.";

/**
 * The move that is drawn on the board and not yet acknowledged.
 * @type {{number: number, move: string, failures: number[], focused?: string} | null}
 */
let pending = null;
let exchanged = false;
let timer = 0;

export const isWaiting = () => pending !== null;

/** @param {() => unknown} act @param {number} delay */
function schedule(act, delay) {
  clearTimeout(timer);
  timer = setTimeout(act, delay);
}

async function send() {
  if (!pending) return;
  schedule(() => pending?.failures.length || note("move", "Still sending your move…"), 2500);
  await restored;
  if (pending) htmx.trigger(one("#move"), "send");
}

/** @param {number} status */
function fail(status, cause = "") {
  if (!pending) return;
  const again = status === pending.failures.at(-1);
  const count = pending.failures.push(status);
  // A 403 sets a new CSRF cookie, so only a second in a row is news.
  if (status === 403 && !again) return void send();
  schedule(send, Math.min(1000 * 2 ** count, 30_000));
  round().classList.add("unsent");
  note(
    "move",
    cause || `${status ? "The server could not save that" : "No signal"}. ${KEPT}`,
    send,
  );
}

/** Decides whether a reply is fit to go on the table. @param {any} detail */
async function inspect(detail) {
  if (detail.isError || !pending) return;
  pending.focused = document.activeElement?.id;
  const stored = detail.serverResponse.match(/data-moves="(\d+)"/)?.[1];
  if (!stored) {
    detail.shouldSwap = false; // A café's login page is a 200 as well.
    const loggedOut = detail.xhr.responseURL.includes("/admin/login/");
    fail(0, loggedOut ? "Your staff login has ended. Reload this page to log in again." : "");
  } else if (Number(stored) < pending.number && !exchanged) {
    detail.shouldSwap = false; // The session or the database is lost: restore it, and go again.
    exchanged = (await exchange()) !== null;
    if (exchanged) send();
    else fail(503);
  }
}

/** For site.js, should Back lead here. A chain or a hint in the address is spent by now. */
function markHistory() {
  const isBegun = round().dataset.moves !== "0";
  history.replaceState(isBegun ? { round: address } : null, "", location.pathname);
}

function arrive() {
  const next = one("#result") ?? document.getElementById(pending?.focused ?? "");
  [pending, exchanged] = [null, false];
  clearTimeout(timer);
  note("move");
  setUnsent(address);
  keep(round());
  markHistory();
  announce(`${one("#status").textContent} ${one("#spoken")?.textContent ?? ""}`);
  next?.focus({ preventScroll: true });
}

function listen() {
  /** @param {string} name @param {(detail: any) => unknown} act */
  const onHtmx = (name, act) =>
    document.addEventListener(`htmx:${name}`, (event) => act(Reflect.get(event, "detail")));
  onHtmx("configRequest", ({ parameters }) => {
    parameters.move = pending?.move;
    parameters.csrfmiddlewaretoken = csrfToken();
  });
  onHtmx("beforeSwap", inspect);
  onHtmx("afterSwap", arrive);
  for (const name of ["sendError", "sendAbort", "timeout"]) onHtmx(name, () => fail(0));
  onHtmx("responseError", ({ xhr }) => {
    if ([404, 409].includes(xhr.status)) {
      setUnsent(address); // This puzzle is not open after all: its page will say why.
      return location.assign(address);
    }
    const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
    const cause = [403, 429].includes(xhr.status) && one("[data-problem]", page)?.textContent;
    fail(xhr.status, csrfToken() ? cause || "" : NO_COOKIES);
  });
  addEventListener("online", send);
}

/**
 * Sends the form's moves from now on.
 * @param {(move: string) => void} drawAhead Shows one before the server has seen it.
 */
export function sendMoves(drawAhead) {
  if (!history.state) markHistory();
  if (!("htmx" in window) || !one("#move")) return; // The plain form still works.

  /** @param {string} move */
  function make(move) {
    const number = Number(round().dataset.moves);
    pending = { number, move, failures: [] };
    setUnsent(address, { number, move });
    drawAhead(move);
    send();
  }

  listen();
  on("submit", "#move", (_, event) => {
    event.preventDefault();
    const button = /** @type {HTMLButtonElement} */ (event.submitter);
    if (!pending && button.ariaDisabled !== "true") make(button.value);
  });
  if (!csrfToken()) say(NO_COOKIES, true);

  // A move that an earlier page could not send.
  Promise.all([new Promise((resolve) => htmx.onLoad(resolve)), restored]).then(() => {
    const left = unsent()[address];
    if (pending || !left) return;
    if (left.number === Number(round().dataset.moves)) make(left.move);
    else setUnsent(address);
  });
}

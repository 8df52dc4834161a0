// Sends the outbox's moves to the server, from any page, and retries until they are acknowledged.
import { boardAt } from "./boards.js";
import { csrfToken, post } from "./browser.js";
import { lead, settled } from "./clock.js";
import { one } from "./dom.js";
import { isAtRisk, isNews, release, waiting } from "./outbox.js";
import { startsWith } from "./reconcile.js";
import { exchange, forget, keep, restored } from "./record.js";
import { note } from "./status.js";
import { gettext } from "./words.js";

/** @typedef {import("./outbox.js").Waiting} Waiting */
/** @typedef {{address: string, round: HTMLElement | null, notice: string}} Answer */

const NO_SIGNAL = gettext("No signal.");
export const NO_COOKIES = gettext(
  "This browser is refusing cookies, and moves need one. Allow them here.",
);
const TIMEOUT = 2500;

/** @type {((answer: Answer) => unknown)[]} */
const listeners = [];

/** The addresses of rounds that the server has said it cannot take yet. */
const postponed = new Set();

/** Adds a listener for the server's answers. `round` is null if its moves were dropped. */
export const onAnswer = (/** @type {(answer: Answer) => unknown} */ act) => listeners.push(act);

/** @param {Waiting[]} entries One round's entries, the latest last. */
function bodyOf(entries, owner = entries[entries.length - 1].owner) {
  const { number, moves, extras, zone, totalSeen } = entries[entries.length - 1];
  const timed = entries.filter(({ at }) => at);
  const times = timed.map(({ at }) => at).join(" ");
  const clock = { times, sent: Date.now(), drift: lead() - (timed.at(-1)?.lead ?? 0) };
  const fields = { number, moves: moves.join(" "), extras, ...clock, zone, owner };
  // A page that has drawn the moves, and has no part for the server to fill in, needs no markup.
  const receipt = moves.length && one("#kit") && !one("#round [data-later]") ? 1 : "";
  const known = Object.entries({ ...fields, receipt, total_seen: totalSeen });
  return new URLSearchParams(known.map(([name, value]) => [name, String(value ?? "")]));
}

/** Explains a reply that lacks the site's status header. @param {Response} reply */
async function causeOf(reply) {
  if (reply.url.includes("/admin/login/"))
    return gettext("Your staff login has ended: reload to log in.");
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const problem = one("[data-problem]", page)?.textContent;
  if (reply.status === 403 && problem) return csrfToken() ? problem : NO_COOKIES;
  if (reply.status === 429 && problem) return problem;
  return reply.status >= 500 ? gettext("The server cannot save just now.") : NO_SIGNAL;
}

/**
 * Sends one round's moves. Resolves to why they are still unsent, or to an empty string.
 * @param {string} address
 */
async function deliver(address) {
  const latest = waiting(address).at(-1);
  if (!latest) return "";
  const entries = waiting(address).filter((each) => startsWith(latest.moves, each.moves));
  const statusOf = (/** @type {Response} */ reply) => reply.headers.get("Snugtable-Moves");

  let reply = await post(address, bodyOf(entries));
  if (statusOf(reply) === "restore") {
    if ((await exchange({ always: true })) === null) return gettext("Restoring your record.");
    reply = await post(address, bodyOf(entries));
    // The record could not be restored, so these moves begin a new one.
    if (statusOf(reply) === "restore") reply = await post(address, bodyOf(entries, ""));
  }
  if (!statusOf(reply)) return causeOf(reply);
  const text = await reply.text();
  if (statusOf(reply) === "wait") {
    postponed.add(address);
    return text;
  }

  const round = one("#round", new DOMParser().parseFromString(text, "text/html"));
  if (statusOf(reply) === "judged" && !round) return NO_SIGNAL;
  release(entries);
  if (round) keep(round);
  else forget(latest.owner);
  const notice = round ? (round.dataset.notice ?? "") : text;
  for (const act of listeners) act({ address, round, notice });
  return "";
}

/**
 * Tabs that have no cookies yet take turns, or each would be given its own and make a player.
 * @param {() => Promise<string>} act
 */
async function inTurn(act) {
  if (csrfToken()) return act();
  let turn;
  try {
    await navigator.locks.request(
      "send",
      { signal: AbortSignal.timeout(20_000) },
      () => (turn = act()),
    );
  } catch {
    // Plain HTTP has no locks, and a browser that blocks cookies refuses them.
  }
  return turn ?? act();
}

/** Hides the page's counters while they lack a finished round that is on its way to the server. */
function hideStaleCounters() {
  const here = one("#round")?.dataset.address;
  const owed = waiting().filter((each) => each.address !== here || !isNews(each));
  const isBehind = owed.some(
    ({ address }) => !postponed.has(address) && boardAt(address).state !== "begun",
  );
  document.body.classList.toggle("behind", isBehind);
}

/** Says how many moves are unsent, and in which games. @param {number} count */
function unsent(count, games = "") {
  if (count === 1 && games) return gettext("1 move in {games} not sent yet.", { games });
  if (count === 1) return gettext("1 move not sent yet.");
  if (games) return gettext("{count} moves in {games} not sent yet.", { count, games });
  return gettext("{count} moves not sent yet.", { count });
}

/** Shows at the foot of the page how many moves are unsent, and why. */
function tell(cause = "") {
  const moves = waiting().filter(isNews);
  const here = one("#round");
  here?.classList.toggle("unsent", waiting(here.dataset.address).length > 0);
  if (!moves.length) return note("moves");
  if (cause === NO_COOKIES) note("cookies"); // This note says the same.

  const elsewhere = moves.some(({ address }) => address !== here?.dataset.address);
  const names = new Set(moves.flatMap(({ name }) => name ?? []));
  // Not `lang`, which a page translator may set to anything.
  const games = new Intl.ListFormat(document.documentElement.dataset.language).format(names);
  const risk = isAtRisk() ? gettext("Keep this tab open: nothing else holds them.") : "";
  note("moves", `${cause} ${unsent(moves.length, elsewhere ? games : "")} ${risk}`.trim(), send);
}

let [isSending, isQueued, failures, timer, lastCause] = [false, false, 0, 0, ""];

/** Sends whatever is waiting, and goes on trying until nothing is. */
export async function send() {
  if (lastCause) tell(lastCause);
  isQueued = isSending;
  if (isSending) return;
  isSending = true;
  hideStaleCounters();
  clearTimeout(timer);
  timer = setTimeout(() => tell(lastCause || gettext("Still sending.")), TIMEOUT);
  await restored;
  if (waiting().length) await settled();

  const causes = [];
  // This page's round goes last, so that the counters in its answer include the others.
  const here = one("#round")?.dataset.address;
  const others = new Set(waiting().flatMap(({ address }) => (address === here ? [] : address)));
  for (const address of [...others, here]) {
    if (address) causes.push(await inTurn(() => deliver(address)).catch(() => NO_SIGNAL));
  }
  lastCause = causes.find(Boolean) ?? "";
  failures = lastCause ? failures + 1 : 0;
  isSending = false;
  clearTimeout(timer);
  hideStaleCounters();

  if (lastCause || !waiting().length) tell(lastCause);
  if (!waiting().length) return;
  const pause = isQueued || !lastCause ? 0 : Math.min(1000 * 2 ** failures, 15_000);
  timer = setTimeout(send, pause);
}

for (const name of ["online", "visibilitychange", "pageshow"]) addEventListener(name, send);
addEventListener("storage", ({ newValue }) => lastCause && (newValue ? tell(lastCause) : send()));

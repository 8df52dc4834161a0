// Keeps the browser's copy of the record in step with the server's. See docs/data.md.
import { load, post, store } from "./browser.js";
import { note } from "./status.js";
import { gettext } from "./words.js";

/** @typedef {{version: number, owner: string, rounds: unknown, refused?: string[]}} Copy */

const VERSION = 2;
const page = document.body.dataset;

/** @returns {Copy | null} */
const copy = () => load("record");

function lines() {
  const rounds = copy()?.rounds;
  return Array.isArray(rounds) ? rounds.map(String) : [];
}

export const ownerOfCopy = () => copy()?.owner;

/** The fields of a daily's line in the copy. @param {string} address Such as `/nine/2026-03-14/`. */
export function lineOf(address) {
  const start = address.slice(1).replaceAll("/", ",");
  return lines()
    .find((line) => line.startsWith(start))
    ?.split(",");
}

/** @param {string} text */
export function crc32(text) {
  let crc = -1;
  for (const character of text) {
    crc ^= character.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** Deletes the copy after an erase. @param {string} [owner] Only if it is this owner's. */
export function forget(owner = ownerOfCopy()) {
  if (owner === ownerOfCopy()) store("record", null);
  store("boards", null);
}

// Do not sync if storage is unavailable, or if the copy was written by a later release.
let keeping = copy() ? !(Number(copy()?.version) > VERSION) : store("probe", 1);
store("probe", null);

/**
 * Sends the copy and keeps the merged one. Resolves to whether the server's side changed, or to
 * null if it could not be reached, in which case both sides keep what they have.
 * @returns {Promise<boolean | null>}
 */
export async function exchange({ always = false } = {}) {
  if (!keeping && !always) return false;
  const sent = keeping ? copy() : null;
  try {
    const json = { "Content-Type": "application/json" };
    const response = await post("/settings/sync/", JSON.stringify(sent), json);
    if (!response.ok) return null;
    const { copy: merged, changed, erased } = await response.json();
    if (merged) keeping &&= store("record", merged);
    else if (sent) forget();
    if (erased) store("week", null);
    if (changed && !merged) await reload(); // This device was cut off, and the page will say why.
    return changed;
  } catch {
    return null;
  }
}

/** Never resolves, so that nothing more is done on a page that is on its way out. */
function reload() {
  history.replaceState({ restored: true }, "");
  location.reload();
  return new Promise(() => {});
}

// One reload at most, even where the session cookie will not stick.
const justRestored = history.state?.restored;
if (justRestored) history.replaceState(null, "");

/** Hides the page's counters, which are a newcomer's, while the record is being restored. */
function showRestoring(isSo = false) {
  document.body.classList.toggle("restoring", isSo);
  note("record", isSo ? gettext("Restoring your record…") : "");
}

async function retryExchange(delay = 2000) {
  const changed = await exchange();
  if (changed === null) setTimeout(retryExchange, delay, Math.min(delay * 2, 30_000));
  else if (changed) await reload();
  else showRestoring(false);
  return changed;
}

const isOwnedBy = (owner = "") => (copy() ? ownerOfCopy() : "") === owner;

function pageAgrees() {
  const fingerprint = lines().reduce((sum, line) => sum + crc32(line), 0);
  return isOwnedBy(page.owner) && fingerprint === Number(page.fingerprint);
}

async function checkPage() {
  if (!page.fingerprint || (pageAgrees() && !copy()?.refused)) return;
  if (justRestored) return exchange();
  showRestoring(!page.owner && lines().length > 0);
  // Another tab may have restored the record first, leaving this exchange nothing to change.
  if ((await retryExchange()) === false && keeping && !pageAgrees()) await reload();
}

/**
 * Updates the copy from a move's reply. Anything other than further moves needs a full sync.
 * @param {DOMStringMap} round
 */
async function checkRound({ game, date, line, owner }) {
  if (!keeping || line === undefined) return;
  const held = lines().find((each) => each.startsWith(`${game},${date},`));
  const movesIn = (text = "") => text.split(",")[2] ?? "";

  if (!isOwnedBy(owner) || !movesIn(line).startsWith(movesIn(held))) await retryExchange();
  else if (line) {
    store("record", { ...copy(), rounds: [...lines().filter((each) => each !== held), line] });
  }
}

if ("forget" in page) {
  forget();
  store("week", null);
}

/** Resolves once the page shows the whole record, or the server has failed to answer. */
export const restored = checkPage();

let queue = restored;
/** Queues an update of the copy from the round in a move's reply. */
export const keep = (/** @type {HTMLElement} */ round) =>
  (queue = queue.then(() => checkRound(round.dataset)).then(() => undefined));

// Keeps the browser's copy of the record in step with the server's. See docs/data.md.
import { csrfToken, load, store } from "./browser.js";

const VERSION = 1;
const page = document.body.dataset;

function crc32(text) {
  let crc = -1;
  for (const character of text) {
    crc ^= character.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

const linesOf = (copy) => (Array.isArray(copy?.rounds) ? copy.rounds.map(String) : []);
const ownerOf = (copy) => (copy ? copy.owner : "");

function forget() {
  store("record", null);
  store("unsent", null);
}

// With no room to keep a copy, there is no use in fetching one. Nor is a later release's
// copy this script's to touch.
let keeping = "sync" in page && !(load("record")?.version > VERSION);
if (!load("record")) keeping &&= store("probe", 1) && store("probe", null);

/**
 * Sends the copy and keeps the merged one. Resolves to whether the server's side changed, or to
 * null if it could not be reached, in which case both sides keep what they have.
 */
export async function exchange() {
  if (!keeping) return false;
  const sent = load("record");
  const post = () =>
    fetch(page.sync, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
      body: JSON.stringify(sent),
      signal: AbortSignal.timeout(20_000),
    });
  try {
    let response = await post();
    if (response.status === 403) response = await post(); // The refusal set a new CSRF cookie.
    if (!response.ok) return null;
    const { copy, changed } = await response.json();
    if (copy) keeping = store("record", copy);
    else if (sent) forget();
    if (changed && !copy) await reload(); // This device was cut off, and the page will say why.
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

async function catchUp(delay = 2000) {
  const changed = await exchange();
  if (changed === null && delay < 60_000) setTimeout(catchUp, delay, delay * 2);
  return changed && reload();
}

function pageAgrees() {
  const copy = load("record");
  const fingerprint = linesOf(copy).reduce((sum, line) => sum + crc32(line), 0);
  return ownerOf(copy) === page.owner && fingerprint === Number(page.fingerprint);
}

async function checkPage() {
  if (pageAgrees() && !load("record")?.refused) return;
  if (justRestored) return exchange();
  // Another tab may have restored the record first, leaving this exchange nothing to change.
  if ((await catchUp()) === false && keeping && !pageAgrees()) await reload();
}

/** Takes in the round that a move's reply holds. Anything but plain progress needs an exchange. */
async function checkRound({ game, date, line, owner }) {
  if (!keeping || line === undefined) return;
  const copy = load("record");
  const lines = linesOf(copy);
  const held = lines.find((each) => each.startsWith(`${game},${date},`));
  const movesIn = (text) => text?.split(",")[2] ?? "";

  if (ownerOf(copy) !== owner || !movesIn(line).startsWith(movesIn(held))) await catchUp();
  else if (line) {
    store("record", { ...copy, rounds: [...lines.filter((each) => each !== held), line] });
  }
}

if ("forget" in page) forget();

/** Resolves once the page shows the whole record, or the server has failed to answer. */
export const restored = checkPage();

let queue = restored;
export const keep = (round) => (queue = queue.then(() => checkRound(round.dataset)));

// Runs on every page: syncs the record, sends unsent moves, guards forms and starts the worker.
import { boardAt, remember } from "./boards.js";
import { load, store } from "./browser.js";
import { ask, now } from "./clock.js";
import { one } from "./dom.js";
import "./forms.js";
import "./install.js";
import "./offline.js";
import { release, waiting } from "./outbox.js";
import { onAnswer, send } from "./sender.js";
import { note } from "./status.js";
import { noteFirsts } from "./week.js";
import { gettext } from "./words.js";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const page = document.body.dataset;
const ownRound = one("#round")?.dataset.address;

if ("forget" in page && waiting().length) {
  release(waiting());
  note("answer", gettext("Your unsent moves were erased too."));
}

// Shows any notice that was stored just before a reload.
note("answer", load("notice"));
store("notice", null);

noteFirsts(one("[data-firsts]"));

onAnswer(({ address, round, notice }) => {
  if (round?.dataset.firsts) noteFirsts(round);
  if (address === ownRound) return;
  const { name, stored, extras, dayState: state, mark, owner } = round?.dataset ?? {};
  const moves = stored?.match(/\S+/g) ?? [];
  const isOvertaken = !notice && moves.length < (boardAt(address).moves?.length ?? 0);
  if (round && !isOvertaken) remember(address, { moves, extras, state, mark, owner });
  if (notice) note("answer", name ? `${name}: ${notice}` : notice);

  // Reload if the answer has made this page stale: its counters, or which round its URL resumes.
  const resumes = state === "begun" && address.startsWith(location.pathname);
  const isStale = ownRound ? resumes && !boardAt(ownRound).moves?.length : "showsRecord" in page;
  if (!isStale || (!ownRound && waiting().length)) return;
  document.body.classList.add("restoring"); // Its counters stay hidden until the new page comes.
  store("notice", one(".quiet-line [data-topic=answer]")?.textContent ?? null);
  location.reload();
});
send();

// A page of dates and counters is reloaded once it is out of date: when it is looked at again on a
// new day or, if it has stayed in view, when the day before can no longer count.
if ("showsRecord" in page) {
  const datesAt = (/** @type {number} */ at) =>
    `${new Date(at).toDateString()} ${Math.floor(at / DAY)}`;
  const [loadedOn, countedTo] = [datesAt(now()), datesAt(now() - HOUR)];
  let isRenewing = false;
  const renewIf = async (/** @type {boolean} */ isStale) => {
    if (!isStale || isRenewing || document.hidden) return;
    isRenewing = true;
    // Of these pages, only home has an offline copy.
    const canLoad = (await ask()) || (one(".game-card") && navigator.serviceWorker?.controller);
    if (canLoad && datesAt(now()) + datesAt(now() - HOUR) !== loadedOn + countedTo)
      location.reload();
    else setTimeout(() => (isRenewing = false), 15_000);
  };
  setInterval(() => renewIf(datesAt(now() - HOUR) !== countedTo), 1000);
  addEventListener("visibilitychange", () => renewIf(datesAt(now()) !== loadedOn));
}

// A chat app opens each link in a new tab, so this one's table may lack somebody by now.
const tables = () => String(document.cookie.match(/table_[^;]+/g)?.sort());
const tablesShown = tables();
addEventListener("visibilitychange", async () => {
  const isStale = !document.hidden && tables() !== tablesShown && one("#result, .family");
  if (isStale && (await ask())) location.reload();
});

// Back leads to the round that was left, even if this address has a new puzzle by now.
// A personal page from the back-forward cache may be stale, so that is reloaded too.
addEventListener("pageshow", ({ persisted }) => {
  const left = history.state?.round;
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const cameBack = navigation?.type === "back_forward";
  if (left && (persisted || (cameBack && left !== ownRound))) location.replace(left);
  else if (persisted && (page.now || ownRound)) location.reload();
});

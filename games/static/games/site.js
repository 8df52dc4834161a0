// Runs on every page: syncs the record, sends unsent moves, guards forms and starts the worker.
import { boardAt, remember } from "./boards.js";
import { load, store } from "./browser.js";
import { one } from "./dom.js";
import "./forms.js";
import "./install.js";
import "./offline.js";
import { release, waiting } from "./outbox.js";
import { onAnswer, send } from "./sender.js";
import { note } from "./status.js";
import { gettext } from "./words.js";

const page = document.body.dataset;
const ownRound = one("#round")?.dataset.address;

if ("forget" in page && waiting().length) {
  release(waiting());
  note("answer", gettext("Your unsent moves were erased too."));
}

// Shows any notice that was stored just before a reload.
note("answer", load("notice"));
store("notice", null);

onAnswer(({ address, round, notice }) => {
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

// Counts the time for which an unsolved board is in view, across reloads. It shows nothing.
import { boardAt, remember } from "../boards.js";
import { one } from "../dom.js";
import { address, kit, preference } from "../moves.js";

const TICK = 2000;
/** A longer gap between two ticks means that the device was asleep. */
const LONGEST_GAP = 15_000;

/** The milliseconds so far. NaN if the round was begun where no stopwatch ran. */
let elapsed = boardAt(address).elapsed ?? (one("#round")?.dataset.played === "0" ? 0 : NaN);
let [since, wasInView] = [performance.now(), !document.hidden];

const isOn = () => preference("no_clock") !== "1" && !Number.isNaN(elapsed);

function count() {
  const now = performance.now();
  if (wasInView && now - since < LONGEST_GAP && isOn() && one("#submit[name=move]")) {
    elapsed = Math.max(elapsed, boardAt(address).elapsed ?? 0) + now - since;
    remember(address, { elapsed: Math.round(elapsed) });
  }
  [since, wasInView] = [now, !document.hidden];
}

export function seconds() {
  count();
  return isOn() ? Math.min(kit.longest, Math.max(1, Math.round(elapsed / 1000))) : undefined;
}

setInterval(count, TICK);
for (const name of ["visibilitychange", "pagehide"]) addEventListener(name, count);

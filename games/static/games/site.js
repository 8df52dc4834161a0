// On every page: the browser's copy of the record, unsent moves, forms and the clock.
import "./clock.js";
import { one } from "./dom.js";
import "./forms.js";
import { sendLeftovers } from "./outbox.js";
import { restored } from "./record.js";

const ownRound = one("#round")?.dataset.address;
restored.then(async () => {
  const moved = document.body.dataset.fingerprint && (await sendLeftovers(ownRound));
  if (moved && !ownRound) location.reload();
});

// Back leads to the round that was left, even if this address has a new puzzle by now.
// A personal page that it brings out of memory may be stale, so that is fetched again too.
addEventListener("pageshow", ({ persisted }) => {
  const left = history.state?.round;
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const cameBack = navigation?.type === "back_forward";
  if (left && (persisted || (cameBack && left !== ownRound))) location.replace(left);
  else if (persisted && document.body.dataset.now) location.reload();
});

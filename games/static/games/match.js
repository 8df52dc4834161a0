// Brings the match around a round up to date with the server's answer.
import { one } from "./dom.js";

/** Takes the match's totals and, once it is over, its summary. @param {HTMLElement} round */
export function showMatchOf(round) {
  const [served, shown] = [round.closest("div[data-match]"), one("[data-match]")];
  if (!(served instanceof HTMLElement) || !shown) return;
  delete shown.dataset.total; // An untimed board takes it away.
  Object.assign(shown.dataset, served.dataset);
  const summary = one(".summary", served);
  if (!summary || one(".summary")) return;
  shown.prepend(summary);
  scrollTo(0, 0);
  one("#outcome").focus({ preventScroll: true });
}

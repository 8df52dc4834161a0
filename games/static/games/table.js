// A result's table of friends: it is brought into view, and a tablet's next player is let in.
import { load, post, store } from "./browser.js";
import { on, one } from "./dom.js";
import { onSent } from "./forms.js";
import { waiting } from "./outbox.js";
import { tokensAt } from "./seats.js";
import { onAnswer, send } from "./sender.js";
import { gettext } from "./words.js";

const FORM = "[data-clears-round]";
const address = () => one("#round").dataset.address ?? "";
let [isWanted, hasTable] = [false, Boolean(one(".table"))];

/** An offline page's result is anybody's. This one may have a nickname already, and friends. */
export function fitToDevice() {
  if (/\bnickname=/.test(document.cookie)) one("[data-nickname]")?.remove();
  if (tokensAt(address()).length) one("[data-share]")?.replaceChildren(gettext("Send the table"));
}

// On a phone the table arrives below the board, so the page moves to it once the score is counted.
onAnswer(({ round }) => {
  if (hasTable || round?.dataset.address !== address() || !one(".table", round)) return;
  hasTable = true;
  const left = scrollY;
  const behavior = matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth";
  const show = () =>
    scrollY === left && one(".table")?.scrollIntoView({ block: "nearest", behavior });
  setTimeout(show, 1000);
});

// A turn's name is saved as it is typed, since the end of the round replaces its field.
on("change", "#turns form", (form) => {
  if (form.checkValidity()) post(form.action, new FormData(form)).catch(() => {});
});

// The round must reach the server before it is cleared, or it would get no seat.
on("submit", FORM, (_, event) => {
  isWanted = waiting(address()).length > 0;
  if (!isWanted) return;
  event.preventDefault();
  send();
});

// The answer may replace the form, so this waits until every listener has had it.
onAnswer(() => isWanted && setTimeout(() => one(`${FORM} button`)?.click()));

// Or this device would put the round's moves back.
onSent(
  (form) => form.matches(FORM) && store("boards", { ...load("boards"), [address()]: undefined }),
);

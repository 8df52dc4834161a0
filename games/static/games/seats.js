// Keeps the seats in a friend's link that was opened with no signal. The server has not seen the
// URL, so this sets the cookies that games/play/friends.py would have. The server checks them.
import { cookie } from "./browser.js";

const LONGEST = 700;

export function keepSeats() {
  for (const [parameter, link] of new URLSearchParams(location.search.toLowerCase())) {
    const puzzle =
      parameter === "with" ? location.pathname.toLowerCase() : parameter.replace(/.*;/, "");
    // The day's link names each puzzle in a parameter, such as `nine20260314`.
    if (parameter !== "with" && !/\d{8}$/.test(parameter)) continue;
    const name = `table_${puzzle.replace(/[^0-9a-z]/g, "")}`;
    const seats = new Set(`${link.split("?")[0]}-${cookie(name)}`.match(/[0-9a-z]+/g));
    const value = [...seats].join("-").slice(0, LONGEST);
    document.cookie = `${name}=${value}; path=/; max-age=172800; samesite=lax`;
  }
}

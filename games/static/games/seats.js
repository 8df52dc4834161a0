// Does with no signal what games/play/seats.py does with the tables' cookies. The server checks them.
import { cookie } from "./browser.js";
import { keyOf } from "./token.js";

/** Browsers and proxies allow more, but the site keeps all its cookies under 4 kB. */
const MOST_BYTES = 3600;

/** The tokens that are remembered for a puzzle. @param {string} path */
export const tokensAt = (path) =>
  cookie(`table_${keyOf(path)}`)
    .replace(/_\w+/g, "")
    .match(/\w+/g) ?? [];

/** Keeps the seats in the page's URL, as far as there is room. */
export function keepSeats() {
  for (const [parameter, link] of new URLSearchParams(location.search.toLowerCase())) {
    // The day's link names each puzzle in a parameter, such as `nine20260314`.
    if (parameter !== "with" && !/\d{8}$/.test(parameter)) continue;
    const puzzle = parameter === "with" ? location.pathname : parameter.replace(/.*;/, "");
    const name = `table_${keyOf(puzzle)}`;
    for (const token of link.split("?")[0].match(/[0-9a-z]+/g) ?? []) {
      const held = cookie(name);
      if (held.includes(token) || document.cookie.length + token.length > MOST_BYTES) continue;
      const seats = held ? `${held}-${token}` : token;
      document.cookie = `${name}=${seats}; path=/; max-age=172800; samesite=lax`;
    }
  }
}

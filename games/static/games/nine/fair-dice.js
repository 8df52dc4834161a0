// Works the dice out again with WebCrypto: a second implementation of the formula, on purpose.
import { one } from "../dom.js";
import "../site.js";
import { gettext } from "../words.js";

const bytesOf = (/** @type {string} */ text) => new TextEncoder().encode(text);
const hexOf = (/** @type {Uint8Array} */ bytes) =>
  [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {DOMStringMap} working */
async function agrees({ text, seed = "", dice }) {
  const bytes = text
    ? new Uint8Array(await crypto.subtle.digest("SHA-256", bytesOf(text)))
    : Uint8Array.from(seed.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", bytes, algorithm, false, ["sign"]);

  let rolled = "";
  for (let index = 0; index < 9; index++) {
    const digest = new Uint8Array(await crypto.subtle.sign("HMAC", key, bytesOf(`die:${index}`)));
    rolled += (Number(digest.find((byte) => byte < 252)) % 6) + 1;
  }
  return hexOf(bytes) === seed && rolled === dice;
}

const working = one("#working");
const verdict = one("#verdict");

if (working && !crypto.subtle) {
  verdict.textContent = gettext(
    "Your browser cannot check here: WebCrypto needs an https address.",
  );
} else if (working) {
  const same = await agrees(working.dataset);
  verdict.classList.add(same ? "success" : "error");
  verdict.textContent = same
    ? gettext("✓ Your browser worked these dice out for itself, and agrees.")
    : gettext("✕ Your browser worked these dice out for itself, and disagrees.");
}

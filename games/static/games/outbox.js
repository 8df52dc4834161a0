// Moves that have not been acknowledged yet, by the address of their round. They outlive the tab.
import { load, post, store } from "./browser.js";

/** @typedef {{number: number, move: string}} Unsent */

/** @returns {Record<string, Unsent>} */
export const unsent = () => ({ ...load("unsent") });

/**
 * Keeps a move for an address or, given none, lets go of what it had.
 * @param {string} address
 * @param {Unsent} [fields]
 */
export function setUnsent(address, fields) {
  const all = { ...unsent(), [address]: fields };
  return store("unsent", Object.values(all).some(Boolean) ? all : null);
}

/** Sends those whose board is not on this page. Resolves to whether any was answered. */
export async function sendLeftovers(except = "") {
  let answered = false;
  for (const [address, { number, move }] of Object.entries(unsent())) {
    if (address === except) continue;
    const body = new URLSearchParams({ number: String(number), move });
    const response = await post(address, body).catch(() => null);
    if (response && (response.ok || [404, 409].includes(response.status))) {
      answered = setUnsent(address);
    }
  }
  return answered;
}

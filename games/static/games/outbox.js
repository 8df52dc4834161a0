// Moves that have not been acknowledged yet, by the address of their round. They outlive the tab.
import { csrfToken, load, store } from "./browser.js";

export const unsent = () => ({ ...load("unsent") });

/** Keeps `{number, move}` for an address or, given nothing, lets go of what it had. */
export function setUnsent(address, fields) {
  const all = { ...unsent(), [address]: fields };
  return store("unsent", Object.values(all).some(Boolean) ? all : null);
}

/** Sends those whose board is not on this page. Resolves to whether any was answered. */
export async function sendLeftovers(except) {
  let answered = false;
  for (const [address, fields] of Object.entries(unsent())) {
    if (address === except) continue;
    const response = await fetch(address, {
      method: "POST",
      headers: { "HX-Request": "true", "X-CSRFToken": csrfToken() },
      body: new URLSearchParams(fields),
    }).catch(() => null);
    if (response?.ok || [404, 409].includes(response?.status)) {
      answered = setUnsent(address);
    }
  }
  return answered;
}

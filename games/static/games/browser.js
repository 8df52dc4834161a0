// Helpers for local storage, cookies and POSTs. The storage helpers never throw, even if blocked.

/**
 * @param {string} key
 * @returns {any}
 */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(`snugtable.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Stores a value, or removes it if it is null. Returns whether that worked.
 * @param {string} key
 * @param {unknown} value
 */
export function store(key, value) {
  try {
    if (value === null) localStorage.removeItem(`snugtable.${key}`);
    else localStorage.setItem(`snugtable.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The stored keys that start with a prefix. @param {string} prefix */
export function keysUnder(prefix) {
  try {
    const found = Object.keys(localStorage).filter((key) => key.startsWith(`snugtable.${prefix}`));
    return found.map((key) => key.slice("snugtable.".length));
  } catch {
    return [];
  }
}

/** A cookie's current value, which may have changed since the page was loaded. */
export const cookie = (/** @type {string} */ name) =>
  document.cookie.match(`(?:^|; )${name}=([\\w%-]+)`)?.[1] ?? "";

export const csrfToken = () => cookie("csrftoken");
export const nickname = () => new URLSearchParams(`name=${cookie("nickname")}`).get("name") ?? "";

/**
 * Posts to this site, with htmx's header so that views reply with a fragment. Rejects on a timeout.
 * @param {string} address
 * @param {BodyInit} body
 * @param {Record<string, string>} [headers]
 */
export async function post(address, body, headers = {}) {
  const once = () =>
    fetch(address, {
      method: "POST",
      headers: { "HX-Request": "true", "X-CSRFToken": csrfToken(), ...headers },
      body,
      signal: AbortSignal.timeout(15_000),
    });
  const response = await once();
  return response.status === 403 ? once() : response; // The refusal has set a new CSRF cookie.
}

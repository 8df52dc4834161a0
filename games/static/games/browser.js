// Storage and cookies, either of which a browser may refuse. Nothing here throws.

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

/** The stored keys that begin in this way. @param {string} prefix */
export function keysUnder(prefix) {
  try {
    const found = Object.keys(localStorage).filter((key) => key.startsWith(`snugtable.${prefix}`));
    return found.map((key) => key.slice("snugtable.".length));
  } catch {
    return [];
  }
}

/** Read at the moment of sending: a login or a clear-out may have changed it since the page came. */
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";

/**
 * Posts to this site as htmx would. Rejects where there is no answer.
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

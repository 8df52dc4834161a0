// Storage and cookies, either of which a browser may refuse. Nothing here throws.

export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(`snugtable.${key}`));
  } catch {
    return null;
  }
}

/** Stores a value, or removes it if it is null. Returns whether that worked. */
export function store(key, value) {
  try {
    if (value === null) localStorage.removeItem(`snugtable.${key}`);
    else localStorage.setItem(`snugtable.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Read at the moment of sending: a login or a clear-out may have changed it since the page came. */
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";

// Runs before the first paint: sets the theme and time zone, and guards against double taps.
// It cannot be a module, because modules wait for the page.
{
  const root = document.documentElement;
  root.classList.add("js");
  root.classList.toggle("can-share", "share" in navigator);

  /**
   * Reads a stored value, after writing it if one is given. Null where there is no storage.
   * @param {"localStorage" | "sessionStorage"} area
   * @param {string} key
   * @param {unknown} [value]
   */
  const kept = (area, key, value) => {
    try {
      if (value) window[area].setItem(`snugtable.${key}`, JSON.stringify(value));
      return JSON.parse(window[area].getItem(`snugtable.${key}`) ?? "null");
    } catch {
      return null;
    }
  };

  // Applies the theme, and again after Back, a change in another tab or an event from settings.js.
  /** @param {Event} [event] */
  const wearTheme = (event) => {
    const theme = event instanceof CustomEvent ? event.detail : kept("localStorage", "theme");
    root.dataset.theme = theme ?? "";
    for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
      const own = meta.getAttribute("data-for");
      const chosen = theme === own ? "all" : "not all";
      meta.setAttribute("media", theme ? chosen : `(prefers-color-scheme: ${own})`);
    }
  };
  wearTheme();
  for (const name of ["pageshow", "storage", "theme"]) addEventListener(name, wearTheme);

  // A quick second tap in the same place is ignored, even if the first has brought a new page.
  // It is allowed on a tile, where it means "undo", and in a field, where it selects a word.
  const DOUBLE_TAP = { milliseconds: 400, pixels: 16 };
  let last = kept("sessionStorage", "tap");
  const guard = (/** @type {MouseEvent} */ event) => {
    const { target, clientX: x, clientY: y } = event;
    if (!event.detail || !(target instanceof Element)) return;
    const at = performance.timeOrigin + event.timeStamp;
    const repeats = Boolean(target.closest(".tiles, input, select"));
    const isSoon = last && Math.abs(at - last.at) < DOUBLE_TAP.milliseconds;
    const isSecond = isSoon && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels;
    if (isSecond && !(repeats && last.repeats) && at !== last.at) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = { at, x, y, repeats };
      kept("sessionStorage", "tap", last);
    }
  };
  addEventListener("click", guard, { capture: true });

  // Turns a POST's history entry into a GET, so that Back does not post again.
  if ("posted" in root.dataset) history.replaceState(null, "");

  // A personal page says which zone and preferences it was made for. If they are wrong, reload.
  if (root.dataset.preferences) {
    const cookies = () => document.cookie.split("; ");
    /** Returns whether the browser took it, and had not got it already. */
    const setCookie = (/** @type {string} */ cookie) => {
      const had = cookies().includes(cookie);
      document.cookie = `${cookie}; path=/; max-age=34560000; samesite=lax`;
      return !had && cookies().includes(cookie);
    };

    const sent = JSON.parse(root.dataset.preferences);
    const own = { ...kept("localStorage", "preferences"), ...sent };
    if (Object.keys(own).length) kept("localStorage", "preferences", own);
    const restored = Object.keys(own).filter((n) => !(n in sent) && setCookie(`${n}=${own[n]}`));

    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone || "UTC";
    const cookie = `zone=${encodeURIComponent(zone)}`;
    setCookie(cookie);
    let isWrong = (root.dataset.zone || "UTC") !== zone && cookies().includes(cookie);

    // A newcomer's first page is made for UTC. It may say that it is right in other zones too.
    const { zoneAffects, madeAt = "" } = root.dataset;
    const isSameDate = new Date(madeAt).getDate() === new Date(madeAt).getUTCDate();
    if (isWrong && (zoneAffects === "nothing" || (zoneAffects === "date" && isSameDate))) {
      isWrong = false;
      root.dataset.lateZone = zone; // For zone.js.
    }

    // One reload at most, even if the cookies never reach the server.
    const { reloaded, ...state } = history.state ?? {};
    if (reloaded) {
      history.replaceState(Object.keys(state).length ? state : null, "");
    } else if (isWrong || restored.length) {
      history.replaceState({ ...state, reloaded: true }, "");
      root.hidden = true;
      location.reload();
    }
  }
}

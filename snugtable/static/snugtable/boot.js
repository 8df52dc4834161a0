// Runs before the first paint: whatever would otherwise flash or shift is settled here.
{
  const root = document.documentElement;
  root.classList.add("js");
  root.classList.toggle("can-share", "share" in navigator);

  try {
    root.dataset.theme = JSON.parse(localStorage.getItem("snugtable.theme")) ?? "";
  } catch {
    // No storage: the system's theme stands.
  }

  // This turns a page that answered a form into a plain address, which Back can fetch again.
  if ("posted" in root.dataset) history.replaceState(null, "");

  // A page with `data-zone` was made for that time zone. If it is not ours, ask again.
  if ("zone" in root.dataset) {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone || "UTC";
    const cookie = `zone=${encodeURIComponent(zone)}`;
    const isSet = () => document.cookie.split("; ").includes(cookie);
    const wasSet = isSet();
    document.cookie = `${cookie}; path=/; max-age=34560000; samesite=lax`;

    const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
    const worthAsking = isSet() && !(wasSet && reloaded);
    if ((root.dataset.zone || "UTC") !== zone && worthAsking) {
      root.hidden = true;
      location.reload();
    }
  }
}

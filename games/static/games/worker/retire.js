// The service worker of a site that has turned offline play off: it removes itself and its caches.
const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

retiring.addEventListener("install", () => retiring.skipWaiting());
retiring.addEventListener("activate", (event) => {
  const leave = async () => {
    await retiring.registration.unregister();
    for (const name of await caches.keys()) await caches.delete(name);
  };
  event.waitUntil(leave());
});

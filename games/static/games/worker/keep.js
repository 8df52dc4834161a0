// The service worker. It asks the network first, keeps nothing personal and reads no clock.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Milliseconds to wait for the network, where a kept page would do and where none would. */
const PATIENCE = { withStandIn: 3000, without: 20_000 };
const LAST_RESORT = `<!doctype html><html lang="en"><meta charset="utf-8">
  <meta name="viewport" content="width=device-width"><title>No signal</title>
  <h1>This page needs a signal</h1><p>Your moves are safe. <a href="">Try again</a></p>`;

/** Fetches the pages, then the files that those very pages name, so no two releases can mix. */
async function fill() {
  const addresses = [...new Set([...Object.values(plan.standIns), plan.otherwise])];
  const pages = await Promise.all(
    addresses.map((each) => fetch(each, { cache: "no-cache", credentials: "omit" })),
  );
  if (!pages.every((page) => page.ok && !page.redirected)) throw new Error("A page is missing.");
  const texts = await Promise.all(pages.map((page) => page.clone().text()));
  const files = [...texts.join().matchAll(/"(\/static\/[^"]+)/g)].map((found) => found[1]);
  const cache = await caches.open(plan.name);
  await cache.addAll([...new Set(files)]);
  await Promise.all(pages.map((page, index) => cache.put(addresses[index], page)));
}

const kept = (/** @type {string} */ address) =>
  caches.match(address, { cacheName: plan.name, ignoreVary: true }).catch(() => undefined);

/** @param {FetchEvent} event */
async function page(event) {
  const { pathname, search } = new URL(event.request.url);
  const standIn = search === "?online" ? undefined : plan.standIns[pathname];
  const network = fetch(event.request);
  // A kept page knows nothing of a friend, so their link is worth the longer wait.
  const patience = standIn && !search.includes("with=") ? PATIENCE.withStandIn : PATIENCE.without;
  /** @type {Promise<undefined>} */
  const timeUp = new Promise((resolve) => setTimeout(resolve, patience));
  const reply = await Promise.race([network, timeUp]).catch(() => undefined);

  if (reply && reply.status < 502) {
    // A browser that is short of room may have emptied the cache.
    const refill = async () => (await kept(plan.otherwise)) || fill();
    event.waitUntil(refill().catch(() => {}));
    return reply;
  }
  const lastResort = () => new Response(LAST_RESORT, { headers: { "Content-Type": "text/html" } });
  const own = standIn && (await kept(standIn));
  return own || reply || (await kept(plan.otherwise)) || network.catch(lastResort);
}

worker.addEventListener("install", (event) =>
  event.waitUntil(fill().then(() => worker.skipWaiting())),
);

worker.addEventListener("activate", (event) => {
  const dropOthers = async () => {
    for (const name of await caches.keys()) if (name !== plan.name) await caches.delete(name);
  };
  event.waitUntil(dropOthers().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const isOurs = request.method === "GET" && origin === location.origin;
  if (!isOurs || plan.leftAlone.some((each) => pathname.startsWith(each))) return;
  if (request.mode === "navigate") event.respondWith(page(event));
  else if (pathname.startsWith("/static/")) {
    event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
  }
});

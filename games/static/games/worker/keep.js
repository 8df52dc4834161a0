// The service worker. It asks the network first, keeps nothing personal and reads no clock.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Milliseconds to wait for the network, with and without an offline page to fall back on. */
const TIMEOUT = { withStandIn: 3000, without: 20_000 };

const giveUp = () => AbortSignal.timeout(60_000);

/** The oldest cache answers first, so one that is still being filled is not used. */
const kept = (/** @type {string} */ address) =>
  caches.match(address, { ignoreVary: true }).catch(() => undefined);

/**
 * Fetches the pages, then the files that those very pages name, so no two releases can mix.
 * @param {Cache} cache
 * @param {Plan} plan
 */
async function fill(cache, plan) {
  const addresses = [...new Set([...Object.values(plan.standIns), plan.otherwise])];
  const pages = await Promise.all(addresses.map(fetchAfresh));
  const texts = await Promise.all(pages.map((page) => page.clone().text()));
  const files = [...texts.join().matchAll(/"(\/static\/[^"]+)/g)].map((found) => found[1]);
  const add = (/** @type {string} */ file) => cache.add(new Request(file, { signal: giveUp() }));
  const like = (/** @type {RegExp} */ kind) =>
    [...new Set(files)].filter((file) => kind.test(file));
  await Promise.all(like(/\.(css|js)$/).map(add));
  await Promise.allSettled(like(/\.(svg|png)$/).map(add)); // An owner's page may name a wrong one.
  await Promise.all(pages.map((page, index) => cache.put(addresses[index], page)));
}

/** Fetches past the HTTP cache. It sends cookies, in case a gateway in front needs them. */
async function fetchAfresh(/** @type {string} */ address) {
  const reply = await fetch(address, { cache: "no-cache", signal: giveUp() });
  if (!reply.ok || reply.redirected) throw new Error(`${address} is missing.`);
  return reply;
}

/** Caches the pages in the site's current plan. The plan is cached last, to mark that as done. */
async function renew() {
  const reply = await fetchAfresh(site.plan);
  const plan = await reply.clone().json();
  const cache = await caches.open(plan.name);
  if (!(await cache.match(site.plan, { ignoreVary: true }))) {
    await fill(cache, plan);
    await cache.put(site.plan, reply);
  }
  for (const name of await caches.keys()) if (name !== plan.name) await caches.delete(name);
}

/** @type {Promise<unknown>} */
let renewals = Promise.resolve();

/** @param {FetchEvent} event */
async function page(event) {
  const { pathname, search } = new URL(event.request.url);
  const network = fetch(event.request);
  network.catch(() => {}); // A failure is handled below.
  /** @type {Plan | undefined} Undefined if the browser has emptied the cache. */
  const plan = await (await kept(site.plan))?.json();
  const standIn = search === "?online" ? undefined : plan?.standIns[pathname];
  // An offline page knows nothing of a friend, so their link is worth the longer wait.
  const patience = standIn && !search.includes("with=") ? TIMEOUT.withStandIn : TIMEOUT.without;
  /** @type {Promise<undefined>} */
  const timeUp = new Promise((resolve) => setTimeout(resolve, patience));
  const reply = await Promise.race([network, timeUp]).catch(() => undefined);

  if (reply && reply.status < 502) {
    event.waitUntil((renewals = renewals.then(renew).catch(() => {})));
    return reply;
  }
  const lastResort = () =>
    new Response(site.lastResort, { headers: { "Content-Type": "text/html" } });
  const own = standIn && (await kept(standIn));
  return own || reply || (plan && (await kept(plan.otherwise))) || network.catch(lastResort);
}

// No `skipWaiting`: in Chromium, a page can hang if it loads while workers are being swapped.
// A new worker waits for the site's tabs to close, and the old one follows each new plan till then.
worker.addEventListener("install", (event) => event.waitUntil(renew()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const isOurs = request.method === "GET" && origin === location.origin;
  if (!isOurs || site.leftAlone.some((each) => pathname.startsWith(each))) return;
  if (request.mode === "navigate") event.respondWith(page(event));
  else if (pathname.startsWith("/static/")) {
    event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
  }
});

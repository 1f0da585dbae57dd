// Keeps every file of one version of the playground, so that it works offline. A new version takes over
// once the old one's tabs have closed.

declare const self: ServiceWorkerGlobalScope;
declare const VERSION: string;
declare const FILES: string[];

// Other playgrounds may share the origin.
const PREFIX = `julu ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

self.addEventListener("install", (event) => {
  // The browser may hold an older version of a file that is not named for its contents.
  const requests = FILES.map(
    (path) => new Request(path, { cache: path.startsWith("data-") ? "default" : "no-cache" }),
  );
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

async function takeOver(): Promise<void> {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  url.pathname = url.pathname.replace(/\/index\.html$/, "/");
  const kept = caches.match(url, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});

export {};

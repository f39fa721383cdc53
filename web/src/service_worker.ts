// Lets the site play with no network. web/site.sh makes one of these for each version, with its files' digests.
//
// The game is one file, and a page that is running asks for nothing more. So a new version can take the old one's
// place in the cache at any moment, in one step, and the next start has it.
import { cacheName, pageFile, versionHeader } from "./site_cache";

interface Lasting extends Event {
    waitUntil(work: Promise<unknown>): void;
}

interface Fetch extends Lasting {
    request: Request;
    respondWith(response: Promise<Response>): void;
}

declare const self: {
    registration: ServiceWorkerRegistration;
    skipWaiting(): Promise<void>;
    addEventListener(kind: "install", listener: (event: Lasting) => void): void;
    addEventListener(kind: "fetch", listener: (event: Fetch) => void): void;
};

declare const VERSION: string;

/** The SHA-256 of each file, in hexadecimal. */
declare const DIGESTS: Record<string, string>;

/** How long a reload waits to hear whether there is a new version, and then for that to arrive, in milliseconds. */
const patience = { answer: 3000, download: 60_000 };

const { scope } = self.registration;

async function digestOf(bytes: ArrayBuffer): Promise<string> {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Throws unless the host gives the file exactly as it was built. */
async function fetchChecked(name: string, address: string, cache: RequestCache): Promise<Response> {
    const response = await fetch(scope + address, { cache });
    const bytes = await response.arrayBuffer();
    if ((await digestOf(bytes)) !== DIGESTS[name]) {
        throw new Error(`${name} is not as it was built`);
    }
    const headers = new Headers(response.headers);
    for (const ofTransfer of ["content-encoding", "content-length", "vary"]) {
        headers.delete(ofTransfer);
    }
    headers.set(versionHeader, VERSION);
    return new Response(bytes, { headers });
}

/** The browser may have the file already. If that one is stale, a new address gets past every cache on the way. */
function fetchFile(name: string): Promise<Response> {
    return fetchChecked(name, name === pageFile ? "" : name, "force-cache").catch(() =>
        fetchChecked(name, `${name}?version=${DIGESTS[name] ?? ""}`, "reload"),
    );
}

/** Nothing is stored until all has arrived, and the page is last. */
async function fillCache(): Promise<void> {
    const names = [...Object.keys(DIGESTS).filter((name) => name !== pageFile), pageFile];
    const files = await Promise.all(names.map(async (name) => [name, await fetchFile(name)] as const));
    const cache = await caches.open(cacheName(scope));
    for (const [name, response] of files) {
        await cache.put(scope + name, response);
    }
}

function within(milliseconds: number, work: Promise<unknown>): Promise<unknown> {
    return Promise.race([
        work.catch(() => undefined),
        new Promise((resolve) => setTimeout(resolve, milliseconds)),
    ]);
}

/** Whoever reloads may just have been told to update, so the answer waits for any new version. */
async function awaitUpdate(): Promise<void> {
    await within(patience.answer, self.registration.update());
    const next = self.registration.installing;
    if (next !== null) {
        const ended = new Promise((resolve) => {
            next.addEventListener("statechange", resolve);
        });
        await within(patience.download, ended);
    }
}

async function answer(event: Fetch, name: string): Promise<Response> {
    const { request } = event;
    if (request.mode === "navigate" && ["no-cache", "reload"].includes(request.cache)) {
        await awaitUpdate();
    }
    const cached = await caches.match(scope + name, { cacheName: cacheName(scope) }).catch(() => undefined);
    if (cached === undefined && name === pageFile) {
        // The browser, or another site on this origin, has emptied the cache.
        event.waitUntil(fillCache().catch(() => undefined));
    }
    return cached ?? fetch(request);
}

/** With no room for the new version, the old one goes too, so that the network gives the new. */
async function install(): Promise<void> {
    try {
        await fillCache();
    } catch (error) {
        if (!(error instanceof DOMException && error.name === "QuotaExceededError")) {
            throw error;
        }
        await caches.delete(cacheName(scope));
    }
}

self.addEventListener("install", (event) => {
    event.waitUntil(install());
    void self.skipWaiting();
});

// Anything else in the folder, such as another site below it, is left to the network.
self.addEventListener("fetch", (event) => {
    const { method, url } = event.request;
    const name = url.slice(scope.length).replace(/[?#].*/, "") || pageFile;
    if (method === "GET" && url.startsWith(scope) && Object.keys(DIGESTS).includes(name)) {
        event.respondWith(answer(event, name));
    }
});

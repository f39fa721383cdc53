// Starts the site's service worker, and tells the player when it has fetched a new version.
import { isFramed } from "./frame";
import { say, sayBetweenFlights } from "./messages";
import { cacheName, pageFile, versionHeader } from "./site_cache";
import { tr } from "./translation";

const workerFile = "service-worker.js";

/** An installed game may stay open for weeks. This is the least time between its looks, in milliseconds. */
const lookInterval = 3_600_000;

/** Only the site's page has one. */
const ownVersion = document.querySelector<HTMLMetaElement>("meta[name=kirkwood-version]")?.content;

/** Mosquitto serves files with no type, and a browser complains of such a worker. */
async function isServedAsScript(): Promise<boolean> {
    const response = await fetch(workerFile);
    await response.blob();
    return response.ok && /script/.test(response.headers.get("content-type") ?? "");
}

export class Updates {
    private registration: ServiceWorkerRegistration | undefined;
    private lastLook = Date.now();
    private isReady = false;
    private isNeeded = false;
    private withdrawOffer: (() => void) | undefined;

    /**
     * Plain HTTP has no service workers. A frame has no use for one: its host needs the network, and may give each
     * upload a new folder, which would leave a cache behind each time.
     */
    async start(): Promise<void> {
        if (ownVersion === undefined || isFramed || !("serviceWorker" in navigator)) {
            return;
        }
        const workers = navigator.serviceWorker;
        const isKnown = workers.controller?.scriptURL === new URL(workerFile, location.href).href;
        if (!isKnown && !(await isServedAsScript())) {
            return;
        }
        const registration = await workers.register(workerFile, { updateViaCache: "none" });
        this.registration = registration;
        const watch = (): void => {
            const worker = registration.installing;
            worker?.addEventListener("statechange", () => {
                if (worker.state === "installed") {
                    this.compareVersions(registration).catch(() => undefined);
                }
            });
        };
        registration.addEventListener("updatefound", watch);
        watch();
        addEventListener("online", this.look.bind(this));
        document.addEventListener("visibilitychange", () => {
            if (!document.hidden && Date.now() - this.lastLook > lookInterval) {
                this.look();
            }
        });
        if (isKnown) {
            this.look();
            await this.compareVersions(registration);
        }
    }

    /** Says whether a room has just turned this version away. An installed game has no other way to reload. */
    setNeeded(isNeeded: boolean): void {
        const wasNeeded = this.isNeeded;
        this.isNeeded = isNeeded;
        if (isNeeded && !wasNeeded) {
            this.look();
            this.offer();
        }
    }

    private look(): void {
        this.lastLook = Date.now();
        this.registration
            ?.update()
            .catch(() => this.stepDownIfWithdrawn())
            .catch(() => undefined);
    }

    /** A host that no longer has a worker would otherwise leave this version here for ever. */
    private async stepDownIfWithdrawn(): Promise<void> {
        if ((await fetch(workerFile, { cache: "no-store" })).status === 404) {
            await this.registration?.unregister();
        }
    }

    private async compareVersions({ scope }: ServiceWorkerRegistration): Promise<void> {
        const cached = await caches.match(scope + pageFile, { cacheName: cacheName(scope) });
        this.isReady = cached !== undefined && cached.headers.get(versionHeader) !== ownVersion;
        this.offer();
    }

    private offer(): void {
        const withdraw = (): void => this.withdrawOffer?.();
        withdraw();
        if (this.isReady) {
            const buttons = [
                { label: tr("Reload"), press: location.reload.bind(location) },
                { label: tr("Later"), press: withdraw },
            ];
            const words = tr(
                "A new version is ready, and will be used from the next start. Your data stays.",
            );
            this.withdrawOffer = (this.isNeeded ? say : sayBetweenFlights)(words, { buttons });
        }
    }
}

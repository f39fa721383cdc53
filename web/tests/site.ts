// The site: installing it, playing with no network, and updates.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { connectAsync } from "mqtt";
import { serve, type Server } from "../tools/server";
import { Mosquitto } from "./mosquitto";
import { isChromium, outputs, pagePath, Tab, until, Visit } from "./tab";

const sites = `${outputs}/sites`;

/** Puts a version of the site in a folder of the host's. */
function publish(folder: string, version: string): void {
    mkdirSync(sites, { recursive: true });
    writeFileSync(
        `${sites}/page`,
        readFileSync(pagePath, "utf8").replace("<body>", `<body data-version="${version}">`),
    );
    execFileSync("web/site.sh", [`${sites}/page`, `${sites}/${folder}`]);
}

function versionIn(tab: Tab): Promise<string | undefined> {
    return tab.page.evaluate(() => document.body.dataset.version);
}

/** Runs `body` with a host that has version "one" in its folder "game". */
async function withHost(body: (host: Server, address: string) => Promise<void>): Promise<void> {
    rmSync(sites, { recursive: true, force: true });
    publish("game", "one");
    const host = await serve(sites, 0);
    try {
        await body(host, `${host.address}game/`);
    } finally {
        host.close();
    }
}

async function expectCached(tab: Tab): Promise<void> {
    await until("the site is cached", () =>
        tab.page.evaluate(async () => {
            const registration = await navigator.serviceWorker.getRegistration();
            const folder = new URL(".", location.href).href;
            return (
                registration?.scope === folder &&
                registration.active?.state === "activated" &&
                (await caches.match("index.html")) !== undefined
            );
        }),
    );
}

/** Has the browser look for a new version, as it does at each start. Gives whether it took one. */
function lookForUpdate(tab: Tab): Promise<boolean> {
    return tab.page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        const found = new Promise<ServiceWorker | null>((resolve) => {
            registration.addEventListener("updatefound", () => {
                resolve(registration.installing);
            });
        });
        await registration.update().catch(() => undefined);
        const worker = registration.installing ?? (await found);
        while (worker?.state === "installing") {
            await new Promise((resolve) => setTimeout(resolve, 20));
        }
        return worker !== null && worker.state !== "redundant";
    });
}

void test(
    "Chromium installs the site, takes an update without losing a run, and plays it with the server stopped",
    { skip: !isChromium && "only Chromium can be told to install a site" },
    Visit.of((visit) =>
        withHost(async (host, address) => {
            const visitor = await visit.open(address);
            await expectCached(visitor);
            const ofPage = await visitor.page.createCDPSession();
            assert.deepEqual((await ofPage.send("Page.getInstallabilityErrors")).installabilityErrors, []);
            const { errors, manifest } = await ofPage.send("Page.getAppManifest");
            assert.deepEqual(errors, []);
            assert.equal(manifest.id, address);
            assert.match(`${manifest.display ?? ""} ${manifest.orientation ?? ""}`, /fullscreen landscape/i);

            const browser = visitor.page.browser();
            const session = await browser.target().createCDPSession();
            const app = { manifestId: address };
            await ofPage.send("PWA.install", app);
            await session.send("PWA.changeAppUserSettings", { ...app, displayMode: "standalone" });
            await visitor.page.close();
            const launchApp = async (): Promise<Tab> => {
                await session.send("PWA.launch", app);
                const page = await (await browser.waitForTarget((each) => each.url() === address)).page();
                assert.ok(page);
                const tab = visit.adopt(page);
                await tab.ready();
                assert.ok(await page.evaluate(() => !matchMedia("(display-mode: browser)").matches));
                return tab;
            };

            const first = await launchApp();
            await first.choose("Play", "Endless");
            await first.expectPage("");
            publish("game", "two");
            assert.ok(await lookForUpdate(first));
            await first.settle();
            assert.equal(await first.messages(), "", "nothing disturbs a run");
            await first.scoreAndPause();
            await first.expectMessage(/new version is ready/);
            await first.shoot("update-ready");
            assert.equal(await versionIn(first), "one");
            const paused = await first.summary();
            await first.page.close();

            host.close();
            const second = await launchApp();
            assert.equal(await versionIn(second), "two");
            await second.choose("Continue Endless");
            await second.expectPage("Paused");
            assert.deepEqual(await second.summary(), paused);
            await second.choose("Resume");
            await second.playUntil("it plays on", ({ ticks }) => ticks > paused.ticks + 60);
            assert.equal(await second.messages(), "");
            await second.page.close();
            await session.send("PWA.uninstall", app);
        }),
    ),
);

void test(
    "Two sites on one origin keep their own versions, and their links work with no network",
    Visit.of((visit) =>
        withHost(async (host, address) => {
            publish("game/other", "other");
            const tab = await visit.open(address);
            await expectCached(tab);
            await tab.page.evaluate((page) => caches.delete(`kirkwood-site:${page}`), address);
            await tab.reload();
            await expectCached(tab);
            const other = await visit.open(`${address}other/`);
            await expectCached(other);
            await Promise.all([tab.page.close(), other.page.close()]);
            host.close();

            const game = await visit.open(`${address}index.html?mode=belt&seed=5&fbclid=x`);
            await game.playUntil(
                "it plays",
                ({ mode, seed, ticks }) => mode === "belt" && seed === 5 && ticks > 0,
            );
            assert.equal(await versionIn(game), "one");
            await game.page.close();
            const stage = await visit.open(`${address}other/#stage=court`);
            await stage.expectWords("Court");
            await stage.reload();
            assert.equal(await versionIn(stage), "other");
        }),
    ),
);

void test(
    "A version that arrives damaged, cut short or mixed with the old one is never used, and a reload waits for a sound one",
    Visit.of((visit) =>
        withHost(async (host, address) => {
            const tab = await visit.open(address);
            await expectCached(tab);
            const old = readFileSync(`${sites}/game/index.html`);
            publish("game", "two");
            const whole = host.send;
            const faults: Server["send"][] = [
                (response, bytes) => response.end(Buffer.from(bytes).fill("A", 500_000, 500_009)),
                (response, bytes) => response.write(bytes.subarray(0, 500_000), () => response.destroy()),
                (response) => response.end(old),
            ];
            for (const fault of faults) {
                host.send = (...file) => {
                    (file[2].endsWith("index.html") ? fault : whole)(...file);
                };
                assert.equal(await lookForUpdate(tab), false);
            }
            await tab.reload();
            assert.equal(await versionIn(tab), "one");
            assert.equal(await tab.messages(), "");

            const stale = await visit.open(address);
            await stale.settle(1000); // Its own look for an update fails meanwhile.
            host.send = (response, bytes, path) => {
                setTimeout(() => response.end(bytes), path.endsWith("index.html") ? 4000 : 0);
            };
            await stale.reload();
            assert.equal(await versionIn(stale), "two");
            await stale.settle();
            assert.equal(await stale.messages(), "");

            // The old tab plays on beside the new one, and they share their data.
            await stale.choose("Options", "Open everything");
            await tab.page.bringToFront();
            await tab.expectMessage(/new version is ready/);
            await tab.choose("Options", "Handling", "Aim assist");
            await stale.expectStored("settings.toml", /open_everything = true/, /aim_assist = true/);
        }),
    ),
);

void test(
    "When the host takes the service worker away, the next start has the host's page",
    Visit.of((visit) =>
        withHost(async (_host, address) => {
            const tab = await visit.open(address);
            await expectCached(tab);
            publish("game", "two");
            rmSync(`${sites}/game/service-worker.js`);
            await tab.reload();
            await until("the worker has gone", () =>
                tab.page.evaluate(
                    async () => (await navigator.serviceWorker.getRegistrations()).length === 0,
                ),
            );
            await tab.page.close();
            assert.equal(await versionIn(await visit.open(address)), "two");
        }),
    ),
);

void test(
    "A page that a room finds too old offers the new version, and comes back to the room with it",
    Mosquitto.of((visit, relay) =>
        withHost(async (_host, address) => {
            const code = "7K2MQ9XD";
            const newer = await connectAsync(`mqtt://127.0.0.1:${relay.mqttPort}`, { username: code });
            const greet = setInterval(() => newer.publish(`kw/${code}/all`, "KW\x7fsomebody"), 200);
            try {
                const tab = await visit.open(address);
                await expectCached(tab);
                await tab.page.goto(`${address}?relay=ws://localhost:${relay.port}#room=${code}`);
                await tab.ready();
                await tab.expectWords("newer Kirkwood");
                assert.equal(await tab.messages(), "");
                publish("game", "two");
                await tab.choose("Try again");
                await tab.expectMessage(/new version is ready/);
                await tab.shoot("update-needed");
                await Promise.all([tab.page.waitForNavigation(), tab.page.click("#messages button")]);
                await tab.ready();
                assert.equal(await versionIn(tab), "two");
                assert.equal((await tab.room())?.code, code);
            } finally {
                clearInterval(greet);
                await newer.endAsync(true);
            }
        }),
    ),
);

void test(
    "From Mosquitto, whose files have no type, and over plain HTTP, the site plays without a complaint",
    { skip: !isChromium && "only Chromium gives its own complaints, and a name to the loopback address" },
    Mosquitto.of(async (visit, relay) => {
        for (const address of [relay.page, relay.page.replace("127.0.0.1", "plain.test")]) {
            const tab = await visit.open("about:blank", { waits: false });
            const complaints: string[] = [];
            tab.page.on("console", (line) => {
                if (line.type() === "error") {
                    complaints.push(line.text());
                }
            });
            await tab.page.goto(address);
            await tab.ready();
            const session = await tab.page.createCDPSession();
            assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
            await tab.settle(1000);
            assert.deepEqual([await tab.messages(), ...complaints], [""]);
            await tab.page.close();
        }
    }),
);

void test("The zip has the site at its top, and a preview's picture has the address that the build is given", () => {
    const listed = execFileSync("cmake", ["-E", "tar", "tf", "build/web/kirkwood-site.zip"], {
        encoding: "utf8",
    });
    assert.match(listed, /^index\.html$/m);
    execFileSync("web/site.sh", [pagePath, `${outputs}/published`, "https://example.org/play/"]);
    const start = readFileSync(`${outputs}/published/index.html`, "utf8").slice(0, 2000);
    assert.match(start, /"og:image" content="https:\/\/example\.org\/play\/preview\.jpg"/);
    assert.match(start, /"og:title" content="Kirkwood"/);
    assert.ok(readFileSync(`${outputs}/published/preview.jpg`).length > 10_000);
});

// A player's hands on a real browser. KIRKWOOD_BROWSER says which: chromium or firefox.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import assert from "node:assert/strict";
import puppeteer, { type Browser, type Frame, type KeyInput, type Page, type Viewport } from "puppeteer-core";
import type { Room, Screen, Summary, Target } from "../src/scripting";
import { serve, type Server } from "../tools/server";

export const browserName = process.env.KIRKWOOD_BROWSER ?? "chromium";
export const isChromium = browserName === "chromium";
export const pagePath = resolve("build/web/kirkwood.html");
export const outputs = resolve("build/portability/web", browserName);
mkdirSync(outputs, { recursive: true });

export const desk: Viewport = { width: 960, height: 540 };
export const phone: Viewport = { width: 844, height: 390, hasTouch: true, isMobile: isChromium };

/** What the desktop's own program prints. */
export function native(...words: string[]): Summary {
    const env = { ...process.env, SDL_AUDIODRIVER: "dummy" };
    return JSON.parse(execFileSync("build/release/kirkwood", words, { encoding: "utf8", env })) as Summary;
}

function onPath(program: string): string {
    return execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();
}

/** With a new, empty profile, and its own background networking off. */
export function launch(name = browserName, language = "en-US"): Promise<Browser> {
    if (name === "chromium") {
        return puppeteer.launch({
            executablePath: onPath("chromium"),
            pipe: true, // Chromium installs a site only for a client on a pipe.
            args: [
                `--accept-lang=${language}`,
                ...[
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--disable-sync",
                    "--disable-quic",
                ],
                "--host-resolver-rules=MAP plain.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
                ...["--use-angle=gl-egl", "--ignore-gpu-blocklist", "--enable-gpu"],
                ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
            ],
        });
    }
    // Firefox has no WebGL without a display.
    return puppeteer.launch({
        browser: "firefox",
        executablePath: onPath("firefox-esr"),
        headless: false,
        extraPrefsFirefox: {
            "intl.accept_languages": language,
            "webgl.force-enabled": true,
            "network.dns.disabled": true,
            "network.captive-portal-service.enabled": false,
            "network.connectivity-service.enabled": false,
            "dom.w3c_touch_events.enabled": 1,
            "browser.download.folderList": 2,
            "browser.download.dir": outputs,
            "browser.download.alwaysOpenPanel": false,
        },
    });
}

let browser: Browser;
let server: Server;
before(async () => {
    browser = await launch();
});
after(async () => {
    await browser.close();
});

export async function until<Value>(
    what: string,
    look: () => Promise<Value> | Value,
    seconds = 30,
): Promise<NonNullable<Value>> {
    for (const end = Date.now() + 1000 * seconds; Date.now() < end;) {
        const value = await look();
        if (value) {
            return value;
        }
        await sleep(40);
    }
    assert.fail(`It never came about that ${what}.`);
}

export class Tab {
    readonly errors: unknown[] = [];

    /** The frame that has the game, if that is not the page itself. */
    inner: Frame | undefined;

    constructor(readonly page: Page) {
        page.on("pageerror", (error) => {
            // Firefox reports a WebSocket that fails as if the page had thrown it.
            if (!/ (connection to|server at) ws:/.test(String(error))) {
                this.errors.push(error);
            }
        });
    }

    get frame(): Frame {
        return this.inner ?? this.page.mainFrame();
    }

    async ready(): Promise<void> {
        await until("the game starts", () => this.frame.evaluate(() => "kirkwood" in window));
    }

    async reload(): Promise<void> {
        await this.page.reload();
        await this.ready();
    }

    summary(): Promise<Summary> {
        return this.frame.evaluate(() => window.kirkwood.summary());
    }

    screen(): Promise<Screen> {
        return this.frame.evaluate(() => window.kirkwood.screen());
    }

    room(): Promise<Room | null> {
        return this.frame.evaluate(() => window.kirkwood.room());
    }

    shows(words: string): Promise<boolean> {
        return this.frame.evaluate((text) => window.kirkwood.shows(text), words);
    }

    async expectWords(words: string): Promise<void> {
        await until(`the game shows '${words}'`, () => this.shows(words));
    }

    isFullscreen(): Promise<boolean> {
        return this.frame.evaluate(() => document.fullscreenElement !== null);
    }

    messages(): Promise<string> {
        return this.frame.$eval("#messages", (box) => box.textContent);
    }

    async expectMessage(pattern: RegExp): Promise<void> {
        await until(`there is a message like ${String(pattern)}`, async () =>
            pattern.test(await this.messages()),
        );
    }

    /** An empty name is flight. */
    async expectPage(name: string, seconds?: number): Promise<void> {
        await until(`the page is '${name}'`, async () => (await this.screen()).page === name, seconds);
    }

    async labels(): Promise<string[]> {
        return (await this.screen()).targets.map((target) => target.label);
    }

    target(label: string): Promise<Target> {
        return until(`there is '${label}'`, async () =>
            (await this.screen()).targets.find((each) => each.label === label),
        );
    }

    /** Lets the game take in what has been pressed. */
    async frames(count = 2): Promise<void> {
        await this.frame.evaluate(async (left) => {
            while (left-- > 0) {
                await new Promise(requestAnimationFrame);
            }
        }, count);
    }

    async press(...keys: KeyInput[]): Promise<void> {
        for (const key of keys) {
            await this.page.keyboard.press(key);
            await this.frames();
        }
    }

    async pressWith(modifier: KeyInput, key: KeyInput): Promise<void> {
        await this.page.keyboard.down(modifier);
        await this.page.keyboard.down(key);
        await this.frames();
        await this.page.keyboard.up(key);
        await this.page.keyboard.up(modifier);
        await this.frames();
    }

    /** Waits as a player does to read a new page, so that the next press is not taken for half of a double tap. */
    async settle(milliseconds = 270): Promise<void> {
        await this.frames();
        await sleep(milliseconds);
        await this.frames();
    }

    /** By keys alone. */
    async choose(...labels: string[]): Promise<void> {
        await this.settle(400); // Keys that flew the ship are held back for longer.
        for (const label of labels) {
            const { y } = await this.target(label);
            await this.settle();
            for (
                let screen = await this.screen(), steps = 0;
                screen.focus !== label;
                screen = await this.screen()
            ) {
                assert.ok(++steps < 30, `'${label}' cannot be reached`);
                const focused = screen.targets.find((each) => each.label === screen.focus);
                await this.press(focused?.y === y ? "ArrowRight" : "ArrowDown");
            }
            await this.press("Enter");
        }
    }

    async click(...labels: string[]): Promise<void> {
        for (const label of labels) {
            await this.target(label);
            await this.settle(520);
            const { x, y } = await this.target(label);
            await this.page.mouse.move(x, y);
            await this.frames();
            await this.page.mouse.click(x, y);
            await this.frames();
        }
    }

    /** Firefox does not tell the page that its emulated screen is for fingers, so the menus grow at the first touch. */
    async touchCorner(): Promise<void> {
        await this.page.touchscreen.tap(5, 5);
        await this.frames();
    }

    async tap(...labels: string[]): Promise<void> {
        for (const label of labels) {
            await this.target(label);
            await this.settle(520);
            const { x, y, width, height } = await this.target(label);
            assert.ok(Math.min(width, height) >= 44, `'${label}' is only ${width} by ${height}`);
            await this.page.touchscreen.tap(x, y);
            await this.frames();
        }
    }

    async playUntil(what: string, done: (summary: Summary) => boolean, seconds?: number): Promise<void> {
        await until(what, async () => done(await this.summary()), seconds);
    }

    /** Turns and fires until the score is over `least`, and gives it. */
    async scoreAndPause(least = 0): Promise<number> {
        await this.page.keyboard.down(" ");
        await this.page.keyboard.down("ArrowLeft");
        await this.playUntil("it scores", ({ score }) => score > least);
        await this.page.keyboard.up("ArrowLeft");
        await this.page.keyboard.up(" ");
        await this.press("Escape");
        await this.expectPage("Paused");
        return (await this.summary()).score;
    }

    /** As if from a file manager. */
    async drop(name: string, bytes: Uint8Array): Promise<void> {
        await this.frame.evaluate(
            (fileName, numbers) => {
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([Uint8Array.from(numbers)], fileName));
                document.body.dispatchEvent(
                    new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
                );
            },
            name,
            [...bytes],
        );
    }

    /** The path of the file with this extension that `press` makes the browser download. */
    async downloaded(extension: string, press: () => Promise<void>): Promise<string> {
        const found = (): string[] =>
            readdirSync(outputs)
                .filter((name) => name.endsWith(extension))
                .map((name) => `${outputs}/${name}`);
        for (const path of found()) {
            rmSync(path);
        }
        if (isChromium) {
            const session = await this.page.createCDPSession();
            await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: outputs });
        }
        await press();
        return until(`a ${extension} file is downloaded`, () =>
            found().find((path) => statSync(path).size > 0),
        );
    }

    /** The files that the browser holds, by their paths. Each character is one byte. */
    private storedBinary(): Promise<Record<string, string>> {
        return this.frame.evaluate(async () => {
            const done = <Value>(request: IDBRequest<Value>): Promise<Value> =>
                new Promise((finish) => {
                    request.onsuccess = () => {
                        finish(request.result);
                    };
                });
            const store = (await done(indexedDB.open("kirkwood")))
                .transaction("contents")
                .objectStore("contents");
            const [paths, files] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
            const spell = (bytes: Uint8Array): string =>
                Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
            return Object.fromEntries(
                paths.map((path, i) => [path as string, spell(files[i] as Uint8Array)]),
            );
        });
    }

    /** The text of the files that the browser holds, by their paths. */
    async stored(): Promise<Record<string, string>> {
        const files = Object.entries(await this.storedBinary());
        return Object.fromEntries(
            files.map(([path, bytes]) => [path, Buffer.from(bytes, "latin1").toString()]),
        );
    }

    async storedBytes(path: string): Promise<Buffer> {
        return Buffer.from((await this.storedBinary())[path] ?? "", "latin1");
    }

    async expectStored(name: string, ...patterns: RegExp[]): Promise<void> {
        await until(`${name} has ${patterns.join(" and ")}`, async () => {
            const text = (await this.stored())[`/kirkwood/${name}`] ?? "";
            return patterns.every((pattern) => pattern.test(text));
        });
    }

    async countStored(extension: string): Promise<number> {
        return Object.keys(await this.stored()).filter((path) => path.endsWith(extension)).length;
    }

    async shoot(name: string): Promise<void> {
        await sleep(300);
        await this.page.screenshot({ path: `${outputs}/${name}.png` });
    }
}

interface Opening {
    viewport?: Viewport;
    /** Runs in the page before the game does. */
    prepare?: () => void;
    waits?: boolean;
    /** The tab has storage of its own, which is empty. */
    isStranger?: boolean;
    /** It is not the one that the tests are about. */
    inBrowser?: Browser;
}

/** One test's world: a server of its own, and so storage of its own. */
export class Visit {
    private readonly tabs: Tab[] = [];

    get server(): Server {
        return server;
    }

    /** For a page that the browser has opened itself. */
    adopt(page: Page): Tab {
        const tab = new Tab(page);
        this.tabs.push(tab);
        return tab;
    }

    /** `where` is a whole address, or what follows the server's. */
    async open(
        where = "",
        { viewport = desk, prepare, waits = true, isStranger, inBrowser = browser }: Opening = {},
    ): Promise<Tab> {
        const tab = this.adopt(
            await (isStranger ? await inBrowser.createBrowserContext() : inBrowser).newPage(),
        );
        await tab.page.setViewport(viewport);
        if (prepare) {
            await tab.page.evaluateOnNewDocument(prepare);
        }
        await tab.page.goto(/^[a-z]+:/.test(where) ? where : server.address + where);
        if (waits) {
            await tab.ready();
        }
        return tab;
    }

    /** For `test`. It fails if a page has thrown anything. */
    static of(body: (visit: Visit) => Promise<void>): () => Promise<void> {
        return async () => {
            server = await serve("build/web", 0, "kirkwood.html");
            const visit = new Visit();
            try {
                await body(visit);
            } finally {
                for (const { page } of visit.tabs.filter((tab) => !tab.page.isClosed())) {
                    await page.close();
                }
                server.close();
            }
            assert.deepEqual(
                visit.tabs.flatMap((tab) => tab.errors),
                [],
            );
        };
    }
}

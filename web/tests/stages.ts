// A stage is made, proved, sent, beaten and answered, as a newcomer would do it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { Viewport } from "puppeteer-core";
import { native, outputs, phone, type Tab, until, Visit } from "./tab";

const sample = "tests/fixtures/codes/version-1.toml";
const sampleWithGhost = readFileSync("tests/fixtures/codes/version-1.txt", "utf8").trim();
const monitor: Viewport = { width: 1280, height: 720 };

function codeOf(stage: string): string {
    return execFileSync("build/release/kirkwood", ["share", "-"], { input: stage, encoding: "utf8" }).trim();
}

/** A mouse or a finger. */
class Hand {
    private hasTouched = false;

    constructor(
        private readonly tab: Tab,
        private readonly isFinger: boolean,
    ) {}

    async choose(...labels: string[]): Promise<void> {
        if (this.isFinger && !this.hasTouched) {
            this.hasTouched = true;
            await this.tab.touchCorner();
        }
        await (this.isFinger ? this.tab.tap(...labels) : this.tab.click(...labels));
    }

    async pressAt(x: number, y: number): Promise<void> {
        await this.tab.settle(520);
        await (this.isFinger ? this.tab.page.touchscreen.tap(x, y) : this.tab.page.mouse.click(x, y));
        await this.tab.frames();
    }

    /** Waits, and then fires straight ahead until the try is over. */
    async fireAfter(ticks: number): Promise<void> {
        const { page } = this.tab;
        await this.tab.expectPage("");
        await this.tab.settle(520);
        if (ticks > 0) {
            // The clock starts with the first press.
            await (this.isFinger ? this.choose("TRACTOR") : page.mouse.click(600, 300, { button: "right" }));
        }
        await this.tab.playUntil("it has waited", (summary) => summary.ticks >= ticks);
        const { x, y } = this.isFinger ? await this.tab.target("FIRE") : { x: 600, y: 300 };
        await (this.isFinger
            ? page.touchscreen.touchStart(x, y)
            : page.mouse.move(x, y).then(() => page.mouse.down()));
        await this.tab.playUntil("it is over", ({ over }) => over);
        await (this.isFinger ? page.touchscreen.touchEnd() : page.mouse.up());
    }

    /** From the share screen. Gives the link, as a phone's camera would read it. */
    async scanQrCode(name: string): Promise<string> {
        await this.choose("QR code");
        await this.tab.expectPage("QR code");
        await this.tab.settle();
        await this.tab.shoot(name);
        await this.choose("Back");
        const words = ["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqr.enable", `${outputs}/${name}.png`];
        return execFileSync("zbarimg", words, { encoding: "utf8" }).trim();
    }
}

async function openEditor(tab: Tab, hand: Hand): Promise<void> {
    await hand.choose("Play", "Trials");
    if ((await tab.labels()).includes("Start")) {
        await hand.choose("Start");
    }
    await hand.choose("My stages", "New stage");
    await tab.target("Undo");
}

/** The texts of the player's own stages that the browser holds. */
async function ownStages(tab: Tab): Promise<string[]> {
    return Object.entries(await tab.stored())
        .filter(([path]) => /\/stages\/[^/]+\.toml$/.test(path))
        .map(([, text]) => text);
}

const ways = [
    { name: "mouse", viewport: monitor, ahead: { x: 500, y: 356 } },
    { name: "finger", viewport: phone, ahead: { x: 330, y: 191 } },
];

for (const { name, viewport, ahead } of ways) {
    void test(
        `A stage is made, proved, shared, beaten elsewhere and answered with a ghost, by ${name}`,
        Visit.of(async (visit) => {
            const author = await visit.open("", { viewport });
            const maker = new Hand(author, name === "finger");
            await openEditor(author, maker);
            await maker.choose("Size", "Small");
            await maker.pressAt(ahead.x, ahead.y);
            await author.shoot(`stage-${name}-editor`);
            await maker.choose("Play");
            await maker.fireAfter(600);
            await maker.choose("Back to the editor", "Share");
            await author.expectWords("Its proof goes with it.");
            await author.shoot(`stage-${name}-share`);
            const link = await maker.scanQrCode(`stage-${name}-qr`);
            assert.ok(link.startsWith(`${visit.server.address}#stage=KW1`) && link.length < 2000, link);
            const proved = native("run", "--stage", link, "--autopilot");
            assert.equal(proved.medal, "gold");
            await author.page.close();

            const friend = await visit.open(link, { viewport, isStranger: true });
            const player = new Hand(friend, name === "finger");
            await friend.expectWords("Its maker's proof");
            await friend.shoot(`stage-${name}-card`);
            await player.choose("Play");
            await player.fireAfter(0);
            const beaten = await friend.summary();
            assert.ok((beaten.result ?? Infinity) < (proved.result ?? 0));
            await player.choose("Share the result");
            await friend.expectWords("as a ghost to beat");
            const answer = await player.scanQrCode(`stage-${name}-answer`);
            assert.deepEqual(await ownStages(friend), []);

            // The desktop gives back the same code, and so has the same ghost. Its picture shows the ghost's time.
            const code = answer.slice(answer.indexOf("KW1"));
            assert.equal(codeOf(answer), code);
            assert.ok(code.length > link.length - link.indexOf("KW1"));
            const picture = `${outputs}/stage-${name}-desktop.png`;
            const window = ["--data-dir", `${outputs}/data`, "--quit-after", "1", "--screenshot", picture];
            assert.equal(native("play", "--stage", answer, ...window).stage, "Untitled");

            const again = await visit.open(answer, { viewport });
            await again.expectWords(`has ${beaten.result?.toFixed(2)} s. Beat it!`);
        }),
    );
}

void test(
    "A link of 2,000 characters scans from a monitor and from a phone, and a longer one can be shortened",
    Visit.of(async (visit) => {
        // These comments do not compress.
        let seed = 1;
        const letter = (): string => ((seed = (seed * 48271) % 2147483647) % 36).toString(36);
        const comment = (): string => `# ${Array.from({ length: 60 }, letter).join("")}\n`;
        const text = readFileSync(sample, "utf8") + Array.from({ length: 29 }, comment).join("");
        const link = `${visit.server.address}#stage=${codeOf(text)}`;
        assert.ok(link.length > 2000);
        for (const { name, viewport } of ways) {
            const tab = await visit.open(link, { viewport });
            const hand = new Hand(tab, name === "finger");
            await hand.choose("Share");
            await tab.expectWords("too long for some chat programs");
            await tab.shoot(`long-${name}-share`);
            assert.equal(await hand.scanQrCode(`long-${name}-qr`), link);
            const { x, y, width } = await tab.target("Proof and comments");
            await hand.pressAt(x + 0.45 * width, y);
            assert.ok((await hand.scanQrCode(`short-${name}-qr`)).length < 600);
            await tab.page.close();
        }
    }),
);

void test(
    "An edit is stored within two seconds, also if the tab is hidden at once, and outlives a killed tab",
    Visit.of(async (visit) => {
        const tab = await visit.open("", { viewport: monitor });
        const hand = new Hand(tab, false);
        await openEditor(tab, hand);
        const rocksStored = async (where: Tab): Promise<number> =>
            (await ownStages(where)).join().split("[[rocks]]").length - 1;
        await hand.pressAt(500, 200);
        await sleep(2000);
        assert.equal(await rocksStored(tab), 1);

        await hand.pressAt(600, 500);
        await tab.pressWith("Control", "z");
        await tab.pressWith("Control", "y");
        await hand.pressAt(700, 300);
        const other = await visit.open();
        await sleep(2000);
        await tab.page.close({ runBeforeUnload: false });
        assert.equal(await rocksStored(other), 3);
        await other.click("Play", "Trials", "My stages");
        await other.target("Untitled");
    }),
);

void test(
    "A link that is followed in an open tab keeps the run, and a reload comes back to the stage until it is left",
    Visit.of(async (visit) => {
        const tab = await visit.open();
        await tab.choose("Play", "Arcade");
        await tab.scoreAndPause();
        await tab.choose("Resume");
        const settings = (await tab.stored())["/kirkwood/settings.toml"];
        await tab.page.evaluate((code) => (location.hash = `stage=${code}`), sampleWithGhost);
        await tab.expectWords("Curiosity shop");
        await tab.choose("Back");
        await tab.expectPage("Paused");

        await tab.reload();
        await tab.expectWords("ADA");
        await tab.choose("Back");
        await tab.target("Continue Arcade");
        await until("the fragment has gone", () => tab.page.evaluate(() => location.hash === ""));
        const stored = await tab.stored();
        assert.equal(Object.keys(stored).filter((path) => path.includes("/received/")).length, 1);
        assert.doesNotMatch(stored["/kirkwood/settings.toml"] ?? settings ?? "", /localhost/);
        assert.equal(await tab.messages(), "");
    }),
);

void test(
    "A link that is cut short says so once, and a stage's words never reach the page",
    Visit.of(async (visit) => {
        const tab = await visit.open(`#stage=${sampleWithGhost.slice(0, 200)}`);
        await tab.expectWords("cut short");
        await tab.reload();
        await tab.settle();
        assert.ok(!(await tab.shows("cut short")));

        const title = "<img src=x id=planted>";
        const text = readFileSync(sample, "utf8").replace("Curiosity shop", title);
        await tab.drop("<b id=planted>.toml", new TextEncoder().encode(text));
        await tab.expectWords(title);
        await tab.click("Share", "Download");
        await tab.expectWords("Downloading kirkwood-stage-");
        assert.equal(await tab.page.$("#planted"), null);
    }),
);

void test(
    "Where the browser keeps the clipboard from the page, a finger pastes in a box and copies from one",
    Visit.of(async (visit) => {
        const prepare = (): void => {
            Object.defineProperty(navigator, "clipboard", { value: undefined });
        };
        const tab = await visit.open("", { viewport: phone, prepare });
        await tab.touchCorner();
        await tab.tap("Play", "Trials", "Start", "My stages", "Paste");
        await tab.expectMessage(/Paste the link/);
        await tab.shoot("paste-box");
        await tab.page.$eval(
            "textarea",
            (field, code) => (field.value = `Try this: ${code}!`),
            sampleWithGhost,
        );
        await tab.page.click("#messages button");
        await tab.expectWords("Curiosity shop");
        assert.equal(await tab.messages(), "");

        await tab.tap("Share", "Copy the link");
        await tab.expectMessage(/Copy it from here/);
        const link = await tab.page.$eval("textarea", (field) => field.value);
        assert.equal(link, `${visit.server.address}#stage=${codeOf(readFileSync(sample, "utf8"))}`);
    }),
);

void test(
    "What Copy puts on the clipboard, Ctrl+V opens in a menu",
    Visit.of(async (visit) => {
        const tab = await visit.open(`#stage=${sampleWithGhost}`);
        await tab.click("Share", "Copy the link", "Back", "Back");
        await tab.target("Options");
        await tab.pressWith("Control", "v");
        await tab.expectPage("Stage");
        await tab.expectWords("Curiosity shop");
    }),
);

void test(
    "Two tabs keep each other's stages and bests",
    Visit.of(async (visit) => {
        const rock = (title: string, x: number): string =>
            `title = "${title}"\nstart = { x = 200, y = 324 }\n[[rocks]]\nx = ${x}\ny = 324\nsize = "small"\n`;
        const first = await visit.open(`#stage=${codeOf(rock("Near", 400))}`);
        const second = await visit.open(`#stage=${codeOf(rock("Far", 500))}`);
        for (const tab of [second, first]) {
            await tab.page.bringToFront();
            const hand = new Hand(tab, false);
            await hand.choose("Play");
            await hand.fireAfter(0);
            await hand.choose("Back", "Back");
        }
        await first.reload();
        await first.click("Play", "Trials", "My stages");
        for (const title of ["Near", "Far"]) {
            await first.click(title);
            await first.expectWords("Your best:");
            await first.click("Back");
        }
    }),
);

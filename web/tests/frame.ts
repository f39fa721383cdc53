// The page inside a frame of another origin.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { a, plugInPad, tapButtons } from "./made_up_pads";
import { outputs, pagePath, type Tab, until, Visit } from "./tab";
import { serve } from "../tools/server";

/** The attributes of itch.io's frame, which has no sandbox, and does not allow the clipboard. */
const asOnItch = `scrolling="no" allowfullscreen allow="autoplay; fullscreen *; geolocation; microphone; camera; midi;
    monetization; xr-spatial-tracking; gamepad; gyroscope; accelerometer; xr; cross-origin-isolated; web-share"`;

/** Opens a long page on 127.0.0.1 that has the site, from localhost, at its top left. */
function framed(
    attributes: string,
    query: string,
    body: (tab: Tab, visit: Visit) => Promise<void>,
): () => Promise<void> {
    return Visit.of(async (visit) => {
        const server = await serve(outputs, 0);
        try {
            const published = new URL("site/", visit.server.address).href;
            execFileSync("web/site.sh", [pagePath, `${outputs}/upload`, published]);
            writeFileSync(
                `${outputs}/host.html`,
                `<!doctype html><body style="margin: 0; height: 5000px"><iframe width="900" height="500" frameborder="0"
                    src="${server.address}upload/index.html${query}" ${attributes}></iframe>`,
            );
            const host = `${server.address.replace("localhost", "127.0.0.1")}host.html`;
            const tab = await visit.open(host, { waits: false });
            tab.inner = await tab.page.waitForFrame((frame) => frame.url().includes("/upload/"));
            await tab.ready();
            await body(tab, visit);
        } finally {
            server.close();
        }
    });
}

async function assertHostIsStill(tab: Tab): Promise<void> {
    await tab.press("ArrowDown", " ", "PageDown", "End");
    await tab.settle();
    assert.equal(await tab.page.evaluate(() => scrollY), 0);
}

void test(
    "In itch.io's frame the keys, a pad, fullscreen, storage, downloads and links all work",
    framed(asOnItch, "?seed=3&set=arcade.lives=1", async (tab, visit) => {
        await tab.page.mouse.click(930, 300); // The host has the keys, until the game is clicked.
        await tab.click("Play");
        await tab.choose("Arcade");
        await tab.expectPage("");
        await assertHostIsStill(tab);
        await tab.page.mouse.wheel({ deltaY: 300 });
        await tab.scoreAndPause();
        await tab.choose("Leave", "End the run");
        await tab.expectStored("scores.toml", /arcade/);
        await tab.press("Enter");

        await tab.downloaded(".kwr", () => tab.choose("Download"));
        await tab.choose("Link to this game");
        await tab.expectMessage(/same game/);
        await tab.frame.focus("#messages a");
        await assertHostIsStill(tab);
        const published = new URL("site/?mode=arcade&seed=3&", visit.server.address).href;
        await tab.frame.click("#messages a");
        const opened = await until("the link opens in a tab of its own", async () =>
            (await tab.page.browser().pages()).find((page) => page.url().startsWith(published)),
        );
        await visit.adopt(opened).ready();
        await opened.close();

        await tab.page.bringToFront();
        await tab.frame.click("#messages button");
        await tab.pressWith("Alt", "Enter");
        await until("it is fullscreen", () => tab.isFullscreen());
        await tab.pressWith("Alt", "Enter");
        await until("it has left fullscreen", async () => !(await tab.isFullscreen()));

        await tab.page.reload();
        tab.inner = await tab.page.waitForFrame((frame) => frame.url().includes("/upload/"));
        await tab.ready();
        await tab.expectStored("scores.toml", /arcade/);
        assert.equal(
            await tab.frame.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length),
            0,
        );
        assert.deepEqual(await tab.frame.evaluate(() => navigator.getGamepads().filter(Boolean)), []);
        await plugInPad(tab);
        await tapButtons(tab, a, a);
        await tab.expectPage("");
    }),
);

void test(
    "In a frame that allows nothing but scripts, the game plays, and says that it cannot save",
    framed(`sandbox="allow-scripts" allow="gamepad 'none'"`, "?mode=arcade&seed=3", async (tab) => {
        await tab.page.mouse.click(450, 400);
        await assertHostIsStill(tab);
        await tab.scoreAndPause();
        await tab.expectMessage(/does not let this page save/);
    }),
);

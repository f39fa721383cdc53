// Menus on a phone: one press does one thing.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Viewport } from "puppeteer-core";
import { phone, type Tab, Visit } from "./tab";

/** The first touch only brings up the controls. */
async function openAndTouch(visit: Visit, where: string, viewport: Viewport = phone): Promise<Tab> {
    const tab = await visit.open(where, { viewport });
    await tab.touchCorner();
    return tab;
}

void test(
    "A double tap on Restart or Leave does not go through the question",
    Visit.of(async (visit) => {
        const tab = await openAndTouch(visit, "?mode=arcade&seed=3");
        await tab.tap("PAUSE");
        await tab.expectPage("Paused");
        const paused = await tab.summary();
        for (const [button, question, answer] of [
            ["Restart", "Start again?", "Cancel"],
            ["Leave", "Leave this run?", "Keep playing"],
        ] as const) {
            const { x, y } = await tab.target(button);
            await tab.settle(520);
            await tab.page.touchscreen.tap(x, y);
            await tab.page.touchscreen.tap(x, y);
            await tab.settle();
            assert.equal((await tab.screen()).page, question);
            assert.deepEqual(await tab.summary(), paused);
            await tab.tap(answer);
        }
    }),
);

void test(
    "A slider follows a finger, also past its end",
    Visit.of(async (visit) => {
        const tab = await openAndTouch(visit, "");
        await tab.tap("Options", "Sound");
        const label = "Master";
        const volume = async (): Promise<number> => parseInt((await tab.target(label)).value) || 0;
        const { x, y, width } = await tab.target(label);
        await tab.settle(520);
        const finger = await tab.page.touchscreen.touchStart(x + 0.3 * width, y);
        const volumes = [];
        for (const share of [0.27, 0.26, 0.25, 0.24, 0.23, 0.22, 0.21, 0.2, 0.1, 0, -0.2, -0.45]) {
            await finger.move(x + share * width, y);
            await tab.frames();
            volumes.push(await volume());
        }
        await finger.end();
        await tab.frames();
        assert.ok(new Set(volumes).size >= 4, String(volumes));
        assert.deepEqual(
            volumes.slice(1),
            volumes.slice(1).sort((a, b) => b - a),
        );
        assert.equal(await volume(), 0);
    }),
);

void test(
    "Two thumbs type every letter of a name, which stays in sight on a small phone",
    Visit.of(async (visit) => {
        const tab = await openAndTouch(visit, "?mode=arcade&seed=3", { ...phone, width: 667, height: 320 });
        await tab.scoreAndPause();
        await tab.choose("Leave", "End the run", "Enter your name");
        await tab.page.touchscreen.tap(5, 5);
        await tab.settle(520);

        // Each thumb lands before the other has lifted.
        let last;
        for (const letter of "BMAK") {
            const { x, y } = await tab.target(letter);
            const thumb = await tab.page.touchscreen.touchStart(x, y);
            await tab.frames();
            await last?.end();
            await tab.frames();
            last = thumb;
        }
        await last?.end();
        await tab.expectWords("BMAK");

        const { x, y } = await tab.target("!"); // In the last row.
        await tab.page.touchscreen.tap(x, y);
        await tab.shoot("small-phone-name");
        await tab.expectWords("BMAK!");
    }),
);

import assert from "node:assert/strict";
import { test } from "node:test";
import { until, Visit } from "./tab";

declare global {
    interface Window {
        askedToPersist: number;
    }
}

void test(
    "A tab that is closed in the middle of play loses less than five seconds",
    Visit.of(async (visit) => {
        const first = await visit.open("?mode=arcade&seed=3&set=arcade.lives=99");
        await first.scoreAndPause(); // A short run that has not scored is not kept.
        const paused = await first.summary();
        await first.choose("Resume");
        await first.playUntil("it has played for a while", ({ ticks }) => ticks > paused.ticks + 7 * 120);
        const { ticks } = await first.summary();
        await first.page.close();
        const second = await visit.open();
        await second.choose("Continue Arcade");
        await second.expectPage("Paused");
        assert.ok((await second.summary()).ticks > ticks - 5 * 120);
    }),
);

void test(
    "A hidden tab pauses, and two tabs keep each other's scores, settings and runs",
    Visit.of(async (visit) => {
        const first = await visit.open("?mode=arcade&seed=3");
        await first.playUntil("it plays", ({ ticks }) => ticks > 30);
        const second = await visit.open();
        await first.expectPage("Paused");
        assert.ok(
            !(await second.labels()).includes("Continue Arcade"),
            "the first tab is still playing that",
        );

        await second.choose("Options", "Accessibility", "Colours");
        await second.press("Escape", "Escape");
        await second.choose("Play", "Pocket");
        await second.playUntil("it plays", ({ ticks }) => ticks > 30);

        await first.page.bringToFront();
        await first.choose("Options", "Handling", "Aim assist");
        await first.press("Escape", "Escape");
        await first.choose("Resume");
        await first.scoreAndPause();
        await first.choose("Leave", "End the run");
        await first.expectStored("scores.toml", /mode = .arcade/); // A close in mid-write leaves the run saved.
        await first.page.close();

        await second.page.bringToFront();
        await second.choose("Leave", "Save and leave", "Play", "Endless");
        await second.scoreAndPause();
        await second.choose("Leave", "End the run");
        await second.expectStored("scores.toml", /mode = .arcade/, /mode = .endless/);
        await second.expectStored("progress.toml", /arcade/, /endless/);
        await second.expectStored("settings.toml", /aim_assist = true/, /high/);
        await second.reload();
        await second.target("Continue Pocket");
        assert.equal(await second.countStored(".kwr"), 2);
    }),
);

void test(
    "The browser is asked to keep the storage once there is something in it, and not in flight",
    Visit.of(async (visit) => {
        const prepare = (): void => {
            window.askedToPersist = 0;
            StorageManager.prototype.persist = () => Promise.resolve(++window.askedToPersist > 0);
        };
        const tab = await visit.open("?seed=3", { prepare });
        const asked = (): Promise<number> => tab.page.evaluate(() => window.askedToPersist);
        await tab.frames(10);
        assert.equal(await asked(), 0);

        const linked = await visit.open("?mode=endless", { prepare });
        await until("the run is stored", async () => (await linked.countStored(".journal")) === 1);
        await linked.frames(10);
        assert.equal(await linked.page.evaluate(() => window.askedToPersist), 0);
        await linked.press("Escape");
        await linked.choose("Leave", "End the run");
        assert.equal(await linked.page.evaluate(() => window.askedToPersist), 1);
    }),
);

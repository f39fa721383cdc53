import assert from "node:assert/strict";
import { test } from "node:test";
import { type Tab, until, Visit } from "./tab";

async function scoreAndPause(tab: Tab): Promise<number> {
    await tab.page.keyboard.down(" ");
    await tab.page.keyboard.down("ArrowLeft");
    await tab.playUntil("it scores", ({ score }) => score > 0);
    await tab.page.keyboard.up("ArrowLeft");
    await tab.page.keyboard.up(" ");
    await tab.press("Escape");
    await tab.expectPage("Paused");
    return (await tab.summary()).score;
}

async function expectStored(tab: Tab, name: string, ...patterns: RegExp[]): Promise<void> {
    await until(`${name} has ${patterns.join(" and ")}`, async () => {
        const text = (await tab.stored())[`/kirkwood/${name}`] ?? "";
        return patterns.every((pattern) => pattern.test(text));
    });
}

void test(
    "A tab that is closed in the middle of play loses less than five seconds",
    Visit.of(async (visit) => {
        const first = await visit.open("?mode=belt&set=belt.rocks=500");
        await first.playUntil("it has played for a while", ({ ticks }) => ticks > 7 * 120);
        const { ticks } = await first.summary();
        await first.page.close();
        const second = await visit.open();
        await second.choose("Continue Belt");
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
        await scoreAndPause(first);
        await first.choose("Leave", "End the run");
        await first.page.close();

        await second.page.bringToFront();
        await second.choose("Leave", "Save and leave", "Play", "Endless");
        await scoreAndPause(second);
        await second.choose("Leave", "End the run");
        await expectStored(second, "scores.toml", /mode = .arcade/, /mode = .endless/);
        await expectStored(second, "progress.toml", /arcade/, /endless/);
        await expectStored(second, "settings.toml", /aim_assist = true/, /high/);
        await second.reload();
        await second.target("Continue Pocket");
        assert.equal(Object.keys(await second.stored()).filter((path) => path.endsWith(".kwr")).length, 2);
    }),
);

void test(
    "When storage is denied there is a message, and the game can be played",
    Visit.of(async (visit) => {
        const deny = (): void => {
            IDBFactory.prototype.open = () => {
                throw new DOMException("Access is denied", "SecurityError");
            };
        };
        const tab = await visit.open("?mode=arcade&seed=3", { prepare: deny });
        await tab.expectMessage(/does not let this page save anything \(Access is denied\)/);
        await tab.press("Escape");
        assert.equal(await tab.messages(), "");
        await scoreAndPause(tab);
        await tab.choose("Leave", "End the run", "Title", "Replays");
        await tab.expectPage("Replays");
        assert.match((await tab.labels())[0] ?? "", /Arcade/);
    }),
);

void test(
    "When storage is full there is a message, and all is saved once there is room, beside another tab's",
    Visit.of(async (visit) => {
        const fillUp = (): void => {
            const put = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, "put") ?? {};
            IDBObjectStore.prototype.put = () => {
                throw new DOMException("Full", "QuotaExceededError");
            };
            addEventListener("room", () => Object.defineProperty(IDBObjectStore.prototype, "put", put));
        };
        const full = await visit.open("?mode=arcade&seed=3", { prepare: fillUp });
        await full.expectMessage(/storage is full/);
        await full.press("Escape");
        await scoreAndPause(full);
        await full.choose("Leave", "End the run");
        assert.deepEqual(await full.stored(), {});

        const other = await visit.open("?mode=endless&seed=3");
        await scoreAndPause(other);
        await other.choose("Leave", "End the run");
        await expectStored(other, "scores.toml", /mode = .endless/);
        await other.page.close();

        await full.page.bringToFront();
        await full.page.evaluate(() => dispatchEvent(new Event("room")));
        await expectStored(full, "scores.toml", /mode = .arcade/, /mode = .endless/);
    }),
);

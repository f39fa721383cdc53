// A desktop, Chromium and Firefox in one room. The desktop's autopilot hosts, and each browser is flown by keys.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Summary } from "../src/scripting";
import { Mosquitto } from "./mosquitto";
import { isChromium, launch, native, outputs, type Tab, until, type Visit } from "./tab";

const code = "7K2MQ9XD";
const viewport = { width: 320, height: 180 };
const patience = { timeout: 600_000 }; // In milliseconds.

/** Turns one way and the other, thrusts and fires, which also takes cards. */
async function fly(tab: Tab, isOver: () => boolean): Promise<void> {
    const keys = ["ArrowLeft", "ArrowUp", "ArrowRight"] as const;
    await tab.playUntil("it plays", ({ ticks }) => ticks > 0); // In the lobby, these keys would choose Leave.
    for (let turn = 0; !isOver() && !(await tab.summary()).over; ++turn) {
        const key = keys[turn % keys.length] ?? "ArrowUp";
        await tab.page.keyboard.down(key);
        await tab.page.keyboard.down(" ");
        await tab.settle(200 + 170 * (turn % 5));
        await tab.page.keyboard.up(key);
        await tab.page.keyboard.up(" ");
        await tab.frames();
    }
}

/** Gives the desktop's summary, once it is sure that all three have the same game. */
async function playTogether(visit: Visit, relay: Mosquitto, name: string, words: string): Promise<Summary> {
    const recorded = `${outputs}/together-${name}.kwr`;
    const other = await launch(isChromium ? "firefox" : "chromium");
    try {
        const { ending } = await relay.host(
            code,
            "--players",
            "3",
            "--record",
            recorded,
            ...words.split(" "),
        );
        const link = `${relay.page}#room=${code}`;
        const tabs = [
            await visit.open(link, { viewport }),
            await visit.open(link, { viewport, inBrowser: other }),
        ];
        let isOver = false;
        const [desktop] = await Promise.all([
            ending.finally(() => (isOver = true)),
            ...tabs.map((tab) => fly(tab, () => isOver)),
        ]);
        assert.equal(native("replay", recorded, "--verify").hash, desktop.hash);
        const summaries = [desktop];
        for (const tab of tabs) {
            const path = await until("the replay is stored", async () =>
                Object.keys(await tab.stored()).find((each) => each.endsWith(".kwr")),
            );
            assert.deepEqual(await tab.storedBytes(path), readFileSync(recorded));
            summaries.push(await tab.summary());
            await tab.page.close();
        }
        assert.deepEqual(
            summaries.map(({ hash }) => hash),
            Array(3).fill(desktop.hash),
        );
        assert.deepEqual(summaries.map(({ seat }) => seat).sort(), [1, 2, 3]);
        const figures = summaries.map(({ rollbacks = 0, waited = 0 }) => `${rollbacks} and ${waited}`);
        console.log(
            `${name}: ${desktop.ticks} ticks, hash ${desktop.hash}; rollbacks and waits: ${figures.join(", ")}`,
        );
        return desktop;
    } finally {
        await other.close();
    }
}

void test(
    "A desktop, Chromium and Firefox play a whole Duel, and have one hash and one replay",
    patience,
    Mosquitto.of(async (visit, relay) => {
        const { over, winner } = await playTogether(
            visit,
            relay,
            "duel",
            "--mode duel --seed 3 --ticks 100000",
        );
        assert.ok(over && winner);
    }),
);

void test(
    "A desktop, Chromium and Firefox cross a region, and have one hash and one replay",
    patience,
    Mosquitto.of(async (visit, relay) => {
        const help = "--difficulty easy --set crossing.head_start=12 --set crossing.shared_lives=99";
        const { level } = await playTogether(
            visit,
            relay,
            "crossing",
            `--mode crossing --seed 3 ${help} --ticks 18000`,
        );
        assert.ok(level > 4, `they only reached wave ${level}`);
    }),
);

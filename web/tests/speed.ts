// Prints figures for docs/performance.md. Only the heap can fail it, since times depend on the machine.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "node:test";
import { phone, Visit } from "./tab";

declare global {
    interface Window {
        firstFrame: number;
    }
}

function noteFirstFrame(): void {
    const look = (): void => {
        if ("kirkwood" in window) {
            requestAnimationFrame(() => (window.firstFrame = performance.now()));
        } else {
            requestAnimationFrame(look);
        }
    };
    look();
}

void test(
    "Speed",
    Visit.of(async (visit) => {
        for (const game of [
            "mode=crossing&set=crossing.first_wave=14&set=crossing.head_start=12",
            "mode=expedition",
            "mode=belt",
        ]) {
            const tab = await visit.open(`?${game}&seed=1&autopilot`, {
                viewport: phone,
                prepare: noteFirstFrame,
            });
            await tab.page.touchscreen.tap(200, 200);
            await sleep(5000);
            const before = (await tab.screen()).frames;
            await sleep(15_000);
            const { frames, heapBytes } = await tab.screen();
            const first = await tab.page.evaluate(() => Math.round(window.firstFrame));
            console.log(
                `${game}: first frame at ${first} ms, ${Math.round((frames - before) / 15)} a second, heap ${heapBytes >> 20} MiB`,
            );
            assert.ok(heapBytes < 256 << 20);
            await tab.page.close();
        }
    }),
);

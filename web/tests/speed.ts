// Prints figures for docs/performance.md. Only the heap can fail it, since times depend on the machine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "node:test";
import { native, outputs, phone, Visit } from "./tab";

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

/** 200 fixtures that move, and 1,800 rocks and enemies, which fill the field and then wait their turn. */
function largestStage(): string {
    const lines = ['title = "Largest"', 'goal = "survive"', "time = 60", "start = { x = 40, y = 324 }"];
    lines.push(
        "[[walls]]",
        "from = [110, 0]",
        "to = [110, 648]",
        "[[walls]]",
        "from = [1140, 0]",
        "to = [1140, 648]",
    );
    for (let i = 0; i < 198; ++i) {
        const [x, y] = [200 + 50 * (i % 18), 50 + 54 * Math.floor(i / 18)];
        const wall = ["[[walls]]", `from = [${x}, ${y}]`, `to = [${x + 12}, ${y}]`, "spin = 40"];
        lines.push(
            ...(i % 2 ? wall : ["[[bumpers]]", `x = ${x}`, `y = ${y}`, "radius = 10", "slide = [9, 9]"]),
        );
    }
    for (let i = 0; i < 1800; ++i) {
        const enemy = ["[[enemies]]", 'kind = "saucer"'];
        lines.push(...(i % 9 ? ["[[rocks]]", 'size = "small"'] : enemy));
        lines.push(
            `x = ${225 + ((i * 50) % 850)}`,
            `y = ${77 + ((i * 54) % 540)}`,
            `velocity = [${(i % 90) - 45}, 40]`,
        );
    }
    return lines.join("\n");
}

void test(
    "Speed of the largest stage",
    Visit.of(async (visit) => {
        const text = largestStage();
        const tab = await visit.open("", { viewport: phone });
        await tab.touchCorner();
        await tab.settle(1000);
        // From the drop until the frame that has its card is done.
        const loading = await tab.page.evaluate(async (stage) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.setData("text/plain", stage);
            await new Promise(requestAnimationFrame);
            dispatchEvent(new DragEvent("drop", { dataTransfer }));
            const begun = await new Promise<number>(requestAnimationFrame);
            return performance.now() - begun;
        }, text);
        await tab.expectPage("Stage");
        await tab.shoot("largest-card");
        await tab.tap("Play");
        await tab.tap("TRACTOR"); // The clock starts with the first press.
        await tab.playUntil("the field is full", ({ ticks }) => ticks > 240);
        const look = (): Promise<[number, number, number]> =>
            tab.page.evaluate((): [number, number, number] => [
                performance.now() / 1000,
                window.kirkwood.summary().ticks,
                window.kirkwood.screen().frames,
            ]);
        const [start, firstTick, firstFrame] = await look();
        await sleep(10_000);
        const [end, lastTick, lastFrame] = await look();
        await tab.shoot("largest");
        const rate = (count: number): number => Math.round(count / (end - start));
        console.log(
            `largest stage, ${text.length >> 10} KiB: opened in ${Math.round(loading)} ms; ` +
                `${rate(lastTick - firstTick)} ticks and ${rate(lastFrame - firstFrame)} frames a second`,
        );
    }),
);

void test(
    "Speed of the worst rollback, with four players in Crossing's last region",
    Visit.of(async (visit) => {
        const [replay, trace] = [`${outputs}/four.kwr`, `${outputs}/four.jsonl`];
        const game = "run --mode crossing --players 4 --autopilot --seed 3 --ticks 120000 --trace-every 600";
        native(...game.split(" "), "--record", replay, "--trace", trace);
        const firstWaveOfLastRegion = 17;
        const first = readFileSync(trace, "utf8")
            .trim()
            .split("\n")
            .map((line) => JSON.parse(line) as { tick: number; level: number })
            .find(({ level }) => level >= firstWaveOfLastRegion);
        assert.ok(first, "the autopilots never reach the last region");

        const tab = await visit.open("", { viewport: phone });
        for (const ticks of [30, 90]) {
            const milliseconds = await tab.page.evaluate(
                (bytes, from, count) => window.kirkwood.slowestRollback(bytes, from, count),
                [...readFileSync(replay)],
                first.tick,
                ticks,
            );
            console.log(`the worst rollback of ${ticks} ticks: ${milliseconds.toFixed(1)} ms`);
        }
    }),
);

// The browser's game is the desktop's.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Quality } from "../src/scripting";
import { native, outputs, pagePath, type Tab, Visit } from "./tab";

const fixtures = "tests/fixtures/format-1";

function verify(tab: Tab, path: string, ticks: number, quality: Quality) {
    return tab.page.evaluate(
        (...each) => window.kirkwood.verify(...each),
        [...readFileSync(path)],
        ticks,
        quality,
    );
}

function levelsOf(path: string): Buffer {
    return execFileSync("convert", [path, "-depth", "8", "rgb:-"], { maxBuffer: 1 << 24 });
}

void test(
    "The page is one file that asks for nothing more, from a server or from the disk",
    Visit.of(async (visit) => {
        for (const address of [visit.server.address, pathToFileURL(pagePath).href]) {
            const tab = await visit.open(address);
            await tab.choose("Play", "Crossing");
            await tab.playUntil("it plays", ({ ticks }) => ticks > 120);
            assert.equal(await tab.messages(), "");
            assert.deepEqual(
                await tab.page.evaluate(
                    () =>
                        performance
                            .getEntriesByType("resource")
                            .filter(({ name }) => !name.startsWith("data:")).length,
                ),
                0,
            );
            await tab.scoreAndPause();
            await tab.reload();
            await tab.target("Continue Crossing");
            await tab.page.close();
        }
        assert.deepEqual(new Set(visit.server.requests), new Set(["/kirkwood.html"]));
    }),
);

void test(
    "Every fixture replay gives the desktop's summary",
    Visit.of(async (visit) => {
        const tab = await visit.open();
        const names = readdirSync(fixtures).filter((name) => name.endsWith(".kwr"));
        assert.ok(names.length >= 10);
        for (const name of names) {
            const path = `${fixtures}/${name}`;
            assert.deepEqual(
                (await verify(tab, path, 1e9, "plain"))?.summary,
                native("replay", path, "--verify"),
                name,
            );
        }
    }),
);

void test(
    "Each of Crossing's ships, a stage with every fixture and every stock trial give the desktop's hash",
    Visit.of(async (visit) => {
        const tab = await visit.open();
        const list = (mode: string): Record<string, string[] | undefined> =>
            native("list", "--mode", mode, "--json") as unknown as Record<string, string[]>;
        const ships = list("crossing").ships ?? [];
        const stages = [...(list("trials").stages ?? []), "tests/fixtures/codes/version-1.toml"];
        assert.ok(ships.length > 1 && stages.length > 1);
        const path = `${outputs}/same.kwr`;
        for (const game of [
            ...ships.map((ship) => [
                "--mode",
                "crossing",
                "--rules",
                "2",
                "--ship",
                ship,
                "--ticks",
                "20000",
            ]),
            ...stages.map((stage) => ["--stage", stage]),
        ]) {
            const summary = native("run", ...game, "--autopilot", "--record", path);
            assert.deepEqual((await verify(tab, path, 1e9, "plain"))?.summary, summary, game.join(" "));
        }
    }),
);

void test(
    "Frames match the desktop's: at most 0.1% of the levels differ by more than 8, and in Pocket none at all",
    Visit.of(async (visit) => {
        const tab = await visit.open("", { viewport: { width: 1280, height: 720 } });
        const frames: [string, number, Quality][] = [
            ["crossing-won", 9000, "glow"],
            ["crossing-won", 9000, "full"],
            ["expedition-rules-2-won", 6000, "glow"],
            ["belt-rules-2", 600, "full"],
            ["arcade", 900, "plain"],
            ["endless", 900, "glow"],
            ["pocket", 300, "glow"],
        ];
        for (const [name, ticks, quality] of frames) {
            const replay = `${fixtures}/${name}.kwr`;
            const stem = `${outputs}/frame-${name}-${quality}`;
            native(
                "replay",
                replay,
                "--ticks",
                String(ticks),
                "--quality",
                quality,
                "--screenshot",
                `${stem}-desktop.png`,
            );
            const picture = (await verify(tab, replay, ticks, quality))?.picture ?? "";
            writeFileSync(`${stem}.png`, picture.slice(picture.indexOf(",")), "base64");
            const [ours, theirs] = [levelsOf(`${stem}.png`), levelsOf(`${stem}-desktop.png`)];
            assert.equal(ours.length, theirs.length);
            const tolerance = name === "pocket" ? 0 : 8;
            const unlike = ours.filter((level, i) => Math.abs(level - (theirs[i] ?? 0)) > tolerance).length;
            assert.ok(unlike <= (name === "pocket" ? 0 : ours.length / 1000), `${stem}: ${unlike} differ`);
        }
    }),
);

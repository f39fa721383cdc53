// Whole runs, as a player has them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { native, phone, Visit } from "./tab";

/** One life, so that a run is soon over. */
const shortRun = "?mode=arcade&seed=3&set=arcade.lives=1";

void test(
    "By keys, a run is started, played, paused, reloaded, continued and finished, and verifies on the desktop",
    Visit.of(async (visit) => {
        const tab = await visit.open("?seed=3&set=arcade.lives=1");
        await tab.choose("Play", "Arcade");
        await tab.page.keyboard.down(" ");
        await tab.page.keyboard.down("ArrowLeft");
        await tab.playUntil("it scores", ({ score }) => score > 0);
        await tab.page.keyboard.up("ArrowLeft");
        await tab.page.keyboard.up(" ");
        await tab.press("Escape");
        await tab.expectPage("Paused");
        const paused = await tab.summary();
        await sleep(300);

        await tab.reload();
        await tab.choose("Continue Arcade");
        await tab.expectPage("Paused");
        assert.deepEqual(await tab.summary(), paused);
        await tab.choose("Resume");
        await tab.page.keyboard.down("ArrowUp");
        await tab.expectPage("Game over", 120);
        await tab.page.keyboard.up("ArrowUp");
        const ended = await tab.summary();

        await tab.choose("Enter your name");
        await tab.page.keyboard.type("<b>Ada");
        await tab.frames();
        await tab.press("Enter");
        await tab.target("Name: <b>Ada");
        assert.deepEqual(
            native("replay", await tab.downloaded(".kwr", () => tab.choose("Download")), "--verify"),
            ended,
        );

        await tab.choose("Link to this game");
        await tab.expectMessage(/same game/);
        const link = await tab.page.$eval("#messages a", (anchor) => anchor.href);
        assert.equal(link, `${visit.server.address}?mode=arcade&seed=3&rules=1&set=arcade.lives=1`);
        await tab.reload();
        assert.match(
            (await tab.stored())["/kirkwood/scores.toml"] ?? "",
            new RegExp(`<b>Ada[^]*${ended.score}|${ended.score}[^]*<b>Ada`),
        );
    }),
);

void test(
    "By touch on a phone, a run is started, played, paused, reloaded, continued and finished",
    Visit.of(async (visit) => {
        const tab = await visit.open("?seed=3&set=crossing.lives=1", { viewport: phone });
        const screen = tab.page.touchscreen;
        await screen.tap(5, 5);
        await tab.frames();
        await tab.shoot("phone-title");
        await tab.tap("Play");
        await tab.shoot("phone-modes");
        await tab.tap("Crossing");
        const fire = await tab.target("FIRE");
        const thumb = await screen.touchStart(150, 270);
        const finger = await screen.touchStart(fire.x, fire.y);
        for (let turn = 0; (await tab.summary()).score === 0; turn += 0.2) {
            assert.ok(turn < 100);
            await thumb.move(150 + 35 * Math.cos(turn), 270 + 35 * Math.sin(turn));
            await tab.frames();
        }
        await tab.shoot("phone-crossing");
        await finger.end();
        await thumb.end();
        await tab.tap("PAUSE");
        await tab.expectPage("Paused");
        await tab.shoot("phone-pause");
        const paused = await tab.summary();

        await tab.reload();
        await screen.tap(5, 5);
        await tab.frames();
        await tab.tap("Continue Crossing");
        await tab.expectPage("Paused");
        assert.deepEqual(await tab.summary(), paused);
        await tab.tap("Resume");
        const flying = await screen.touchStart(150, 270);
        await flying.move(230, 240);
        await tab.expectPage("Game over", 180);
        await flying.end();
        await tab.tap("Enter your name", "A", "D", "A", "Done");
        await tab.target("Name: ADA");
        await tab.shoot("phone-results");
    }),
);

void test(
    "An upright phone asks to be turned, and the run waits for that",
    Visit.of(async (visit) => {
        const tab = await visit.open(shortRun, { viewport: phone });
        await tab.page.touchscreen.tap(200, 200);
        await tab.page.setViewport({ ...phone, width: 390, height: 844 });
        await tab.page.waitForSelector("#turn", { visible: true });
        await tab.expectPage("Paused");
        await tab.shoot("phone-upright");
        await tab.page.setViewport(phone);
        await tab.page.waitForSelector("#turn", { hidden: true });
        await tab.tap("Resume");
        await tab.expectPage("");
    }),
);

void test(
    "The address chooses the game, and every mode runs",
    Visit.of(async (visit) => {
        const tab = await visit.open("?mode=crossing&seed=7&difficulty=hard&players=2&autopilot", {
            viewport: { width: 1920, height: 1080 },
        });
        await tab.playUntil("the autopilot scores", ({ score }) => score > 500);
        await tab.shoot("desk-crossing");
        await tab.press("Escape");
        await tab.shoot("desk-pause");
        const shown = await tab.summary();
        const same = "run --mode crossing --seed 7 --difficulty hard --players 2 --autopilot --ticks".split(
            " ",
        );
        assert.deepEqual(shown, native(...same, String(shown.ticks)));
        await tab.page.close();

        for (const mode of ["expedition", "belt", "arcade", "endless", "pocket"]) {
            const each = await visit.open(`?mode=${mode}&seed=2`, { viewport: phone });
            await each.page.touchscreen.tap(200, 200);
            await each.playUntil(`${mode} plays`, (summary) => summary.mode === mode && summary.ticks > 90);
            await each.shoot(`phone-${mode}`);
            await each.page.close();
        }
    }),
);

void test(
    "A desktop's replay is opened by a drop, or by the picker",
    Visit.of(async (visit) => {
        const path = "tests/fixtures/format-1/endless.kwr";
        const tab = await visit.open();
        await tab.drop("mine.kwr", readFileSync(path));
        await tab.expectPage("Replay");
        assert.equal((await tab.summary()).mode, "endless");
        await tab.press("Escape");

        await tab.choose("Replays");
        const [picker] = await Promise.all([tab.page.waitForFileChooser(), tab.choose("Open a file")]);
        await picker.accept([path]);
        await tab.expectPage("Replay");
    }),
);

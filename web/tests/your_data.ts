// A player's data, taken out as one file and brought into another browser or a desktop.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { test } from "node:test";
import { isChromium, outputs, phone, Visit } from "./tab";

const fixture = "tests/fixtures/exports/version-1.kwdata";

function onDesktop(command: string, file: string): string {
    const words = [command, file, "--data-dir", `${outputs}/desktop-data`];
    return execFileSync("build/release/kirkwood", words, { encoding: "utf8" });
}

void test(
    "What one browser exports is merged by a desktop, and what that exports by another browser",
    Visit.of(async (visit) => {
        const first = await visit.open("?mode=endless&seed=3");
        await first.scoreAndPause();
        const paused = await first.summary();
        await first.choose("Leave", "Save and leave", "Options", "Open everything", "Your data");
        await first.shoot("your-data");
        const file = await first.downloaded(".kwdata", () => first.choose("Export"));
        await first.expectWords("Downloading kirkwood-");
        await first.page.close();

        rmSync(`${outputs}/desktop-data`, { recursive: true, force: true });
        onDesktop("import", fixture);
        assert.match(onDesktop("import", file), /Settings[^]*1 saved run/);
        assert.match(onDesktop("import", file), /nothing new/);
        assert.ok(
            readdirSync(`${outputs}/desktop-data/replays`).some((name) => /endless.*journal/.test(name)),
        );
        const both = `${outputs}/both.data`;
        onDesktop("export", both);

        const second = await visit.open("", { isStranger: true });
        await second.drop("first.kwdata", readFileSync(file));
        await second.choose("Import");
        await second.expectWords("1 saved run");
        await second.choose("Back", "Options", "Your data");
        if (isChromium) {
            const [picker] = await Promise.all([second.page.waitForFileChooser(), second.choose("Import")]);
            await picker.accept([both]);
        } else {
            await second.drop("both.kwdata", readFileSync(both));
        }
        await second.expectWords("4 saved runs");
        await second.choose("Import");
        await second.expectWords("3 saved runs");
        await second.shoot("imported");
        await second.expectStored("settings.toml", /open_everything = true/, /aim_assist = true/);
        await second.reload();
        await second.choose("Continue Endless");
        await second.expectPage("Paused");
        assert.deepEqual(await second.summary(), paused);
    }),
);

void test(
    "On a phone, a damaged file changes nothing, and Safari is told once that it forgets",
    Visit.of(async (visit) => {
        const prepare = (): void => {
            Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
        };
        const tab = await visit.open("", { viewport: phone, prepare });
        await tab.touchCorner();
        const before = await tab.stored();
        await tab.drop("cut.kwdata", readFileSync(fixture).subarray(0, 5000));
        await tab.expectWords("The file is damaged.");
        await tab.shoot("not-imported");
        assert.deepEqual([await tab.stored(), await tab.messages()], [before, ""]);
        await tab.tap("Back", "Options");
        await tab.shoot("options-phone");
        await tab.tap("Your data");
        await tab.shoot("your-data-phone");

        await tab.drop("whole.kwdata", readFileSync(fixture));
        await tab.target("Cancel");
        await tab.shoot("import-question");
        await tab.tap("Import");
        await tab.expectMessage(/seven days/);
        await tab.reload();
        await tab.touchCorner();
        await tab.choose("Options", "Accessibility", "Colours");
        await tab.expectStored("settings.toml", /palette = .(high|colour)/);
        await tab.settle();
        assert.equal(await tab.messages(), "");
    }),
);

// Four players at one page, each on a device of their own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { a, left, plugInPad, right, start, tapButton, unplugPad } from "./made_up_pads";
import { phone, type Tab, until, Visit } from "./tab";

/** The pause page says whose pad has gone, which shows whose it was. */
async function unplugPadOf(tab: Tab, player: number, index: number): Promise<void> {
    await unplugPad(tab, index);
    await tab.expectPage("Paused");
    await tab.expectWords(`Player ${player} has no pad`);
}

/** Also waits until a page that came by surprise takes presses. */
async function expectEveryoneSeated(tab: Tab): Promise<void> {
    await until("every seat has its pad", async () => !(await tab.shows("has no pad")));
    await tab.settle(700);
}

async function expectMatch(tab: Tab, players: number): Promise<void> {
    await tab.expectPage("");
    await tab.playUntil("the match is on", ({ mode, ticks }) => mode === "duel" && ticks > 0);
    assert.equal((await tab.summary()).wins?.length, players);
}

void test(
    "Four pads of one model join, play, sleep, come back and play again",
    Visit.of(async (visit) => {
        const tab = await visit.open();
        for (const index of [0, 1, 2, 3]) {
            await plugInPad(tab, { index });
        }
        await tab.choose("Play");
        await tab.target("Duel");
        await tab.press("ArrowDown");
        assert.equal((await tab.screen()).focus, "Duel");
        await tapButton(tab, a, 2);
        await tab.expectPage("Players");
        for (const index of [0, 3, 1]) {
            await tapButton(tab, a, index);
        }
        await tapButton(tab, right, 0);
        await tapButton(tab, left, 1);
        const ships = (await tab.labels()).filter((label) => ["Skiff", "Crab", "Ram"].includes(label));
        assert.deepEqual(ships, ["Skiff", "Crab", "Skiff", "Ram"]);
        await tab.shoot("seating");
        await tapButton(tab, start, 3);
        await expectMatch(tab, 4);

        // One that is missing alone needs no press.
        await unplugPadOf(tab, 3, 3);
        await plugInPad(tab, { index: 3 });
        await expectEveryoneSeated(tab);

        // Two are asked for in turn, whatever index the browser gives them.
        await unplugPadOf(tab, 4, 1);
        await unplugPadOf(tab, 2, 0);
        await plugInPad(tab, { index: 0 });
        await plugInPad(tab, { index: 1 });
        await tapButton(tab, a, 1);
        await tab.expectWords("Player 4 has no pad. Plug");
        await tapButton(tab, a, 0);
        await expectEveryoneSeated(tab);

        await tab.click("Leave", "End the match");
        await tab.settle(700);
        await tab.click("Play again");
        await expectMatch(tab, 4);
        await unplugPadOf(tab, 2, 1);
        await unplugPadOf(tab, 1, 2);
    }),
);

void test(
    "A finger, both halves of the keyboard and a pad play one match on a phone",
    Visit.of(async (visit) => {
        const tab = await visit.open("", { viewport: phone });
        await tab.touchCorner();
        await plugInPad(tab);
        await tab.tap("Play", "Duel", "Start");
        await tab.expectPage("Players");
        await tab.press(" ");
        await tapButton(tab, a);
        await tab.press("Enter");
        for (const holder of ["Touch", "Left keys", "Pad", "Right keys"]) {
            await tab.expectWords(holder);
        }
        await tab.shoot("phone-seating");
        await tab.tap("Start");
        await expectMatch(tab, 4);

        await unplugPadOf(tab, 3, 0);
        await plugInPad(tab, { id: "Spare", index: 1 });
        await tapButton(tab, a, 1);
        await expectEveryoneSeated(tab);
        await tab.tap("Resume");
        await expectMatch(tab, 4);
        await unplugPadOf(tab, 3, 1);
    }),
);

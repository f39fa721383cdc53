// One player with a pad.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
    a,
    b,
    down,
    left,
    plugInPad,
    rightTrigger,
    setButton,
    start,
    tapButtons,
    unplugPad,
    up,
} from "./made_up_pads";
import { until, Visit } from "./tab";

void test(
    "A pad starts a game and fires",
    Visit.of(async (visit) => {
        const tab = await visit.open("?seed=3");
        await plugInPad(tab);
        await tapButtons(tab, a, a);
        await tab.expectPage("");
        await setButton(tab, rightTrigger, true);
        await setButton(tab, left, true);
        await tab.playUntil("it scores", ({ score }) => score > 0, 10);
    }),
);

void test(
    "A pad's B dismisses a message in a menu, and not in flight",
    Visit.of(async (visit) => {
        const tab = await visit.open("?mode=bolt");
        await plugInPad(tab);
        await tapButtons(tab, a, a);
        await tab.expectPage("");
        await tapButtons(tab, b, start);
        await tab.expectPage("Paused");
        assert.match(await tab.messages(), /'bolt'/);
        await tapButtons(tab, b);
        await until("the message goes", async () => (await tab.messages()) === "");
    }),
);

void test(
    "A pad's buttons have their own names, however the browser writes its id",
    Visit.of(async (visit) => {
        const tab = await visit.open();
        await tab.choose("Options", "Controls");
        const triggers = ["RT", "R2", "ZR"];
        for (const [id, trigger] of [
            [
                "Sony Interactive Entertainment Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)",
                "R2",
            ],
            ["Xbox 360 Controller (XInput STANDARD GAMEPAD)", "RT"],
            ["Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)", "ZR"],
            ["54c-9cc-Wireless Controller", "R2"],
            ["057e-2009-Wireless Gamepad", "ZR"],
            ["DualSense Wireless Controller Extended Gamepad", "R2"],
            ["1532-054c-Some Pro Controller", "RT"],
        ] as const) {
            await plugInPad(tab, { id });
            await tapButtons(tab, down, up);
            const labels = await tab.labels();
            assert.deepEqual(
                triggers.filter((name) => labels.includes(name)),
                [trigger],
                id,
            );
            await unplugPad(tab, 0);
        }
    }),
);

void test(
    "On a Nintendo pad, the button marked A selects and the one marked B goes back",
    Visit.of(async (visit) => {
        const tab = await visit.open();
        await plugInPad(tab, { id: "Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)" });
        const [bottom, right] = [a, b];
        await tapButtons(tab, right);
        await tab.target("Crossing");
        await tapButtons(tab, bottom);
        await tab.expectPage("Title");
    }),
);

void test(
    "A pad with no standard mapping gets one notice, once it is pressed",
    Visit.of(async (visit) => {
        const tab = await visit.open();
        await plugInPad(tab, { id: "0079-0011-USB Gamepad", mapping: "" });
        await tab.frames(5);
        assert.equal(await tab.messages(), "");
        await tapButtons(tab, down);
        await tab.expectMessage(/layout of 'USB Gamepad'.*Options > Controls/);
        await tab.press("Escape");
        await tapButtons(tab, down);
        assert.equal(await tab.messages(), "");
    }),
);

void test(
    "The pad that flies the ship rumbles, and a spare one does not",
    Visit.of(async (visit) => {
        const tab = await visit.open("?mode=arcade&seed=3&set=arcade.lives=1");
        // The order in which they come is not that of their indices.
        for (const index of [3, 1, 0]) {
            await plugInPad(tab, { index });
        }
        await unplugPad(tab, 3);
        await setButton(tab, b, true, 1);
        await tab.playUntil("the ship is wrecked", ({ over }) => over, 120);
        const [spare, flown = []] = await tab.page.evaluate(() =>
            (window.pads ?? []).map((pad) => pad?.rumbles),
        );
        assert.deepEqual(spare, []);
        assert.ok(
            flown.some(({ duration = 0, strongMagnitude = 0 }) => duration > 100 && strongMagnitude > 0.3),
        );
    }),
);

// The screen, the keyboard, pads and the speaker.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isChromium, type Tab, until, Visit } from "./tab";

declare global {
    interface Window {
        /** The peak of each block of sound that has left the page. */
        peaks: number[];
        keptKeys: string[];
        pad: { timestamp: number; buttons: { pressed: boolean; value: number }[] };
    }
}

function canvasSize(tab: Tab): Promise<string> {
    return tab.page.$eval("canvas", (canvas) => `${canvas.width}x${canvas.height}`);
}

/** Puts a listener of its own on the audio thread, beside the speaker. */
function listen(): void {
    window.peaks = [];
    const source = `registerProcessor("ear", class extends AudioWorkletProcessor {
        process([[left = []]]) { this.port.postMessage(Math.max(0, ...left.map(Math.abs))); return true; } })`;
    const connect = Reflect.get(AudioNode.prototype, "connect") as (
        this: AudioNode,
        to: AudioNode,
    ) => AudioNode;
    Object.assign(AudioNode.prototype, {
        connect(this: AudioNode, to: AudioNode) {
            void this.context.audioWorklet
                .addModule(`data:text/javascript,${encodeURIComponent(source)}`)
                .then(() => {
                    const ear = new AudioWorkletNode(this.context, "ear");
                    ear.port.onmessage = ({ data }: MessageEvent<number>) => window.peaks.push(data);
                    connect.call(connect.call(this, ear), to);
                });
            return connect.call(this, to);
        },
    });
}

void test(
    "The canvas fills the page at the device's pixel ratio, through resizing and fullscreen",
    Visit.of(async (visit) => {
        const tab = await visit.open("", { viewport: { width: 500, height: 300, deviceScaleFactor: 2 } });
        assert.equal(await canvasSize(tab), "1000x600");
        for (const [width, height, deviceScaleFactor, pixels] of [
            [700, 400, 2, "1400x800"],
            [700, 400, 1, "700x400"],
        ] as const) {
            await tab.page.setViewport({ width, height, deviceScaleFactor });
            await until(`the canvas is ${pixels}`, async () => (await canvasSize(tab)) === pixels);
        }
        const isFullscreen = (): Promise<boolean> =>
            tab.page.evaluate(() => document.fullscreenElement !== null);
        await tab.choose("Options", "Picture", "Fullscreen");
        await until("it is fullscreen", isFullscreen);
        await until(
            "the canvas fills that",
            async () =>
                (await canvasSize(tab)) === (await tab.page.evaluate(() => `${innerWidth}x${innerHeight}`)),
        );
        await tab.choose("Fullscreen");
        await until("it has left fullscreen", async () => !(await isFullscreen()));
        await tab.choose("Fullscreen");
        await until("it is fullscreen again", isFullscreen);
        await tab.reload();
        await tab.frames();
        assert.equal(await tab.messages(), "");
    }),
);

void test(
    "The game's keys do not scroll the page, and the browser's shortcuts are left to it",
    Visit.of(async (visit) => {
        const prepare = (): void => {
            window.keptKeys = [];
            const note = (event: KeyboardEvent): unknown =>
                setTimeout(() => event.defaultPrevented && window.keptKeys.push(event.key));
            addEventListener("keydown", note, { capture: true });
        };
        const tab = await visit.open("?mode=arcade", { prepare });
        await tab.press(" ", "ArrowDown", "F2");
        await tab.page.keyboard.down("Control");
        await tab.press("a");
        await tab.page.keyboard.up("Control");
        assert.deepEqual(await tab.page.evaluate(() => window.keptKeys), [" ", "ArrowDown"]);
    }),
);

const [a, b, rightTrigger, start, left] = [0, 1, 7, 9, 14];

async function plugInPad(tab: Tab): Promise<void> {
    await tab.page.evaluate(() => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
        const pad = {
            id: "Made up",
            index: 0,
            connected: true,
            mapping: "standard",
            timestamp: 1,
            axes: [0, 0, 0, 0],
            buttons,
        };
        window.pad = pad;
        navigator.getGamepads = () => [pad as unknown as Gamepad];
        dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
    });
}

async function setButton(tab: Tab, button: number, pressed: boolean): Promise<void> {
    await tab.frames(3);
    await tab.page.evaluate(
        (index, down) => {
            window.pad.buttons[index] = { pressed: down, value: Number(down) };
            ++window.pad.timestamp;
        },
        button,
        pressed,
    );
}

async function tapButtons(tab: Tab, ...buttons: number[]): Promise<void> {
    for (const button of buttons) {
        await setButton(tab, button, true);
        await setButton(tab, button, false);
    }
}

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
    "Sound starts with the first press, and goes on through a frame that takes a second",
    Visit.of(async (visit) => {
        const tab = await visit.open("", { prepare: listen });
        const peaks = (): Promise<number[]> => tab.page.evaluate(() => window.peaks.splice(0));
        await sleep(1000);
        assert.equal(Math.max(0, ...(await peaks())), 0, "a suspended page plays no block at all");
        await tab.press("Enter"); // Firefox does not count an arrow as a press.
        await until("there is music", async () => (await peaks()).some((peak) => peak > 0.01));
        await sleep(1500);

        await tab.page.evaluate(() => {
            window.peaks = [];
            for (const end = performance.now() + 1000; performance.now() < end;);
        });
        await tab.frames();
        const heard = await peaks();
        assert.ok(heard.length * 128 > 0.9 * 44100, `only ${heard.length} blocks were played`);
        assert.ok(heard.every((peak) => peak > 0));
    }),
);

if (isChromium) {
    void test(
        "On plain HTTP, with no worklets or Web Locks, there is still sound, and each tab keeps its run",
        Visit.of(async (visit) => {
            const prepare = (): void => {
                window.peaks = [];
                const data = Reflect.get(AudioBuffer.prototype, "getChannelData");
                AudioBuffer.prototype.getChannelData = function (channel) {
                    const samples = data.call(this, channel);
                    queueMicrotask(() => window.peaks.push(Math.max(...samples)));
                    return samples;
                };
            };
            const tab = await visit.open(visit.server.address.replace("localhost", "plain.test"), {
                prepare,
            });
            assert.equal(await tab.page.evaluate(() => isSecureContext), false);
            await tab.choose("Play", "Crossing");
            await until("there is sound", () =>
                tab.page.evaluate(() => window.peaks.some((peak) => peak > 0.01)),
            );
            await tab.press("Escape");
            const other = await visit.open(tab.page.url());
            assert.ok(!(await other.labels()).includes("Continue Crossing"));
            await other.page.close();
            await tab.reload();
            await tab.target("Continue Crossing");
        }),
    );
}

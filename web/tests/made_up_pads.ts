// Pads, which are made up, since no browser can be given one by a script.
import type { Tab } from "./tab";

interface MadeUpPad {
    timestamp: number;
    buttons: { pressed: boolean; value: number }[];
    rumbles: GamepadEffectParameters[];
}

declare global {
    interface Window {
        pads?: (MadeUpPad | null)[];
    }
}

/** Buttons of the standard mapping. The first two are the bottom and the right one of the four on the face. */
export const [a, b, rightTrigger, start, up, down, left, right] = [0, 1, 7, 9, 12, 13, 14, 15];

export async function plugInPad(
    tab: Tab,
    { id = "Made up", index = 0, mapping = "standard" } = {},
): Promise<void> {
    await tab.frame.evaluate(
        (given) => {
            const rumbles: GamepadEffectParameters[] = [];
            const pad = {
                ...given,
                connected: true,
                timestamp: 1,
                axes: [0, 0, 0, 0],
                buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
                rumbles,
                vibrationActuator: {
                    playEffect: (_: string, effect: GamepadEffectParameters) =>
                        Promise.resolve(rumbles.push(effect)),
                },
            };
            window.pads ??= [null, null, null, null];
            window.pads[given.index] = pad;
            navigator.getGamepads = () => window.pads as unknown as Gamepad[];
            dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
        },
        { id, index, mapping },
    );
}

export async function unplugPad(tab: Tab, index: number): Promise<void> {
    await tab.frame.evaluate((place) => {
        const [gamepad] = window.pads?.splice(place, 1, null) ?? [];
        dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad }));
    }, index);
}

export async function setButton(tab: Tab, button: number, pressed: boolean, index = 0): Promise<void> {
    await tab.frames(3);
    await tab.frame.evaluate(
        (given) => {
            const pad = window.pads?.[given.index];
            if (pad) {
                pad.buttons[given.button] = { pressed: given.pressed, value: Number(given.pressed) };
                ++pad.timestamp;
            }
        },
        { button, pressed, index },
    );
}

export async function tapButton(tab: Tab, button: number, index = 0): Promise<void> {
    await setButton(tab, button, true, index);
    await setButton(tab, button, false, index);
    await tab.settle();
}

export async function tapButtons(tab: Tab, ...buttons: number[]): Promise<void> {
    for (const button of buttons) {
        await tapButton(tab, button);
    }
}

// SDL reads the pads for the game. This lets one dismiss a message too.
import { dismissMessage } from "./messages";

const buttonB = 1;
let wasDown = false;

/** For the start of each frame. B goes back in a menu, but thrusts in flight, where a message may be unread. */
export function dismissByPad(isInMenu: () => boolean): void {
    // A browser may offer no pads to a page that is not secure, and refuses them to some frames.
    let isDown: boolean;
    try {
        isDown = navigator.getGamepads().some((pad) => pad?.buttons.at(buttonB)?.pressed);
    } catch {
        return;
    }
    if (isDown && !wasDown && isInMenu()) {
        dismissMessage();
    }
    wasDown = isDown;
}

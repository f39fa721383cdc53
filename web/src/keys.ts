// SDL takes every key and turn of the wheel for the game. These are kept from it, for the browser or a message.
import { canvas } from "./elements";
import { dismissMessage, messages } from "./messages";

function isForTheBrowser(event: KeyboardEvent): boolean {
    // AltGr, which types letters, shows as both Ctrl and Alt.
    const shortcut = event.metaKey || event.ctrlKey !== event.altKey;
    const switchesFullscreen = event.altKey && event.key === "Enter";
    return (
        (shortcut && !switchesFullscreen) || /^(F\d+|Browser.*|Media.*|Audio.*|PrintScreen)$/.test(event.key)
    );
}

export function shareKeys(isCovered: () => boolean): void {
    const filter = (event: KeyboardEvent): void => {
        const inMessage = event.target instanceof Node && messages.contains(event.target);
        if (
            isForTheBrowser(event) ||
            (event.key === "Escape" && dismissMessage()) ||
            inMessage ||
            isCovered()
        ) {
            event.stopImmediatePropagation();
        }
    };
    addEventListener("keydown", filter, { capture: true });
    addEventListener("keypress", filter, { capture: true });

    const zoom = (event: WheelEvent): void => {
        if (event.ctrlKey || event.metaKey) {
            event.stopImmediatePropagation();
        }
    };
    addEventListener("wheel", zoom, { capture: true });
    canvas.addEventListener("contextmenu", (event) => {
        event.preventDefault();
    });

    // SDL stops a click from moving the focus, which a page in a frame needs for its keys.
    canvas.addEventListener("pointerdown", () => {
        canvas.focus();
    });
}

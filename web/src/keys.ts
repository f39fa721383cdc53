// SDL takes every key and turn of the wheel for the game. These are kept from it, for the browser or the page.
import { hasFullscreen, isFullscreen, setFullscreen } from "./display";
import { canvas, focusGame } from "./elements";
import { usageOf } from "./layout";
import { dismissMessage, messages } from "./messages";

interface Listener {
    isCovered(): boolean;
    isInFlight(): boolean;
    isEditing(): boolean;
    /** Whether a ship is flown with the key that has this USB usage number. */
    fliesWith(usage: number): boolean;
}

function isShortcut(event: KeyboardEvent): boolean {
    // AltGr, which types letters, shows as both Ctrl and Alt.
    return event.metaKey || event.ctrlKey !== event.altKey;
}

/** Does whatever the key is for, if that is not the game's to do. Gives whether the game should have it. */
function route(event: KeyboardEvent, game: Listener): boolean {
    if (event.altKey && event.key === "Enter") {
        event.preventDefault();
        if (!event.repeat && hasFullscreen()) {
            void setFullscreen(!isFullscreen());
        }
        return false;
    }
    const isInMessage = event.target instanceof Node && messages.contains(event.target);
    // The editor undoes, redoes, copies, cuts and selects with these. A paste reaches the game by its own event.
    if (
        (event.ctrlKey || event.metaKey) &&
        /^[zycxa]$/i.test(event.key) &&
        !isInMessage &&
        game.isEditing()
    ) {
        if (event.metaKey) {
            // A Mac does not report the release of a key while Cmd is down.
            setTimeout(() => dispatchEvent(new KeyboardEvent("keyup", event)));
        }
        return true;
    }
    if (isShortcut(event)) {
        // With a thumb on Alt by mistake, a turn to the left would go back a page.
        const usage = usageOf(event.code);
        if (usage === undefined || !game.isInFlight() || !game.fliesWith(usage)) {
            return false;
        }
        event.preventDefault();
        return !event.metaKey; // A Mac does not report the release of a key while Cmd is down.
    }
    const isTheBrowsers = /^(F\d+|Browser.*|Media.*|Audio.*|PrintScreen)$/.test(event.key);
    // In flight, Esc always pauses.
    const hasDismissed = event.key === "Escape" && !event.repeat && !game.isInFlight() && dismissMessage();
    return !(isTheBrowsers || hasDismissed || isInMessage || game.isCovered());
}

export function shareKeys(game: Listener): void {
    // The codes of the keys whose last press the page has used. SDL would take a repeat of one for a new press.
    const used = new Set<string>();
    const filter = (event: KeyboardEvent): void => {
        const isRepeatOfUsed = event.repeat && used.has(event.code);
        if (!route(event, game) || isRepeatOfUsed) {
            event.stopImmediatePropagation();
            if (event.key === "Enter" || event.key === "Escape") {
                used.add(event.code);
            }
        } else {
            used.delete(event.code);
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

    // SDL stops a click from moving the focus, which a page in a frame needs for its keys.
    canvas.addEventListener("pointerdown", focusGame);
}

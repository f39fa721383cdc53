// Keeps a slip of the hand from taking the player out of the page in the middle of a run.
import { messages } from "./messages";

/** The state of the entry that the page adds to the tab's history, so that Back has somewhere harmless to go. */
const backStop = "kirkwood-flight";

const sideButtons = [3, 4];

interface Run {
    isInFlight(): boolean;
    pause(): void;
    hasUnsavedWork(): boolean;
}

/** Gives a function to call in each frame. */
export function guardAgainstLeaving(run: Run): () => void {
    // A paused run has been saved, so leaving it needs no question.
    addEventListener("beforeunload", (event) => {
        if (run.isInFlight() || run.hasUnsavedWork()) {
            run.pause();
            event.preventDefault();
        }
    });

    // A phone goes back on a swipe from the edge, where the thumbs are, and may not ask first.
    // An entry with no state is a link that has just been followed.
    addEventListener("popstate", () => {
        if (history.state === backStop || history.state === null || !wasOnBackStop) {
            return;
        }
        if (run.isInFlight()) {
            run.pause();
        } else {
            history.back();
        }
    });

    for (const kind of ["mousedown", "mouseup", "auxclick"] as const) {
        addEventListener(kind, (event) => {
            if (sideButtons.includes(event.button) && run.isInFlight()) {
                event.preventDefault();
            }
        });
    }
    addEventListener("contextmenu", (event) => {
        const isOnMessage = event.target instanceof Node && messages.contains(event.target);
        if (!isOnMessage || run.isInFlight()) {
            event.preventDefault();
        }
    });

    let wasOnBackStop = false;
    return () => {
        // A browser skips an entry that was added before the player had pressed anything.
        const mayAdd = (navigator.userActivation as UserActivation | undefined)?.hasBeenActive ?? true;
        if (history.state !== backStop && mayAdd && run.isInFlight()) {
            history.pushState(backStop, "");
        }
        wasOnBackStop = history.state === backStop;
    };
}

// The screen that the canvas is on.
import { canvas, element } from "./elements";
import { say } from "./messages";
import { tr } from "./translation";

const coarsePointer = matchMedia("(pointer: coarse)");
const safeArea = getComputedStyle(element("safe-area", HTMLDivElement));

let density = devicePixelRatio;
let touched = false;
let askingForFullscreen = false;
let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

export function isForFingers(): boolean {
    return coarsePointer.matches;
}

/** Left, top, right or bottom. */
export function inset(side: number): number {
    return parseFloat(
        [safeArea.paddingLeft, safeArea.paddingTop, safeArea.paddingRight, safeArea.paddingBottom][side] ??
            "0",
    );
}

/** An upright phone would show the game too small to play. */
export function needsTurning(): boolean {
    return (touched || isForFingers()) && innerWidth < innerHeight && innerWidth < 560;
}

/** False on an iPhone, and in a frame whose host does not allow it. */
export function hasFullscreen(): boolean {
    return "fullscreenEnabled" in document && document.fullscreenEnabled;
}

export function isFullscreen(): boolean {
    return askingForFullscreen || Boolean(document.fullscreenElement);
}

export async function setFullscreen(fullscreen: boolean): Promise<void> {
    askingForFullscreen = fullscreen;
    try {
        await (fullscreen ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
        say(tr("The browser would not change to or from fullscreen."));
    }
    askingForFullscreen = false;
}

/** For a player on a pad, whose presses do not keep the screen on. */
export function keepAwake(awake: boolean): void {
    void wakeLock?.then((lock) => lock?.release());
    wakeLock = awake
        ? (navigator.wakeLock as WakeLock | undefined)?.request().catch(() => undefined)
        : undefined;
}

/** Call this in each frame. SDL sizes the canvas only on the window's event, which a change of density need not send. */
export function followDensity(): void {
    if (density !== devicePixelRatio) {
        density = devicePixelRatio;
        dispatchEvent(new Event("resize"));
    }
}

/** Calls `changed` now, and after any change of size or shape. */
export function followDisplay(changed: () => void): void {
    addEventListener("resize", changed);
    const noteTouch = (): void => {
        touched = true;
        changed();
    };
    addEventListener("touchend", noteTouch, { capture: true, once: true });

    // As a phone turns, that event can come before the page has its new size.
    new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);
    changed();
}

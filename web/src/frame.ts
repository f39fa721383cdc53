// What differs when the page is inside another site's frame, as on itch.io.

export const isFramed = window.parent !== window;

/**
 * Where links should lead. A frame's own address may be private to its host, and change with each upload, so there
 * it is the site's public one if the build was given that. A page on the disk has none that anyone else could use.
 */
export function pageAddress(): string {
    const published = document.querySelector<HTMLLinkElement>("link[rel=canonical]");
    if (isFramed && published !== null) {
        return published.href;
    }
    return location.protocol.startsWith("http") ? location.origin + location.pathname : "";
}

/** A key that nothing in the frame takes would scroll the page round it, as while the game loads or is covered. */
export function keepHostStill(): void {
    const hold = (event: KeyboardEvent): void => {
        const { key, target } = event;
        // A space scrolls after its keypress. Stopping its keydown would keep it from being typed.
        const scrolls =
            event.type === "keypress"
                ? key === " " && !(target instanceof HTMLButtonElement)
                : /^(Arrow|Page)|^(Home|End)$/.test(key) && !event.altKey && !event.metaKey && !event.ctrlKey;
        if (scrolls && !(target instanceof HTMLTextAreaElement)) {
            event.preventDefault();
        }
    };
    if (isFramed) {
        addEventListener("keydown", hold, { capture: true });
        addEventListener("keypress", hold, { capture: true });
    }
}

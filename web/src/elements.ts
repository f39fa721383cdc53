/** An element of page.html. */
export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) {
        throw new Error(`the page has no ${id}`);
    }
    return found;
}

export const canvas = element("canvas", HTMLCanvasElement);

/** Gives the game the keys. In a frame, that must not scroll the page round it. */
export function focusGame(): void {
    canvas.focus({ preventScroll: true });
}

// Messages over the game. They are only ever set as text, since they may quote an address or a file.
import { canvas, element } from "./elements";

export const messages = element("messages", HTMLDivElement);

const most = 3;

interface Extras {
    link?: string;
    /** In place of OK. */
    button?: { label: string; press: () => void };
    /** Esc does not dismiss it. */
    lasting?: boolean;
}

/** Gives a function that takes the message away. */
export function say(words: string, { link, button, lasting = false }: Extras = {}): () => void {
    const box = document.createElement("div");
    const paragraph = box.appendChild(document.createElement("p"));
    paragraph.textContent = words.charAt(0).toUpperCase() + words.slice(1) + (/[.:]$/.test(words) ? "" : ".");
    if (link !== undefined) {
        Object.assign(paragraph.appendChild(document.createElement("a")), { href: link, textContent: link });
    }
    const remove = (): void => {
        box.remove();
        canvas.focus();
    };
    const control = box.appendChild(document.createElement("button"));
    control.textContent = button?.label ?? "OK";
    control.addEventListener("click", button?.press ?? remove);
    box.classList.toggle("lasting", lasting);

    for (const other of [...messages.children]) {
        if (
            other.textContent === box.textContent ||
            (messages.children.length >= most && !other.matches(".lasting"))
        ) {
            other.remove();
        }
    }
    messages.append(box);
    return remove;
}

/** For what the game cannot go on from. */
export function sayAndOfferReload(words: string): () => void {
    return say(words, { button: { label: "Reload", press: location.reload.bind(location) }, lasting: true });
}

/** False if there was none to dismiss. */
export function dismissMessage(): boolean {
    const box = messages.querySelector(":scope > :not(.lasting)");
    box?.remove();
    return box !== null;
}

export function causeOf(error: unknown): string {
    return error instanceof Error ? error.message || error.name : String(error);
}

// Messages to the player. They lie over a menu. While a run or a replay plays, the game makes room for one above it.
// They are only ever set as text, since they may quote an address or a file.
import { element, focusGame } from "./elements";
import { isFramed } from "./frame";
import { tr } from "./translation";

export const messages = element("messages", HTMLDivElement);

const most = 3;
const waiting = new Set<() => void>();

interface Extras {
    link?: string;
    /** A place to paste in, or to copy from. */
    field?: HTMLTextAreaElement;
    /** In place of OK. */
    buttons?: { label: string; press: () => void }[];
    /** Esc does not dismiss it. */
    lasting?: boolean;
}

/** Gives a function that takes the message away. */
export function say(words: string, { link, field, buttons, lasting = false }: Extras = {}): () => void {
    const box = document.createElement("div");
    const paragraph = box.appendChild(document.createElement("p"));
    paragraph.textContent =
        words.charAt(0).toUpperCase() + words.slice(1) + (/[.:?!]$/.test(words) ? "" : ".");
    if (link !== undefined) {
        const target = isFramed ? "_blank" : "";
        Object.assign(paragraph.appendChild(document.createElement("a")), {
            href: link,
            textContent: link,
            target,
        });
    }
    if (field !== undefined) {
        paragraph.append(field);
    }
    const remove = (): void => {
        box.remove();
        focusGame();
    };
    for (const { label, press } of buttons ?? [{ label: tr("OK"), press: remove }]) {
        const control = box.appendChild(document.createElement("button"));
        control.textContent = label;
        control.addEventListener("click", press);
    }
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

/** For what the player has not asked about. It waits while a run is playing, since making room would jolt that. */
export function sayBetweenFlights(words: string, extras?: Extras): () => void {
    let withdraw = (): void => void waiting.delete(show);
    const show = (): void => {
        withdraw = say(words, extras);
    };
    if (document.body.classList.contains("playing")) {
        waiting.add(show);
    } else {
        show();
    }
    return () => {
        withdraw();
    };
}

/** Says whether a run or a replay is playing. */
export function placeMessages(playing: boolean): void {
    document.body.classList.toggle("playing", playing);
    if (!playing) {
        for (const show of waiting) {
            show();
        }
        waiting.clear();
    }
}

/** For what the game cannot go on from. */
export function sayAndOfferReload(words: string): () => void {
    return say(words, {
        buttons: [{ label: tr("Reload"), press: location.reload.bind(location) }],
        lasting: true,
    });
}

/** Dismisses the newest. False if there was none. */
export function dismissMessage(): boolean {
    const box = [...messages.querySelectorAll(":scope > :not(.lasting)")].pop();
    box?.remove();
    return box !== undefined;
}

export function causeOf(error: unknown): string {
    return error instanceof Error ? error.message || error.name : String(error);
}

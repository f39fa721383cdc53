// Stages, on their way in and out: by the address's fragment, and by the clipboard.
import { isFramed } from "./frame";
import type { Game } from "./game";
import { say } from "./messages";
import { pickFile } from "./replays";
import { roomFragment } from "./rooms";
import { tr, tr_in } from "./translation";

/** The state of an entry in the tab's history whose fragment has been read. A link makes one with no state. */
const readEntry = "kirkwood-page";

/** The fragment, if it names a stage. */
export function stageFragment(): string {
    return /^#stage(=|%3D)/i.test(location.hash) ? location.hash : "";
}

/**
 * Opens each link to a stage or a room that is followed in this tab from now on. A fragment stays in the address
 * while its stage is open, so a reload comes back to the stage, and goes once the player has left it. Gives a
 * function to call before each frame.
 */
export function followLinks(game: Game): () => void {
    let isOpening = true;
    const markAsRead = (): void => {
        history.replaceState(history.state ?? readEntry, "");
    };
    markAsRead();
    // The link that is in the address already gives only a popstate. Back and Forward come to entries with a state.
    for (const kind of ["popstate", "hashchange"]) {
        addEventListener(kind, () => {
            if (history.state === null && stageFragment() !== "") {
                isOpening = true;
                game.giveText(stageFragment());
                game.calls.drop_text();
            } else if (history.state === null && roomFragment() !== "") {
                // The rest of the link says which relay.
                game.giveText(location.href.replace(/#room(=|%3D)/i, "#room="));
                game.calls.drop_text();
            }
            markAsRead();
        });
    }
    return () => {
        if (!isOpening && stageFragment() !== "" && game.calls.is_at_first_menu() === 1) {
            history.replaceState(history.state, "", location.href.split("#")[0]);
        }
        isOpening = false;
    };
}

function textField(label: string): HTMLTextAreaElement {
    const field = document.createElement("textarea");
    field.setAttribute("aria-label", label);
    return Object.assign(field, { rows: 1, spellcheck: false, autocapitalize: "off" });
}

export class Clipboard {
    private withdrawBox: (() => void) | null = null;

    constructor(private readonly game: Game) {}

    /** Takes what the browser's own Paste gives from now on. */
    listen(): void {
        addEventListener("paste", ({ clipboardData }) => {
            this.take(clipboardData?.getData("text/plain") ?? "");
        });
    }

    /** A browser may ask before it lets a page read the clipboard, or refuse. A box to paste in always works. */
    async paste(): Promise<void> {
        const field = textField(tr("A link or a code"));
        const cancel = (): void => {
            this.withdrawBox?.();
            this.withdrawBox = null;
        };
        const pick = (): void => {
            cancel();
            pickFile();
        };
        const open = (): void => {
            this.take(field.value);
        };
        cancel();
        this.withdrawBox = say(tr("Paste the link or the code here:"), {
            field,
            buttons: [
                { label: tr_in("a button, for what was pasted", "Open"), press: open },
                { label: tr_in("a button that chooses one", "File"), press: pick },
                { label: tr("Cancel"), press: cancel },
            ],
        });
        try {
            const text = await navigator.clipboard.readText();
            if (text.trim() !== "" && field.isConnected) {
                this.take(text);
            }
        } catch {
            field.focus();
        }
    }

    async copy(text: string): Promise<void> {
        try {
            await navigator.clipboard.writeText(text);
        } catch {
            const field = Object.assign(textField(tr("The text to copy")), { value: text, readOnly: true });
            const withdraw = say(tr("The browser has refused to copy it. Copy it from here:"), { field });
            field.focus();
            field.select();
            // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain HTTP, and most frames, have only this.
            if ((!isSecureContext || isFramed) && document.execCommand("copy")) {
                withdraw();
            }
        }
    }

    private take(text: string): void {
        this.withdrawBox?.();
        this.withdrawBox = null;
        this.game.giveText(text);
        this.game.calls.paste_text();
    }
}

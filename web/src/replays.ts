// Replays and links, on their way in and out.
import { element } from "./elements";
import type { Game } from "./game";
import { causeOf, say } from "./messages";

const picker = element("picker", HTMLInputElement);

/** Calls `use` with the bytes in a file that the game has been given the name of. Messages will quote that. */
export function withFile<Value>(game: Game, name: string, bytes: Uint8Array, use: () => Value): Value {
    const safeName = /^[.-]*$/.test(name) ? "replay" : name.replaceAll(/[/\0]/g, "_").slice(0, 60);
    game.files.chdir("/tmp");
    game.files.writeFile(safeName, bytes);
    try {
        game.giveText(safeName);
        return use();
    } finally {
        game.files.unlink(safeName);
    }
}

async function open(game: Game, file: File | undefined): Promise<void> {
    if (file === undefined) {
        return;
    }
    const limit = game.calls.largest_replay();
    if (file.size > limit) {
        say(`Cannot play ${file.name}: it is larger than the limit of ${limit >> 20} MiB.`);
        return;
    }
    try {
        withFile(game, file.name, new Uint8Array(await file.arrayBuffer()), () => {
            game.calls.open_replay();
        });
    } catch (error) {
        say(`Cannot read ${file.name}: ${causeOf(error)}`);
    }
}

export function acceptReplays(game: Game): void {
    picker.addEventListener("change", () => {
        void open(game, picker.files?.[0]);
        picker.value = "";
    });
    addEventListener("dragover", (event) => {
        event.preventDefault();
    });
    addEventListener("drop", (event) => {
        event.preventDefault();
        void open(game, event.dataTransfer?.files[0]);
    });
}

export function pickReplay(): void {
    try {
        picker.showPicker();
    } catch {
        // A pad's press is not enough for a browser.
        const withdraw = say("Choose a replay.", {
            button: {
                label: "Choose",
                press() {
                    withdraw();
                    picker.click();
                },
            },
        });
    }
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(URL.revokeObjectURL.bind(URL), 60_000, href);
}

export async function offerLink(query: string): Promise<void> {
    const link = Object.assign(new URL(location.href), { search: query, hash: "" }).href;
    try {
        await navigator.clipboard.writeText(link);
        say("This link starts the same game. It has been copied:", { link });
    } catch {
        say("This link starts the same game:", { link });
    }
}

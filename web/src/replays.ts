// Files, and links to games, on their way in and out.
import { element } from "./elements";
import type { Game } from "./game";
import { causeOf, say } from "./messages";

const picker = element("picker", HTMLInputElement);

/** Calls `use` with the bytes in a file that the game has been given the name of. Messages will quote that. */
export function withFile<Value>(game: Game, name: string, bytes: Uint8Array, use: () => Value): Value {
    // Its end is kept, since the extension says what it is.
    const safeName = /^[.-]*$/.test(name) ? "replay" : name.replaceAll(/[/\0]/g, "_").slice(-60);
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
            game.calls.open_file();
        });
    } catch (error) {
        say(`Cannot read ${file.name}: ${causeOf(error)}`);
    }
}

export function acceptFiles(game: Game): void {
    picker.addEventListener("change", () => {
        void open(game, picker.files?.[0]);
        picker.value = "";
    });
    addEventListener("dragover", (event) => {
        event.preventDefault();
    });
    addEventListener("drop", (event) => {
        event.preventDefault();
        const text = event.dataTransfer?.getData("text/plain") ?? "";
        if (event.dataTransfer?.files.length === 0 && text !== "") {
            game.giveText(text);
            game.calls.drop_text();
        }
        void open(game, event.dataTransfer?.files[0]);
    });
}

export function pickFile(): void {
    try {
        picker.showPicker();
    } catch {
        // A pad's press is not enough for a browser.
        const press = (): void => {
            withdraw();
            picker.click();
        };
        const withdraw = say("Choose a replay or a stage.", { buttons: [{ label: "Choose", press }] });
    }
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(URL.revokeObjectURL.bind(URL), 60_000, href);
}

export async function offerLink(query: string): Promise<void> {
    const link = new URL(`?${query}`, location.href).href;
    try {
        await navigator.clipboard.writeText(link);
        say("This link starts the same game. It has been copied:", { link });
    } catch {
        say("This link starts the same game:", { link });
    }
}

// Files, and links to games, on their way in and out.
import { element } from "./elements";
import { pageAddress } from "./frame";
import type { Game } from "./game";
import { causeOf, say } from "./messages";
import { tr, tr_in } from "./translation";

const picker = element("picker", HTMLInputElement);
let isPickingArchive = false;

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

async function open(game: Game, file: File | undefined, isArchive = false): Promise<void> {
    if (file === undefined) {
        return;
    }
    const limit = game.calls.largest_file();
    if (file.size > limit) {
        say(
            tr("Cannot open {file}: it is larger than the limit of {size} MiB.", {
                file: file.name,
                size: limit >> 20,
            }),
        );
        return;
    }
    try {
        withFile(game, file.name, new Uint8Array(await file.arrayBuffer()), () => {
            game.calls.open_file(isArchive);
        });
    } catch (error) {
        say(tr("Cannot read {file}: {cause}", { file: file.name, cause: causeOf(error) }));
    }
}

export function acceptFiles(game: Game): void {
    picker.addEventListener("change", () => {
        void open(game, picker.files?.[0], isPickingArchive);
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

/** With `isArchive`, the file is taken for exported data whatever its name, which a phone may have changed. */
export function pickFile(isArchive = false): void {
    isPickingArchive = isArchive;
    try {
        picker.showPicker();
    } catch {
        // A pad's press is not enough for a browser.
        const press = (): void => {
            withdraw();
            picker.click();
        };
        const words = isArchive
            ? tr("Choose the file that you exported.")
            : tr("Choose a replay or a stage.");
        const withdraw = say(words, {
            buttons: [{ label: tr_in("a button that chooses a file", "Choose"), press }],
        });
    }
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(URL.revokeObjectURL.bind(URL), 60_000, href);
}

export async function offerLink(query: string): Promise<void> {
    const link = new URL(`?${query}`, pageAddress() || location.href).href;
    try {
        await navigator.clipboard.writeText(link);
        say(tr("This link starts the same game. It has been copied:"), { link });
    } catch {
        say(tr("This link starts the same game:"), { link });
    }
}

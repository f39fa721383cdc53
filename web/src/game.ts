// The game itself, which is C++ compiled to WebAssembly.
import { canvas } from "./elements";
import type { FileSystem } from "./files";

/** A C++ bool comes as 0 or 1. */
type Flag = 0 | 1;

/** What src/app/browser/main.cpp exports. */
export interface Exports {
    memory: WebAssembly.Memory;
    make_room(size: number): number;
    start_game(reloaded: boolean): Flag;
    run_frame(): Flag;
    run_jobs(afterFailure: boolean): void;
    set_covered(covered: boolean): void;
    is_in_flight(): Flag;
    is_at_first_menu(): Flag;
    is_editing(): Flag;
    is_muted(): Flag;
    is_flight_key(usage: number): Flag;
    set_key_labels(): void;
    redraw(): void;
    renew_renderer(): Flag;
    largest_file(): number;
    samples_per_second(): number;
    open_file(isArchive: boolean): void;
    drop_text(): void;
    paste_text(): void;
    relay_connected(transport: number): void;
    relay_disconnected(transport: number, cause: number): void;
    relay_message(transport: number): void;
    close_game(): void;
    describe_room_link(): number;
    has_met_other_version(): Flag;
    language_code(): number;
    describe_room(): number;
    describe_run(): number;
    describe_screen(): number;
    shows_text(): Flag;
    check_replay(lastTick: number, quality: number): number;
    time_rollbacks(firstTick: number, ticksAgain: number): number;
}

/** What src/engine/platform/browser/page.hpp imports. Text and bytes come as places in the game's memory. */
export interface Imports {
    page_say: (message: number) => void;
    page_offer_link: (query: number) => void;
    page_download: (name: number, bytes: number, size: number) => void;
    page_pick_file: (isArchive: Flag) => void;
    page_copy: (text: number) => void;
    page_paste: () => void;
    page_has_fullscreen: () => boolean;
    page_is_fullscreen: () => boolean;
    page_set_fullscreen: (fullscreen: Flag) => void;
    page_set_playing: (playing: Flag) => void;
    page_inset: (side: number) => number;
    page_is_for_fingers: () => boolean;
    page_pad_family: (pad: number) => number;
    page_rumble: (pad: number, strength: number, milliseconds: number) => void;
    page_play: (message: number, size: number) => void;
    page_connect: (transport: number, login: number) => void;
    page_publish: (transport: number, topic: number, bytes: number, size: number) => void;
    page_disconnect: (transport: number) => void;
    page_ask_for_folder: () => void;
    page_lock_file: (descriptor: number) => boolean;
}

/** From Emscripten's own script, which gives the game its C library, GL and events. */
declare function createGame(options: {
    canvas: HTMLCanvasElement;
    printErr: (line: string) => void;
    instantiateWasm: (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void;
}): Promise<{ FS: FileSystem }>;

export class Game {
    private constructor(
        readonly calls: Exports,
        readonly files: FileSystem,
    ) {}

    static async load(bytes: Uint8Array<ArrayBuffer>, page: Imports): Promise<Game> {
        const program = await WebAssembly.compile(bytes);
        return new Promise((resolve, reject) => {
            let calls: Exports;
            createGame({
                canvas,
                printErr: console.info,
                instantiateWasm(imports, done) {
                    WebAssembly.instantiate(program, { ...imports, page: { ...page } }).then((instance) => {
                        calls = instance.exports as unknown as Exports;
                        done(instance);
                    }, reject);
                },
            }).then(({ FS }) => {
                resolve(new Game(calls, FS));
            }, reject);
        });
    }

    /** A copy, since the memory may move. */
    bytesAt(place: number, size: number): Uint8Array<ArrayBuffer> {
        return new Uint8Array(this.calls.memory.buffer, place, size).slice();
    }

    textAt(place: number): string {
        return new TextDecoder().decode(
            this.bytesAt(place, new Uint8Array(this.calls.memory.buffer, place).indexOf(0)),
        );
    }

    /** For the next call. */
    giveBytes(bytes: Uint8Array): void {
        const place = this.calls.make_room(bytes.length);
        new Uint8Array(this.calls.memory.buffer).set(bytes, place);
    }

    giveText(text: string): void {
        this.giveBytes(new TextEncoder().encode(text));
    }
}

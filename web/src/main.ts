// The page round the game. It does what only a page can, and the game does all the rest.
import * as display from "./display";
import { canvas, element } from "./elements";
import { LocalFolder } from "./files";
import { SharedFolder } from "./folder";
import { Game } from "./game";
import { shareKeys } from "./keys";
import { Loop } from "./loop";
import { causeOf, say } from "./messages";
import { acceptReplays, download, offerLink, pickReplay } from "./replays";
import { scripting } from "./scripting";
import { Speaker } from "./speaker";

function wasReloaded(): boolean {
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return navigation !== undefined && navigation.type !== "navigate";
}

async function start(): Promise<void> {
    // SDL will be given this same context. Asking now lets the browser make it while the game is compiled.
    const graphics = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    if (graphics === null) {
        say("Kirkwood needs WebGL 2, which this browser lacks or has turned off.");
        return;
    }
    const speaker = new Speaker();
    const runJobs = (): void =>
        void folder.use((afterFailure) => {
            game.calls.run_jobs(afterFailure);
        });
    const game: Game = await Game.load({
        page_say: (message) => say(game.textAt(message)),
        page_offer_link: (query) => void offerLink(game.textAt(query)),
        page_download: (name, bytes, size) => {
            download(game.textAt(name), game.bytesAt(bytes, size));
        },
        page_pick_replay: pickReplay,
        page_is_fullscreen: display.isFullscreen,
        page_set_fullscreen: (fullscreen) => void display.setFullscreen(fullscreen === 1),
        page_keep_awake: (awake) => {
            display.keepAwake(awake === 1);
        },
        page_inset: display.inset,
        page_is_for_fingers: display.isForFingers,
        page_play: (message, size) => {
            speaker.play(game.bytesAt(message, size));
        },
        page_ask_for_folder: runJobs,
        page_lock_file: (descriptor) => folder.lock(descriptor),
    });
    const folder = new SharedFolder(new LocalFolder(game.files, "/kirkwood"), runJobs);
    const loop = new Loop(game, graphics);
    const stopIfCrashed = (error: unknown): void => {
        if (error instanceof WebAssembly.RuntimeError) {
            loop.stop(error.message);
        }
    };
    addEventListener("error", (event) => {
        stopIfCrashed(event.error);
    });
    addEventListener("unhandledrejection", (event) => {
        stopIfCrashed(event.reason);
    });
    shareKeys(() => loop.isCovered());

    const launch = { started: false };
    await folder.use(() => {
        game.giveText(JSON.stringify([...new URLSearchParams(location.search)]));
        launch.started = game.calls.start_game(wasReloaded()) === 1;
    });
    if (!launch.started) {
        return;
    }
    loop.start();
    element("splash", HTMLDivElement).hidden = true;
    window.kirkwood = scripting(game);
    acceptReplays(game);
    canvas.focus();
    await speaker.open(game.calls.samples_per_second()).catch((error: unknown) => {
        say(`There is no sound: ${causeOf(error)}`);
    });
}

start().catch((error: unknown) => say(`Kirkwood cannot start in this browser: ${causeOf(error)}`));

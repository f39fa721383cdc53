// The page round the game. It does what only a page can, and the game does all the rest.
import * as display from "./display";
import { canvas, element, focusGame } from "./elements";
import { LocalFolder } from "./files";
import { SharedFolder } from "./folder";
import { warnOfForgetting } from "./forgetting";
import { keepHostStill, pageAddress } from "./frame";
import { Game } from "./game";
import { shareKeys } from "./keys";
import { followLayout } from "./layout";
import { guardAgainstLeaving } from "./leaving";
import { Loop } from "./loop";
import { causeOf, placeMessages, say, sayBetweenFlights } from "./messages";
import { Mirror } from "./mirror";
import { Pads } from "./pads";
import { unpackPrograms } from "./programs";
import { acceptFiles, download, offerLink, pickFile } from "./replays";
import { Relays, roomFragment, showRoomInAddress } from "./rooms";
import { scripting } from "./scripting";
import { Speaker } from "./speaker";
import { Clipboard, followLinks, stageFragment } from "./stages";
import { followLanguage, tr, useLanguage } from "./translation";
import { Updates } from "./updates";

function wasReloaded(): boolean {
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return navigation !== undefined && navigation.type !== "navigate";
}

function wordThePage(): void {
    // Translators: a screen reader says this of the picture.
    canvas.setAttribute("aria-label", tr("The game"));
    element("turn-words", HTMLParagraphElement).textContent = tr("Turn your phone on its side to play.");
}

async function start(updates: Updates): Promise<void> {
    // SDL will be given this same context. Asking now lets the browser make it while the game is compiled.
    const graphics = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    if (graphics === null) {
        say(tr("Kirkwood needs WebGL 2, which this browser lacks or has turned off."));
        return;
    }
    const speaker = new Speaker();
    const pads = new Pads();
    const followGameLanguage = (): void => {
        useLanguage(game.textAt(game.calls.language_code()));
    };
    const programs = await unpackPrograms();
    const game: Game = await Game.load(programs.game, {
        page_say: (message) => {
            followGameLanguage();
            say(game.textAt(message));
        },
        page_offer_link: (query) => void offerLink(game.textAt(query)),
        page_download: (name, bytes, size) => {
            download(game.textAt(name), game.bytesAt(bytes, size));
        },
        page_pick_file: (isArchive) => {
            pickFile(isArchive === 1);
        },
        page_copy: (text) => void clipboard.copy(game.textAt(text)),
        page_paste: () => void clipboard.paste(),
        page_has_fullscreen: display.hasFullscreen,
        page_is_fullscreen: display.isFullscreen,
        page_set_fullscreen: (fullscreen) => void display.setFullscreen(fullscreen === 1),
        page_set_playing: (playing) => {
            display.keepAwake(playing === 1);
            placeMessages(playing === 1);
        },
        page_inset: display.inset,
        page_is_for_fingers: display.isForFingers,
        page_pad_family: pads.familyAt.bind(pads),
        page_rumble: pads.rumble.bind(pads),
        page_play: (message, size) => {
            speaker.play(game.bytesAt(message, size));
        },
        page_connect: (transport, login) => {
            relays.connect(transport, login);
        },
        page_publish: (transport, topic, bytes, size) => {
            relays.publish(transport, topic, bytes, size);
        },
        page_disconnect: (transport) => {
            relays.disconnect(transport);
        },
        page_ask_for_folder: () => {
            folder.ask();
        },
        page_lock_file: (descriptor) => mirror.lock(descriptor),
    });
    const clipboard = new Clipboard(game);
    const mirror = new Mirror(new LocalFolder(game.files, "/kirkwood"));
    const folder = new SharedFolder(mirror, game.calls.run_jobs.bind(game.calls));
    const relays = new Relays(game, () => {
        loop.keepUpWithRoom();
    });
    const loop: Loop = new Loop(game, graphics, relays);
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
    const isInFlight = loop.isInFlight.bind(loop);
    shareKeys({
        isInFlight,
        isCovered: loop.isCovered.bind(loop),
        isEditing: () => loop.isEditing(),
        fliesWith: (usage) => game.calls.is_flight_key(usage) === 1,
    });

    const hasStarted = await folder.open(() => {
        pads.start();
        const parameters = [...new URLSearchParams(location.search)];
        const fragment = stageFragment() || roomFragment();
        game.giveText(JSON.stringify({ parameters, fragment, page: pageAddress() }));
        return game.calls.start_game(wasReloaded()) === 1;
    });
    if (!hasStarted) {
        return;
    }
    followGameLanguage();
    const guardFlight = guardAgainstLeaving({
        isInFlight,
        pause: loop.interrupt.bind(loop),
        hasUnsavedWork: folder.hasUnsavedWork.bind(folder),
    });
    const followStage = followLinks(game);
    const showRoom = showRoomInAddress(game);
    loop.start({
        before() {
            followStage();
            pads.poll(isInFlight());
            guardFlight();
            speaker.setMuted(game.calls.is_muted() === 1);
            // Firefox puts this question to the player, and leaves fullscreen to do so.
            if (!isInFlight() && !display.isFullscreen() && folder.askToPersist()) {
                warnOfForgetting();
            }
        },
        after() {
            followGameLanguage();
            showRoom();
            updates.setNeeded(game.calls.has_met_other_version() === 1);
        },
    });
    followLayout((characters) => {
        game.giveText(JSON.stringify(characters));
        game.calls.set_key_labels();
    });
    element("splash", HTMLDivElement).hidden = true;
    window.kirkwood = scripting(game);
    acceptFiles(game);
    clipboard.listen();
    focusGame();
    speaker.open(programs.mixer, game.calls.samples_per_second()).catch((error: unknown) => {
        sayBetweenFlights(tr("There is no sound: {cause}", { cause: causeOf(error) }));
    });
}

followLanguage(wordThePage);
keepHostStill();
const updates = new Updates();
// A version that cannot start needs its update most of all. With no service worker, the game still plays.
start(updates)
    .catch((error: unknown) =>
        say(tr("Kirkwood cannot start in this browser: {cause}", { cause: causeOf(error) })),
    )
    .then(() => updates.start())
    .catch(() => undefined);

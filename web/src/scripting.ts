// window.kirkwood, for scripts. docs/browser.md describes it.
import { canvas } from "./elements";
import type { Game } from "./game";
import { withFile } from "./replays";

/** As `kirkwood run` prints it. A mode may add fields. */
export interface Summary {
    mode: string;
    seed: number;
    rules: number;
    ticks: number;
    score: number;
    level: number;
    over: boolean;
    hash: string;
    assists: string[];
    difficulty?: string;
    stage?: string;
    result?: number | null;
    medal?: string | null;
    wins?: number[];
    winner?: number | null;
    seat?: number;
    rollbacks?: number;
    waited?: number;
}

export interface Room {
    code: string;
    relay: string;
    phase: "connecting" | "looking" | "waiting" | "seated" | "closed";
    /** What has gone wrong, or nothing. */
    trouble: string;
    seats: {
        who: "nobody" | "here" | "remote" | "bot";
        isHost: boolean;
        isMissing: boolean;
        hasStandIn: boolean;
        ping: number;
    }[];
}

/** Something that can be pressed: its middle and its size, in CSS pixels. */
export interface Target {
    label: string;
    /** What a setting is set to. Empty for anything else. */
    value: string;
    x: number;
    y: number;
    width: number;
    height: number;
}

export interface Screen {
    /** Empty in flight. */
    page: string;
    focus: string;
    frames: number;
    heapBytes: number;
    targets: Target[];
}

const qualities = ["plain", "glow", "full"] as const;
export type Quality = (typeof qualities)[number];

export interface Scripting {
    summary(): Summary;
    screen(): Screen;
    /** Null unless this page is in a room, or on its way into one. */
    room(): Room | null;
    /** Whether a menu, the HUD or a notice shows these words now. */
    shows(words: string): boolean;
    /** Null if it does not verify. The picture is the last tick's, as a data URL. */
    verify(replay: number[], ticks?: number, quality?: Quality): { summary: Summary; picture: string } | null;
    /** The milliseconds of the slowest rollback of `ticksAgain` ticks, from `firstTick` to the replay's end. */
    slowestRollback(replay: number[], firstTick: number, ticksAgain: number): number;
}

declare global {
    interface Window {
        kirkwood: Scripting;
    }
}

function screenOf(game: Game): Screen {
    const screen = JSON.parse(game.textAt(game.calls.describe_screen())) as Screen;
    return {
        ...screen,
        targets: screen.targets.map((target) => ({ ...target, y: target.y + canvas.offsetTop })),
        heapBytes: game.calls.memory.buffer.byteLength,
    };
}

export function scripting(game: Game): Scripting {
    const read = (place: number): Summary => JSON.parse(game.textAt(place)) as Summary;
    return {
        summary: () => read(game.calls.describe_run()),
        screen: () => screenOf(game),
        room: () => JSON.parse(game.textAt(game.calls.describe_room())) as Room | null,
        shows(words) {
            game.giveText(words);
            return game.calls.shows_text() === 1;
        },
        verify(replay, ticks = 2 ** 31 - 1, quality = "plain") {
            const place = withFile(game, "replay", Uint8Array.from(replay), () =>
                game.calls.check_replay(ticks, qualities.indexOf(quality)),
            );
            game.calls.redraw();
            return place === 0 ? null : { summary: read(place), picture: canvas.toDataURL() };
        },
        slowestRollback: (replay, firstTick, ticksAgain) =>
            withFile(game, "replay", Uint8Array.from(replay), () =>
                game.calls.time_rollbacks(firstTick, ticksAgain),
            ),
    };
}

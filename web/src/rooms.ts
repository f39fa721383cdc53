// Online play: the game's connections to relays, and the room's place in the address.
import { pageAddress } from "./frame";
import type { Game } from "./game";
import { say } from "./messages";
import { causes, type Login, RelayConnection } from "./relay";
import { tr } from "./translation";

/** The fragment, if it names a room. */
export function roomFragment(): string {
    return /^#room(=|%3D)/i.test(location.hash) ? location.hash : "";
}

/** A `transport` is the place of a PageTransport in the game's memory. */
export class Relays {
    private readonly connections = new Map<number, RelayConnection>();
    private withdrawAdvice: (() => void) | undefined;

    /** `afterEvent` is called whenever the game has been told of something. */
    constructor(
        private readonly game: Game,
        private readonly afterEvent: () => void,
    ) {}

    isInUse(): boolean {
        return this.connections.size > 0;
    }

    connect(transport: number, loginText: number): void {
        const { game, afterEvent } = this;
        const login = JSON.parse(game.textAt(loginText)) as Login;
        // The page's own host is only a guess at a relay, until it has answered.
        let isGuess = login.url === pageAddress().split("/", 3).join("/").replace(/^http/, "ws");
        this.withdrawAdvice?.();
        const connection = new RelayConnection(login, {
            connected() {
                isGuess = false;
                game.calls.relay_connected(transport);
                afterEvent();
            },
            disconnected: (cause, detail) => {
                if (isGuess && cause !== causes.refused) {
                    this.withdrawAdvice = say(
                        tr(
                            "This site may only serve the page, and be no relay. Name one under Play together > " +
                                "Change the relay. To get one, see docs/relay.md in Kirkwood's manual.",
                        ),
                    );
                }
                game.giveText(detail);
                game.calls.relay_disconnected(transport, cause);
                afterEvent();
            },
            received(message) {
                game.giveBytes(message);
                game.calls.relay_message(transport);
                afterEvent();
            },
        });
        this.connections.set(transport, connection);
    }

    publish(transport: number, topic: number, bytes: number, size: number): void {
        this.connections.get(transport)?.publish(this.game.textAt(topic), this.game.bytesAt(bytes, size));
    }

    disconnect(transport: number): void {
        this.connections.get(transport)?.close(false);
        this.connections.delete(transport);
    }

    /** For a game that has stopped. The others hear of it at once. */
    cutOff(): void {
        for (const connection of this.connections.values()) {
            connection.close(true);
        }
        this.connections.clear();
    }
}

/**
 * Keeps the link to the room in the address, so that a reload comes back to it, and takes it out once the player
 * has left. Gives a function to call after each frame.
 */
export function showRoomInAddress(game: Game): () => void {
    const page = location.href.replace(/[?#].*/, "");
    const relay = [...new URLSearchParams(location.search)].filter(([name]) => name === "relay");
    // The relay of a link to a room is for that room only.
    const keepsRelay = relay.length > 0 && roomFragment() === "";
    const outside = keepsRelay ? `${page}?${new URLSearchParams(relay).toString()}` : page;
    let shown = "";
    return () => {
        const link = game.textAt(game.calls.describe_room_link());
        // Back may come to an older entry, and a link that was not followed leaves its fragment.
        const isStale =
            link === ""
                ? roomFragment() !== "" && game.calls.is_at_first_menu() === 1
                : location.hash !== link.slice(link.indexOf("#"));
        if (link !== shown || isStale) {
            shown = link;
            history.replaceState(history.state, "", link === "" ? outside : page + link);
        }
    };
}

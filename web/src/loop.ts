import { followDensity, followDisplay, needsTurning } from "./display";
import { canvas, element } from "./elements";
import type { Game } from "./game";
import { causeOf, sayAndOfferReload } from "./messages";
import type { Relays } from "./rooms";
import { tr } from "./translation";

/** The longest that a covered game in a room goes without a frame. A hidden tab's timers make it a second. */
const coveredFrameMilliseconds = 250;

interface FrameCalls {
    /** Before each frame that can be seen. */
    before: () => void;
    /** After every frame. */
    after: () => void;
}

/** Gives the game its frames, and pauses it whenever it cannot be seen. */
export class Loop {
    private withdrawLossMessage: (() => void) | null = null;
    private calls: FrameCalls | undefined;
    private coveredFrame: ReturnType<typeof setTimeout> | undefined;
    private stopped = false;
    private covered = false;

    constructor(
        private readonly game: Game,
        private readonly graphics: WebGL2RenderingContext,
        private readonly relays: Relays,
    ) {}

    isCovered(): boolean {
        return this.covered || this.stopped;
    }

    isEditing(): boolean {
        return this.isShown() && this.game.calls.is_editing() === 1;
    }

    isInFlight(): boolean {
        return this.isShown() && this.game.calls.is_in_flight() === 1;
    }

    start(calls: FrameCalls): void {
        this.calls = calls;
        followDisplay(() => {
            element("turn", HTMLDivElement).hidden = !needsTurning();
            this.game.calls.redraw();
            this.followCover();
        });
        document.addEventListener("visibilitychange", this.followCover.bind(this));

        // The browser keeps the Escape that leaves fullscreen, though the player meant it to pause.
        document.addEventListener("fullscreenchange", () => {
            if (!document.fullscreenElement) {
                this.interrupt();
            }
        });

        // The system has taken a finger for a gesture or a call. SDL would report it as lifted, which is a tap.
        addEventListener("touchcancel", this.interrupt.bind(this), { capture: true });
        canvas.addEventListener("webglcontextlost", (event) => {
            event.preventDefault(); // This asks for it back.
            this.withdrawLossMessage = sayAndOfferReload(
                this.relays.isInUse()
                    ? tr(
                          "The browser has taken the graphics away. A bot flies your ship until they come back. " +
                              "If they do not, reload to join the room again.",
                      )
                    : tr(
                          "The browser has taken the graphics away. The game is paused, and will show again when " +
                              "they come back. If they do not, reload, and continue the run from the title.",
                      ),
            );
            this.followCover();
        });
        canvas.addEventListener("webglcontextrestored", () => {
            if (this.game.calls.renew_renderer()) {
                this.withdrawLossMessage?.();
                this.withdrawLossMessage = null;
                this.followCover();
            }
        });

        // A page that the browser keeps for Back has only been hidden.
        addEventListener("pagehide", ({ persisted }) => {
            if (!persisted && !this.stopped && this.relays.isInUse()) {
                this.stopped = true;
                this.game.calls.close_game();
            }
        });

        const tick = (): void => {
            followDensity();
            if (!this.isCovered() && !this.graphics.isContextLost()) {
                calls.before();
                this.frame();
            }
            if (!this.stopped) {
                requestAnimationFrame(tick);
            }
        };
        tick();
    }

    /** Pauses and saves a run at once, since the page may get no more frames. */
    interrupt(): void {
        if (!this.stopped) {
            this.game.calls.set_covered(true);
            this.game.calls.set_covered(this.covered);
            this.frame();
        }
    }

    /**
     * Call this after each event from a relay. A covered game draws nothing, but it must still answer its room: its
     * host may be away sending the link, or a phone that has just scanned it may be upright. The relay's echoes set
     * the timer anew, so a browser never takes it for a chain, which it would slow to once a minute.
     */
    keepUpWithRoom(): void {
        clearTimeout(this.coveredFrame);
        if (this.covered) {
            this.game.calls.set_covered(true); // SDL says that it is shown whenever the tab is.
            this.frame();
            if (this.relays.isInUse()) {
                this.coveredFrame = setTimeout(this.keepUpWithRoom.bind(this), coveredFrameMilliseconds);
            }
        }
    }

    stop(cause: string): void {
        if (!this.stopped) {
            this.stopped = true;
            sayAndOfferReload(
                this.relays.isInUse()
                    ? tr("The game has stopped: {cause}. Reload to join the room again.", { cause })
                    : tr("The game has stopped: {cause}. Reload, and continue the run from the title.", {
                          cause,
                      }),
            );
            this.relays.cutOff();
        }
    }

    private isShown(): boolean {
        return this.calls !== undefined && !this.isCovered();
    }

    private followCover(): void {
        const covered = document.hidden || needsTurning() || this.withdrawLossMessage !== null;
        if (covered !== this.covered) {
            this.covered = covered;
            this.game.calls.set_covered(covered);
            this.keepUpWithRoom(); // Its frame is also the one to pause and save in, since there may be no more.
        }
    }

    private frame(): void {
        if (this.stopped) {
            return;
        }
        try {
            // A frame that loses its context fails through no fault of the game's.
            if (this.game.calls.run_frame() || this.graphics.isContextLost()) {
                this.calls?.after();
            } else {
                // Translators: this is the {cause} of "The game has stopped". A frame is one picture.
                this.stop(tr("a frame failed"));
            }
        } catch (error) {
            this.stop(causeOf(error));
        }
    }
}

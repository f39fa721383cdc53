import { followDensity, followDisplay, needsTurning } from "./display";
import { canvas, element } from "./elements";
import type { Game } from "./game";
import { causeOf, sayAndOfferReload } from "./messages";

/** Gives the game its frames, and pauses it whenever it cannot be seen. */
export class Loop {
    private withdrawLossMessage: (() => void) | null = null;
    private started = false;
    private stopped = false;
    private covered = false;

    constructor(
        private readonly game: Game,
        private readonly graphics: WebGL2RenderingContext,
    ) {}

    isCovered(): boolean {
        return this.covered || this.stopped;
    }

    isEditing(): boolean {
        return this.started && !this.isCovered() && this.game.calls.is_editing() === 1;
    }

    isInFlight(): boolean {
        return this.started && !this.isCovered() && this.game.calls.is_in_flight() === 1;
    }

    /** `beforeFrame` is called before each frame that can be seen. */
    start(beforeFrame: () => void): void {
        this.started = true;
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
                "The browser has taken the graphics away. The game is paused, and will show again when they " +
                    "come back. If they do not, reload, and continue the run from the title.",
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

        const tick = (): void => {
            followDensity();
            if (!this.isCovered() && !this.graphics.isContextLost()) {
                beforeFrame();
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

    stop(cause: string): void {
        if (!this.stopped) {
            this.stopped = true;
            sayAndOfferReload(`The game has stopped: ${cause}. Reload, and continue the run from the title.`);
        }
    }

    private followCover(): void {
        const covered = document.hidden || needsTurning() || this.withdrawLossMessage !== null;
        if (covered !== this.covered) {
            this.covered = covered;
            this.game.calls.set_covered(covered);
            if (covered) {
                this.frame(); // To pause and save in, since a hidden tab gets no more.
            }
        }
    }

    private frame(): void {
        try {
            // A frame that loses its context fails through no fault of the game's.
            if (!this.stopped && !this.game.calls.run_frame() && !this.graphics.isContextLost()) {
                this.stop("a frame failed");
            }
        } catch (error) {
            this.stop(causeOf(error));
        }
    }
}

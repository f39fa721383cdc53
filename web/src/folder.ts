// The data folder, kept in IndexedDB and shared by all tabs.
//
// The game does all its work on the folder in jobs. Each batch of them runs while this tab has the folder to itself,
// and up to date, so the game's own care for a second copy of itself holds here too. When the browser will not store
// anything, the jobs run on the files in memory, and those are stored later.
import { causeOf, sayBetweenFlights } from "./messages";
import type { Mirror } from "./mirror";
import { tr } from "./translation";

/** How long the game waits for IndexedDB, which may never answer, in milliseconds. */
const patience = 5000;

/** The time between tries at a storage that has failed, in milliseconds. */
const retryDelay = 3000;

function silenceWarning(): string {
    return tr(
        "The browser's storage does not answer. You can play, but what was saved cannot be read, and nothing " +
            "new is saved until it answers.",
    );
}

function warningFor(error: unknown): string {
    return error instanceof Error && error.name === "QuotaExceededError"
        ? tr(
              "The browser's storage is full, so nothing new is being saved. What was saved is safe, and the " +
                  "rest will be saved if room is made while this tab is open.",
          )
        : tr(
              "The browser does not let this page save anything ({cause}). You can play, and export your " +
                  "data, but scores and settings will last only while this tab is open.",
              { cause: causeOf(error) },
          );
}

export class SharedFolder {
    /** "overdue" is "waiting" for longer than `patience`. */
    private state: "idle" | "waiting" | "overdue" = "idle";
    private needsExchange = false;
    private hasRunInMemory = false;
    private hasStored = false;
    private hasAskedToPersist = false;
    private firstWork: (() => void) | null = null;
    private retry: ReturnType<typeof setTimeout> | undefined;
    private warning: { words: string; withdraw: () => void } | null = null;

    /**
     * `runJobs` is told if earlier jobs have run in memory only, since another tab's file may now have taken the
     * place of what they wrote.
     */
    constructor(
        private readonly mirror: Mirror,
        private readonly runJobs: (afterFailure: boolean) => void,
    ) {}

    /** Runs `work` in place of the first batch of jobs, and gives its result. */
    open<Value>(work: () => Value): Promise<Value> {
        return new Promise((resolve) => {
            this.firstWork = () => {
                resolve(work());
            };
            this.ask();
        });
    }

    /** Has `runJobs` called soon, whatever becomes of the storage, but never before this returns. */
    ask(): void {
        this.needsExchange = true;
        if (this.state === "overdue") {
            queueMicrotask(this.runInMemory.bind(this));
        } else if (this.state === "idle") {
            void this.serve();
        }
    }

    /** Whether closing the tab would lose something that the browser has failed to store. */
    hasUnsavedWork(): boolean {
        return this.warning !== null && this.mirror.hasUnstoredFiles();
    }

    /**
     * Asks the browser not to clear the storage when it is short of room, once this tab has stored something. True
     * the one time that it does.
     */
    askToPersist(): boolean {
        const isDue = this.hasStored && !this.hasAskedToPersist;
        if (isDue) {
            this.hasAskedToPersist = true;
            (navigator.storage as StorageManager | undefined)?.persist().catch(() => undefined);
        }
        return isDue;
    }

    private async serve(): Promise<void> {
        clearTimeout(this.retry);
        while (this.needsExchange) {
            this.state = "waiting";
            const timer = setTimeout(() => {
                this.state = "overdue";
                this.needsExchange = true;
                this.warn(silenceWarning());
                this.runInMemory();
            }, patience);
            await this.exchange().finally(() => {
                clearTimeout(timer);
            });
        }
        this.state = "idle";
    }

    private async exchange(): Promise<void> {
        try {
            const hasWritten = await this.mirror.exchange(() => {
                const afterFailure = this.hasRunInMemory;
                this.needsExchange = this.hasRunInMemory = false;
                this.run(afterFailure);
            });
            this.hasStored ||= hasWritten;
            if (!this.hasRunInMemory) {
                this.warning?.withdraw();
                this.warning = null;
            }
        } catch (error) {
            if (error instanceof WebAssembly.RuntimeError) {
                throw error;
            }
            this.needsExchange = false;
            this.retry = setTimeout(this.ask.bind(this), retryDelay);
            this.warn(warningFor(error));
            this.runInMemory();
        }
    }

    private runInMemory(): void {
        this.hasRunInMemory = true;
        this.run(false);
    }

    private run(afterFailure: boolean): void {
        const work = this.firstWork ?? this.runJobs;
        this.firstWork = null;
        work(afterFailure);
    }

    /** Once for each kind of trouble, so that a message stays dismissed. */
    private warn(words: string): void {
        if (this.warning?.words !== words) {
            this.warning?.withdraw();
            this.warning = { words, withdraw: sayBetweenFlights(words) };
        }
    }
}

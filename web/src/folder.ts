// The data folder, kept in IndexedDB and shared by all tabs.
//
// The game does all its work on the folder in jobs. Each batch of them runs inside one transaction, which keeps
// other tabs out: first the files that others have changed are fetched, then the jobs run, and then the files
// that they changed are stored, all or none. So the game's own care for a second copy of itself holds here too.
import type { LocalFolder } from "./files";
import { causeOf, say } from "./messages";
import { otherTabs, randomName, thisTab } from "./tabs";

/** A row of the store "entries". The store "contents" has the bytes, under the same path. */
interface Entry {
    path: string;
    /** New with each write. */
    version: string;
    time: number;
    /** The tab that has the file locked, if that is still open. */
    holder: string | null;
}

/** A file as it was when this tab and the database last agreed on it. */
interface Agreed {
    version: string;
    state: string | null;
}

function result<Value>(request: IDBRequest<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => {
            resolve(request.result);
        };
        request.onerror = () => {
            reject(request.error ?? new Error("no cause was given"));
        };
    });
}

/** Null once it is done, or else why it failed. */
function outcome(transaction: IDBTransaction): Promise<Error | null> {
    return new Promise((resolve) => {
        transaction.oncomplete = () => {
            resolve(null);
        };
        transaction.onabort = () => {
            resolve(transaction.error ?? new Error("the browser gave up"));
        };
    });
}

function openDatabase(): Promise<IDBDatabase> {
    const request = indexedDB.open("kirkwood", 1);
    request.onupgradeneeded = () => {
        request.result.createObjectStore("entries", { keyPath: "path" });
        request.result.createObjectStore("contents");
    };
    return result(request);
}

export class SharedFolder {
    private database: IDBDatabase | null = null;
    private agreed = new Map<string, Agreed>();
    private lockedElsewhere = new Set<string>();
    private queue = Promise.resolve();
    private retry: ReturnType<typeof setTimeout> | undefined;
    private withdrawWarning: (() => void) | null = null;

    /** `askAgain` is called some seconds after each failure to store. */
    constructor(
        private readonly local: LocalFolder,
        private readonly askAgain: () => void,
    ) {}

    lock(descriptor: number): boolean {
        return this.local.lock(descriptor, (path) => this.lockedElsewhere.has(path));
    }

    /**
     * Runs `work` once, even if nothing can be stored; what it wrote is then tried again with the next. It is told
     * if there has been such a failure, since another tab's newer file may meanwhile have taken the place of its own.
     */
    use(work: (afterFailure: boolean) => void): Promise<void> {
        this.queue = this.queue.then(async () => {
            let left: typeof work | null = work;
            try {
                await this.transact(() => {
                    left = null;
                    work(this.withdrawWarning !== null);
                });
                this.withdrawWarning?.();
                this.withdrawWarning = null;
            } catch (error) {
                this.warn(error);
                (left as typeof work | null)?.(false);
            }
        });
        return this.queue;
    }

    private warn(error: unknown): void {
        if (error instanceof WebAssembly.RuntimeError) {
            throw error;
        }
        this.database?.close();
        this.database = null;
        clearTimeout(this.retry);
        this.retry = setTimeout(this.askAgain, 3000);
        this.withdrawWarning ??= say(
            error instanceof Error && error.name === "QuotaExceededError"
                ? "The browser's storage is full, so nothing new is being saved. What was saved is safe, and the " +
                      "rest will be saved if room is made while this tab is open."
                : `The browser does not let this page save anything (${causeOf(error)}). You can play, and ` +
                      "download replays, but scores and settings will last only while this tab is open.",
        );
    }

    private async transact(work: () => void): Promise<void> {
        const tabs = await otherTabs();
        this.database ??= await openDatabase();
        const transaction = this.database.transaction(["entries", "contents"], "readwrite");
        const ended = outcome(transaction);
        const entries = transaction.objectStore("entries");
        const contents = transaction.objectStore("contents");

        const rows = (await result(entries.getAll())) as Entry[];
        const stored = new Map(rows.map((entry) => [entry.path, entry]));
        this.lockedElsewhere = new Set(
            rows
                .filter((entry) => entry.holder !== null && tabs.has(entry.holder))
                .map((entry) => entry.path),
        );
        await this.fetchChanges(stored, contents);
        work();
        let agreed: Map<string, Agreed>;
        try {
            agreed = this.storeChanges(stored, entries, contents);
        } catch (error) {
            transaction.abort();
            throw error;
        }
        const failure = await ended;
        if (failure) {
            throw failure;
        }
        this.agreed = agreed;
    }

    private async fetchChanges(stored: Map<string, Entry>, contents: IDBObjectStore): Promise<void> {
        // A database with nothing in it has been cleared, and is not another tab's doing. It is filled again.
        for (const [path, { state }] of this.agreed) {
            if (!stored.has(path)) {
                if (stored.size > 0 && state === this.local.stateOf(path)) {
                    this.local.remove(path);
                }
                this.agreed.delete(path);
            }
        }
        const changed = [...stored.values()].filter(
            ({ path, version }) => this.agreed.get(path)?.version !== version,
        );
        await Promise.all(
            changed.map(async ({ path, version, time }) => {
                this.local.replace(path, (await result(contents.get(path))) as Uint8Array, time);
                this.agreed.set(path, { version, state: this.local.stateOf(path) });
            }),
        );
    }

    /** Gives what will have been agreed if the transaction succeeds. */
    private storeChanges(
        stored: Map<string, Entry>,
        entries: IDBObjectStore,
        contents: IDBObjectStore,
    ): Map<string, Agreed> {
        const agreed = new Map<string, Agreed>();
        for (const path of this.local.list()) {
            const state = this.local.stateOf(path);
            const before = stored.get(path);
            const others = this.lockedElsewhere.has(path) ? (before?.holder ?? null) : null;
            const holder = this.local.isLocked(path) ? thisTab : others;
            let entry = before;
            if (entry === undefined || this.agreed.get(path)?.state !== state) {
                const { bytes, time } = this.local.read(path);
                contents.put(bytes, path);
                entry = { path, version: randomName(), time, holder };
            }
            if (entry !== before || entry.holder !== holder) {
                entries.put({ ...entry, holder });
            }
            agreed.set(path, { version: entry.version, state });
        }
        for (const path of stored.keys()) {
            if (!agreed.has(path)) {
                entries.delete(path);
                contents.delete(path);
            }
        }
        return agreed;
    }
}

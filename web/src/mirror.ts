// Keeps the files in this tab's memory the same as those in IndexedDB, which all tabs share.
import { type Entry, openDatabase, outcome, result } from "./database";
import type { LocalFolder } from "./files";
import { otherTabs, randomName, thisTab } from "./tabs";

/** A file as it was when this tab and the database last agreed on it. */
interface Agreed {
    version: string;
    state: string | null;
}

/** The end of the path of a journal or a replay: four hex digits that tell runs apart, and then the extension. */
const runSuffix = /-[0-9a-f]{4}(?=\.(journal|kwr)$)/;

const ownStage = new RegExp("/stages/[^/]+[.]toml$");

function startsWith(bytes: Uint8Array, start: Uint8Array): boolean {
    return start.every((byte, i) => byte === bytes[i]);
}

export class Mirror {
    private database: IDBDatabase | null = null;
    private agreed = new Map<string, Agreed>();
    private lockedElsewhere = new Set<string>();

    constructor(private readonly local: LocalFolder) {}

    lock(descriptor: number): boolean {
        return this.local.lock(descriptor, (path) => this.lockedElsewhere.has(path));
    }

    /** Whether this tab has a file that the database lacks, or has in another state. */
    hasUnstoredFiles(): boolean {
        return this.local.list().some((path) => this.isChangedHere(path));
    }

    /**
     * In one transaction, which keeps other tabs out: fetches the files that they have changed, runs `work`, and
     * stores the files that have changed here, all or none. Gives whether there were any to store.
     */
    async exchange(work: () => void): Promise<boolean> {
        try {
            return await this.transact(work);
        } catch (error) {
            this.database?.close();
            this.database = null;
            throw error;
        }
    }

    private isChangedHere(path: string): boolean {
        return this.agreed.get(path)?.state !== this.local.stateOf(path);
    }

    private async transact(work: () => void): Promise<boolean> {
        this.database ??= await openDatabase();
        const tabs = await otherTabs();
        const transaction = this.database.transaction(["entries", "contents"], "readwrite");
        const ended = outcome(transaction);
        const entries = transaction.objectStore("entries");
        const contents = transaction.objectStore("contents");

        const rows = (await result(entries.getAll())) as Entry[];
        const fetched = await Promise.all(
            rows
                .filter(({ path, version }) => this.agreed.get(path)?.version !== version)
                .map(async (row) => [row, (await result(contents.get(row.path))) as Uint8Array] as const),
        );

        // Nothing is awaited from here until all is stored, so the game never sees half of another tab's changes.
        const stored = new Map(rows.map((row) => [row.path, row]));
        this.lockedElsewhere = new Set(
            rows.filter(({ holder }) => holder !== null && tabs.has(holder)).map(({ path }) => path),
        );
        this.removeDeleted(stored);
        for (const [row, bytes] of fetched) {
            this.receive(row, bytes);
        }
        work();
        const hasWritten = this.hasUnstoredFiles();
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
        return hasWritten;
    }

    private removeDeleted(stored: Map<string, Entry>): void {
        // A database with nothing in it has been cleared, and is not another tab's doing. It is filled again.
        for (const path of this.agreed.keys()) {
            if (!stored.has(path)) {
                if (stored.size > 0 && !this.isChangedHere(path)) {
                    this.local.remove(path);
                }
                this.agreed.delete(path);
            }
        }
    }

    private receive({ path, version, time }: Entry, bytes: Uint8Array): void {
        // Two tabs have played on from one saved run, or edited one stage, while this one could store nothing. Both
        // are kept. The game itself sees to that for the run that it is playing, and merges settings, scores,
        // progress and bests.
        const isOurs = this.local.stateOf(path) !== null && this.isChangedHere(path);
        if (isOurs && (runSuffix.test(path) || ownStage.test(path)) && !this.local.isLocked(path)) {
            const ours = this.local.read(path);
            if (!startsWith(bytes, ours.bytes)) {
                this.local.replace(this.unusedPath(path), ours.bytes, ours.time);
            }
        }
        this.local.replace(path, bytes, time);
        this.agreed.set(path, { version, state: this.local.stateOf(path) });
    }

    private unusedPath(path: string): string {
        const digits = Math.floor(Math.random() * 0x10000).toString(16);
        const other = path.replace(
            ownStage.test(path) ? /(?=\.toml$)/ : runSuffix,
            `-${digits.padStart(4, "0")}`,
        );
        return this.local.stateOf(other) === null ? other : this.unusedPath(path);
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
            if (entry === undefined || this.isChangedHere(path)) {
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

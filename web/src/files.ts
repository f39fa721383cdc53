// The files that the game sees. They are in this tab's memory, in Emscripten's file system.

interface Stream {
    node: object;
    path: string;
}

/** The part of Emscripten's that the page uses. */
export interface FileSystem {
    streams: (Stream | null)[];
    analyzePath(path: string): { exists: boolean; object: object | null };
    chdir(path: string): void;
    isDir(mode: number): boolean;
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array;
    stat(path: string): { mode: number; ino: number; size: number; mtime: Date };
    unlink(path: string): void;
    utime(path: string, accessed: number, modified: number): void;
    writeFile(path: string, bytes: Uint8Array): void;
}

export class LocalFolder {
    private readonly locked = new WeakSet<Stream>();

    constructor(
        private readonly files: FileSystem,
        private readonly root: string,
    ) {
        files.mkdirTree(root);
    }

    list(folder = this.root): string[] {
        return this.files
            .readdir(folder)
            .filter((name) => !name.startsWith("."))
            .map((name) => `${folder}/${name}`)
            .flatMap((path) => (this.files.isDir(this.files.stat(path).mode) ? this.list(path) : [path]));
    }

    /** It changes when the file does, since the game only ever replaces a file or adds to it. Null for no file. */
    stateOf(path: string): string | null {
        if (!this.files.analyzePath(path).exists) {
            return null;
        }
        const { ino, size } = this.files.stat(path);
        return `${ino} ${size}`;
    }

    read(path: string): { bytes: Uint8Array; time: number } {
        return { bytes: this.files.readFile(path), time: this.files.stat(path).mtime.getTime() };
    }

    /** As a new file, so that the game can tell that one that it has open is no longer there. */
    replace(path: string, bytes: Uint8Array, time: number): void {
        this.remove(path);
        this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.files.writeFile(path, bytes);
        this.files.utime(path, time, time);
    }

    remove(path: string): void {
        if (this.stateOf(path) !== null) {
            this.files.unlink(path);
        }
    }

    isLocked(path: string): boolean {
        const node = this.files.analyzePath(path).object;
        return this.files.streams.some((stream) => stream?.node === node && this.locked.has(stream));
    }

    /** Until it is closed. False if it is locked already, here or as `isLockedElsewhere` says. */
    lock(descriptor: number, isLockedElsewhere: (path: string) => boolean): boolean {
        const stream = this.files.streams[descriptor];
        if (!stream || this.isLocked(stream.path) || isLockedElsewhere(stream.path)) {
            return false;
        }
        this.locked.add(stream);
        return true;
    }
}

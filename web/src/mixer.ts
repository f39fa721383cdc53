// The mixer, src/app/browser/mixer_main.cpp, wherever it runs.

interface Exports {
    memory: WebAssembly.Memory;
    _initialize(): void;
    start_mixer(): number;
    play_message(): void;
    render_samples(count: number): number;
}

export class Mixer {
    private readonly messagePlace: number;

    private constructor(private readonly calls: Exports) {
        calls._initialize();
        this.messagePlace = calls.start_mixer();
    }

    static async load(program: ArrayBuffer): Promise<Mixer> {
        // Its C library asks for files and a clock, which the mixer never uses.
        const nothing = new Proxy({}, { get: () => () => 0 });
        const { instance } = await WebAssembly.instantiate(program, {
            env: nothing,
            wasi_snapshot_preview1: nothing,
        });
        return new Mixer(instance.exports as unknown as Exports);
    }

    play(message: Uint8Array): void {
        new Uint8Array(this.calls.memory.buffer).set(message, this.messagePlace);
        this.calls.play_message();
    }

    render(left: Float32Array, right: Float32Array): void {
        const place = this.calls.render_samples(left.length);
        const samples = new Int16Array(this.calls.memory.buffer, place, 2 * left.length);
        for (let i = 0; i < left.length; ++i) {
            left[i] = (samples[2 * i] ?? 0) / 32768;
            right[i] = (samples[2 * i + 1] ?? 0) / 32768;
        }
    }
}

// This runs on the browser's audio thread, so the sound goes on however long a frame takes.
import { Mixer } from "./mixer";

declare class AudioWorkletProcessor {
    readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: unknown): void;

class MixerProcessor extends AudioWorkletProcessor {
    private mixer: Mixer | undefined;

    constructor(options: { processorOptions: { program: ArrayBuffer } }) {
        super();
        void Mixer.load(options.processorOptions.program).then((mixer) => (this.mixer = mixer));
        this.port.onmessage = (event: MessageEvent<Uint8Array>) => this.mixer?.play(event.data);
    }

    process(_inputs: unknown, outputs: Float32Array[][]): boolean {
        const [left, right] = outputs[0] ?? [];
        if (left && right) {
            this.mixer?.render(left, right);
        }
        return true;
    }
}

registerProcessor("mixer", MixerProcessor);

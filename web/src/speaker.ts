import { element } from "./elements";
import { Mixer } from "./mixer";

type Send = (message: Uint8Array) => void;

async function mixOnAudioThread(context: AudioContext, program: ArrayBuffer): Promise<Send> {
    // A page from file:// may not load a worklet from a blob.
    const source = encodeURIComponent(element("worklet", HTMLScriptElement).text);
    await context.audioWorklet.addModule(`data:text/javascript,${source}`);
    const node = new AudioWorkletNode(context, "mixer", {
        numberOfInputs: 0,
        outputChannelCount: [2],
        processorOptions: { program },
    });
    node.connect(context.destination);
    return node.port.postMessage.bind(node.port);
}

/* eslint-disable @typescript-eslint/no-deprecated -- A page on plain HTTP has no worklets, and only this. */
async function mixOnThisThread(context: AudioContext, program: ArrayBuffer): Promise<Send> {
    const mixer = await Mixer.load(program);
    const node = context.createScriptProcessor(4096, 0, 2);
    node.onaudioprocess = ({ outputBuffer }) => {
        mixer.render(outputBuffer.getChannelData(0), outputBuffer.getChannelData(1));
    };
    node.connect(context.destination);
    return mixer.play.bind(mixer);
}
/* eslint-enable @typescript-eslint/no-deprecated */

/** A browser allows sound only once the player has pressed something. Until then, what is played is dropped. */
export class Speaker {
    private context: AudioContext | undefined;
    private send: Send | undefined;
    private pressed = false;

    constructor() {
        for (const kind of ["keydown", "mousedown", "touchend", "gamepadconnected"]) {
            const wake = (): void => {
                this.pressed = true;
                this.follow();
            };
            addEventListener(kind, wake, { capture: true });
        }
        document.addEventListener("visibilitychange", this.follow.bind(this));
    }

    async open(program: ArrayBuffer, sampleRate: number): Promise<void> {
        const context = new AudioContext({ sampleRate });
        this.context = context;
        this.follow();
        this.send = await mixOnAudioThread(context, program).catch(() => mixOnThisThread(context, program));
    }

    play(message: Uint8Array): void {
        if (this.context?.state === "running") {
            this.send?.(message);
        }
    }

    /**
     * An iPhone's silent switch mutes a page unless its audio session is for playback. That kind also stops the
     * sound of other apps, so a game whose volume is off does not ask for it.
     */
    setMuted(muted: boolean): void {
        const session = (navigator as { audioSession?: { type: string } }).audioSession;
        const type = muted ? "ambient" : "playback";
        if (session && session.type !== type) {
            session.type = type;
        }
    }

    private follow(): void {
        void (this.pressed && !document.hidden ? this.context?.resume() : this.context?.suspend());
    }
}

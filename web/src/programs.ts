// The two WebAssembly programs. pack.sh puts them in the page as one xz stream, so what they share is there once.
import { XzReadableStream } from "xz-decompress";
import { element } from "./elements";

export interface Programs {
    game: Uint8Array<ArrayBuffer>;
    mixer: ArrayBuffer;
}

export async function unpackPrograms(): Promise<Programs> {
    const text = atob(element("programs", HTMLScriptElement).text);
    const packed = new Uint8Array(text.length);
    for (let i = 0; i < text.length; ++i) {
        packed[i] = text.charCodeAt(i);
    }
    const both = await new Response(new XzReadableStream(new Blob([packed]).stream())).arrayBuffer();
    const gameSize = Number(element("game-size", HTMLScriptElement).text);
    return { game: new Uint8Array(both, 0, gameSize), mixer: both.slice(gameSize) };
}

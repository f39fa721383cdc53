/** An element of page.html. */
export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) {
        throw new Error(`the page has no ${id}`);
    }
    return found;
}

export const canvas = element("canvas", HTMLCanvasElement);

/** One of the programs that pack.sh has put in the page. */
export function unpack(id: string): Promise<ArrayBuffer> {
    const text = atob(element(id, HTMLScriptElement).text);
    const packed = new Uint8Array(text.length);
    for (let i = 0; i < text.length; ++i) {
        packed[i] = text.charCodeAt(i);
    }
    return new Response(
        new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")),
    ).arrayBuffer();
}

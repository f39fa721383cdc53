import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const types: Record<string, string> = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".webmanifest": "application/manifest+json",
    ".png": "image/png",
    ".jpg": "image/jpeg",
};

export interface Server {
    /** That of the page. */
    address: string;
    /** The paths that have been asked for. */
    requests: string[];
    /** A test may send a file in some other way. */
    send: (response: ServerResponse, bytes: Buffer, path: string) => void;
    close(): void;
}

/** Serves a site's files from a folder, to this machine only. Port 0 is any that is free. */
export async function serve(folder: string, port: number, page = ""): Promise<Server> {
    const listener = createServer((request, response) => {
        const [path = ""] = (request.url ?? "").split("?");
        server.requests.push(path);
        const file = path.endsWith("/") ? `${path}index.html` : path;
        const type = types[extname(file)];
        if (type === undefined || !/^(\/\w[\w.-]*)+$/.test(file)) {
            response.writeHead(404).end();
            return;
        }
        readFile(join(folder, file)).then(
            (bytes) => {
                server.send(response.setHeader("Content-Type", type), bytes, file);
            },
            () => response.writeHead(404).end(),
        );
    });
    await once(listener.listen(port, "127.0.0.1"), "listening");
    const server: Server = {
        address: `http://localhost:${(listener.address() as AddressInfo).port}/${page}`,
        requests: [],
        send: (response, bytes) => response.end(bytes),
        close() {
            listener.closeAllConnections();
            listener.close();
        },
    };
    return server;
}

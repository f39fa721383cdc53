import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

export interface Server {
    address: string;
    /** The paths that have been asked for. */
    requests: string[];
    close(): void;
}

/** Serves the one page, to this machine only. Port 0 is any that is free. */
export async function serve(page: string, port: number): Promise<Server> {
    const requests: string[] = [];
    const server = createServer((request, response) => {
        const [path = ""] = (request.url ?? "").split("?");
        requests.push(path);
        if (path !== "/" && path !== "/kirkwood.html") {
            response.writeHead(404).end();
            return;
        }
        readFile(page).then(
            (bytes) => response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(bytes),
            () => response.writeHead(404).end(),
        );
    });
    await once(server.listen(port, "127.0.0.1"), "listening");
    return {
        address: `http://localhost:${(server.address() as AddressInfo).port}/kirkwood.html`,
        requests,
        close() {
            server.closeAllConnections();
            server.close();
        },
    };
}

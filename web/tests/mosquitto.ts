// A relay of a test's own, on the loopback address, with the settings that every relay has. It serves the page too.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { userInfo } from "node:os";
import { resolve } from "node:path";
import type { Summary } from "../src/scripting";
import { outputs, until, Visit } from "./tab";

export async function freePort(): Promise<number> {
    const server = createServer();
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = server.address() as AddressInfo;
    await once(server.close(), "close");
    return port;
}

async function end(child: ChildProcess | undefined): Promise<void> {
    if (child?.kill()) {
        await once(child, "exit");
    }
}

export class Mosquitto {
    private broker: ChildProcess | undefined;
    private readonly desktops: ChildProcess[] = [];

    private constructor(
        readonly port: number,
        readonly mqttPort: number,
    ) {}

    /** For `test`, as `Visit.of` is. */
    static of(body: (visit: Visit, relay: Mosquitto) => Promise<void>): () => Promise<void> {
        return Visit.of(async (visit) => {
            const relay = new Mosquitto(await freePort(), await freePort());
            try {
                await relay.start();
                await body(visit, relay);
            } finally {
                await Promise.all([relay.broker, ...relay.desktops].map(end));
            }
        });
    }

    get page(): string {
        return `http://127.0.0.1:${this.port}/`;
    }

    async start(): Promise<void> {
        const settings = [
            readFileSync("deploy/relay.conf", "utf8"),
            `user ${userInfo().username}`,
            "log_type information",
            `acl_file ${resolve("deploy/rooms.acl")}`,
            `listener ${this.mqttPort} 127.0.0.1`,
            `listener ${this.port} 127.0.0.1`,
            "protocol websockets",
            "socket_domain ipv4",
            `http_dir ${resolve("build/web/site")}`,
        ];
        writeFileSync(`${outputs}/mosquitto.conf`, settings.join("\n") + "\n");
        const env = { ...process.env, PATH: `${process.env.PATH ?? ""}:/usr/sbin` };
        this.broker = spawn("mosquitto", ["-c", `${outputs}/mosquitto.conf`], { env });
        let log = "";
        this.broker.stderr?.on("data", (text: Buffer) => (log += text.toString()));
        await until("Mosquitto is running", () => / running$/m.test(log));
    }

    stop(): Promise<void> {
        return end(this.broker);
    }

    /** The desktop's program hosts a room, which its autopilot flies in. It gives the summary of the game. */
    async host(code: string, ...words: string[]): Promise<{ ending: Promise<Summary> }> {
        const relay = `mqtt://127.0.0.1:${this.mqttPort}`;
        const all = ["run", "--relay", relay, "--host", "--room", code, "--autopilot", ...words];
        const desktop = spawn("build/release/kirkwood", all);
        this.desktops.push(desktop);
        let [printed, said] = ["", ""];
        desktop.stdout.on("data", (text: Buffer) => (printed += text.toString()));
        desktop.stderr.on("data", (text: Buffer) => (said += text.toString()));
        const ending = once(desktop, "close").then(([status]) => {
            if (status !== 0) {
                throw new Error(`The desktop failed: ${said}`);
            }
            return JSON.parse(printed) as Summary;
        });
        ending.catch(() => undefined); // A test need not wait for the end.
        await until("the desktop's room is open", () => said.includes("is open"));
        return { ending };
    }
}

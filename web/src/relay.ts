// A connection to a relay, by MQTT.js. src/game/online/transport.hpp says what it must do.
import type * as Library from "./mqtt/library.cts";
import { causeOf } from "./messages";

/** pack.sh puts it in the page. */
declare function loadMqtt(): typeof Library;

/** As src/app/browser/page_transport.cpp writes it. */
export interface Login {
    url: string;
    client: string;
    user: string;
    subscriptions: { topic: string; isEchoed: boolean }[];
    willTopic: string;
    will: number[];
    keepAliveSeconds: number;
    longestUnansweredSeconds: number;
    largestPacket: number;
}

/** Disconnected::Cause. A browser does not tell an unknown host or a bad certificate from no answer. */
export const causes = { unreachable: 0, refused: 3, notARelay: 4, insecure: 5 };

/** The reason codes that show something other than MQTT 5: 3.1.1's "unacceptable version", "malformed" and 5's own. */
const foreignCodes: unknown[] = [1, 129, 132];

/** None of these is called before the constructor has returned, or after `close`. */
export interface Listener {
    connected(): void;
    disconnected(cause: number, detail: string): void;
    received(message: Uint8Array): void;
}

let library: typeof Library | undefined;

export class RelayConnection {
    private client: Library.MqttClient | undefined;
    private isSubscribed = false;

    /** When it first published a message that should come back, since it last heard anything, in milliseconds. */
    private unansweredSince: number | undefined;

    /** What to report when this try's socket closes. */
    private failure = { cause: causes.unreachable, detail: "" };

    constructor(
        private readonly login: Login,
        private listener: Listener | null,
    ) {
        if (location.protocol === "https:" && login.url.startsWith("ws:")) {
            this.giveUp(causes.insecure, "");
            return;
        }
        try {
            this.client = this.connect(login);
        } catch (error) {
            this.giveUp(causes.unreachable, causeOf(error));
        }
    }

    publish(topic: string, message: Uint8Array): void {
        if (library && this.client && this.isSubscribed) {
            this.client.publish(topic, library.Buffer.from(message));
            // MQTT.js corks the stream to join a packet's parts, and would uncork it only after the frame is drawn.
            this.client.stream.uncork();
            if (this.login.subscriptions.some((each) => each.isEchoed && each.topic === topic)) {
                this.unansweredSince ??= performance.now();
                if (performance.now() - this.unansweredSince > 1000 * this.login.longestUnansweredSeconds) {
                    this.client.stream.destroy();
                }
            }
        }
    }

    /** With `abruptly`, the relay sends the will. */
    close(abruptly: boolean): void {
        this.listener = null;
        this.client?.end(abruptly || !this.isSubscribed);
        this.isSubscribed = false;
    }

    private giveUp(cause: number, detail: string): void {
        queueMicrotask(() => this.listener?.disconnected(cause, detail));
    }

    private connect(login: Login): Library.MqttClient {
        const { Buffer, MqttClient, browserStreamBuilder } = (library ??= loadMqtt());
        const client = new MqttClient((self) => browserStreamBuilder(self, self.options), {
            createWebsocket: (_url, protocols) => this.openSocket(login.url, protocols),
            protocolVersion: 5,
            clean: true,
            clientId: login.client,
            username: login.user,
            will: { topic: login.willTopic, payload: Buffer.from(login.will), qos: 0, retain: false },
            properties: { maximumPacketSize: login.largestPacket },
            keepalive: login.keepAliveSeconds,
            // A hidden tab's timers are slow, but loop.ts keeps it publishing, which a relay counts as alive.
            timerVariant: "native",
            connectTimeout: 5000,
            reconnectPeriod: 1000,
            reconnectOnConnackError: true,
            resubscribe: false, // That would not wait for the relay's answer.
            queueQoSZero: false,
            writeCache: false, // That is 65,536 small buffers.
        });
        client.on("connect", () => {
            this.failure = { cause: causes.unreachable, detail: "" };
            this.subscribe(client, login);
        });
        client.on("message", (_topic, message) => {
            this.unansweredSince = undefined;
            this.listener?.received(message);
        });
        client.on("error", (error) => {
            // A timeout has no code.
            const code = "code" in error ? error.code : undefined;
            const cause = foreignCodes.includes(code) ? causes.notARelay : causes.refused;
            this.failure = { cause: code === undefined ? causes.unreachable : cause, detail: error.message };
        });
        client.on("close", () => {
            this.isSubscribed = false;
            this.unansweredSince = undefined;
            this.listener?.disconnected(this.failure.cause, this.failure.detail);
        });
        return client;
    }

    private openSocket(url: string, protocols: string[]): WebSocket {
        this.failure = { cause: causes.unreachable, detail: "" };
        const socket = new WebSocket(url, protocols);
        // A broker that is full opens the socket, and closes it without a word.
        socket.addEventListener("open", () => {
            this.failure.cause = protocols.includes(socket.protocol) ? causes.refused : causes.notARelay;
        });
        return socket;
    }

    private subscribe(client: Library.MqttClient, { subscriptions }: Login): void {
        const { stream } = client;
        const topics = subscriptions.map(
            ({ topic, isEchoed }) => [topic, { qos: 0, nl: !isEchoed }] as const,
        );
        client.subscribe(Object.fromEntries(topics), (error) => {
            if (stream.destroyed) {
                return;
            }
            if (error) {
                this.failure = { cause: causes.refused, detail: error.message };
                stream.destroy();
            } else {
                this.isSubscribed = true;
                this.listener?.connected();
            }
        });
    }
}

// Rooms, through a real Mosquitto. together.ts has whole games between a desktop and both browsers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { Room } from "../src/scripting";
import { freePort, Mosquitto } from "./mosquitto";
import { isChromium, pagePath, phone, type Tab, until } from "./tab";

declare global {
    interface Window {
        /** The address of each WebSocket that the page has made. */
        sockets: string[];
        /** How many of the frames that it has sent were, and were not, one whole MQTT packet. */
        sent: { whole: number; other: number };
    }
}

const code = "7K2MQ9XD";
const small = { width: 480, height: 270 };
const ticksPerSecond = 120;

function watchSockets(): void {
    window.sockets = [];
    window.sent = { whole: 0, other: 0 };
    window.WebSocket = class extends WebSocket {
        constructor(url: string, protocols: string[]) {
            super(url, protocols);
            window.sockets.push(url);
        }

        // After a packet's first byte comes the length of the rest, in base 128.
        override send(frame: Uint8Array<ArrayBuffer>): void {
            const digits = frame.subarray(1, 2 + frame.subarray(1).findIndex((byte) => byte < 128));
            const rest = digits.reduceRight((sum, digit) => 128 * sum + (digit % 128), 0);
            ++window.sent[frame.length === 1 + digits.length + rest ? "whole" : "other"];
            super.send(frame);
        }
    } as typeof WebSocket;
}

const watched = { viewport: small, prepare: watchSockets };

function sockets(tab: Tab): Promise<string[]> {
    return tab.page.evaluate(() => window.sockets);
}

function address(tab: Tab): Promise<string> {
    return tab.page.evaluate(() => location.href);
}

async function expectRoom(
    tab: Tab,
    what: string,
    holds: (room: Room) => boolean,
    seconds?: number,
): Promise<Room> {
    const look = async (): Promise<Room | null> => {
        const room = await tab.room();
        return room && holds(room) ? room : null;
    };
    return until(what, look, seconds);
}

function expectSeat(tab: Tab): Promise<Room> {
    return expectRoom(tab, "it has a seat", ({ phase }) => phase === "seated");
}

void test(
    "A page connects only when its player hosts, and has the room in its address until they leave",
    Mosquitto.of(async (visit, relay) => {
        const tab = await visit.open(relay.page, watched);
        await tab.choose("Play together");
        await tab.settle(1000);
        assert.deepEqual(await sockets(tab), []);

        await tab.choose("Host");
        const room = await expectSeat(tab);
        assert.deepEqual(await sockets(tab), [`ws://127.0.0.1:${relay.port}`]);
        assert.equal(await address(tab), `${relay.page}?host#room=${room.code}`);
        await tab.reload();
        assert.equal((await expectSeat(tab)).code, room.code);

        await tab.choose("Leave");
        await until("the room has left the address", async () => (await address(tab)) === relay.page);
        assert.equal(await tab.room(), null);
        assert.doesNotMatch((await tab.stored())["/kirkwood/settings.toml"] ?? "", /ws:/);
    }),
);

void test(
    "An upright phone on plain HTTP joins a host whose tab is hidden, and its goodbye frees the seat",
    Mosquitto.of(async (visit, relay) => {
        const page = isChromium ? relay.page.replace("127.0.0.1", "plain.test") : relay.page;
        const host = await visit.open(`${page}?host#room=${code}`, watched);
        await expectSeat(host);
        const upright = { ...phone, width: phone.height, height: phone.width };
        const guest = await visit.open(`${page}?host#room=7k2m-q9xd`, { viewport: upright });
        await guest.touchCorner();
        await guest.page.waitForSelector("#turn", { visible: true });
        assert.ok(await host.page.evaluate(() => document.hidden));
        await expectSeat(guest);

        const isMissing = ({ seats }: Room): boolean | undefined => seats[1]?.isMissing;
        await expectRoom(host, "the host misses the guest", (room) => isMissing(room) === true);
        await guest.page.setViewport(phone);
        await expectRoom(host, "the guest is there", (room) => isMissing(room) === false);
        await guest.shoot("lobby-phone");
        assert.equal(await address(guest), `${page}#room=${code}`);

        // Firefox may close the socket before the page can speak. The seat is then kept for 10 s.
        await guest.page.close();
        await expectRoom(
            host,
            "the seat is free",
            ({ seats }) => seats[1]?.who === "nobody",
            isChromium ? 5 : 20,
        );
    }),
);

void test(
    "A link that names another host's relay shows it, and waits for a press",
    Mosquitto.of(async (visit, relay) => {
        await relay.host(code, "--players", "4");
        const url = `ws://127.0.0.1:${relay.port}`;
        for (const page of [visit.server.address, pathToFileURL(pagePath).href]) {
            const tab = await visit.open(`${page}?relay=${url}#room=${code}`, watched);
            await tab.expectWords(url);
            await tab.settle(1000);
            assert.deepEqual(await sockets(tab), []);
            await tab.choose("Connect");
            await expectSeat(tab);
            assert.doesNotMatch((await tab.stored())["/kirkwood/settings.toml"] ?? "", /ws:/);
            await tab.page.close();
        }
    }),
);

void test(
    "A bad code, a wrong one, a relay that is down and a host that is no relay each get a message",
    Mosquitto.of(async (visit, relay) => {
        const tab = await visit.open(`${relay.page}#room=7K2M`, watched);
        await tab.expectMessage(/'7K2M' is no room code/);
        assert.deepEqual(await sockets(tab), []);

        // This link is followed in the open page.
        await tab.page.evaluate((fragment) => (location.hash = fragment), `#room=${code}`);
        await tab.expectWords("Nobody is in room");
        await relay.host(code, "--players", "4");
        await expectSeat(tab);

        const down = await visit.open(`${relay.page}?relay=ws://127.0.0.1:${await freePort()}&host`, watched);
        await down.expectWords("does not answer");

        const plain = await visit.open("?host", watched);
        await plain.expectMessage(/no relay/);
    }),
);

void test(
    "A bot flies for a hidden tab, and the player comes back from that, from a reload and from a lost relay",
    Mosquitto.of(async (visit, relay) => {
        const game = ["--mode", "crossing", "--set", "crossing.shared_lives=99"];
        const { ending } = await relay.host(
            code,
            "--players",
            "2",
            ...game,
            "--ticks",
            String(30 * ticksPerSecond),
        );
        const tab = await visit.open(`${relay.page}#room=${code}`, watched);
        const hasStandIn = ({ seats }: Room): boolean | undefined => seats[1]?.hasStandIn;
        const expectFlight = async (): Promise<void> => {
            await until("it flies its own ship", async () => {
                if ((await tab.labels()).includes("Resume")) {
                    await tab.choose("Resume");
                }
                const room = await tab.room();
                return room && hasStandIn(room) === false && (await tab.screen()).page === "";
            });
            const { ticks, seat } = await tab.summary();
            assert.equal(seat, 2);
            await tab.playUntil("the game goes on", (now) => now.ticks > ticks + ticksPerSecond / 2);
        };
        await tab.playUntil("it plays", ({ ticks }) => ticks > ticksPerSecond);
        await expectFlight();
        const { whole, other } = await tab.page.evaluate(() => window.sent);
        assert.ok(whole > 10 && other === 0, `${other} of ${whole + other} frames were not one packet`);

        const cover = await visit.open("about:blank", { waits: false });
        assert.ok(await tab.page.evaluate(() => document.hidden));
        await expectRoom(tab, "a bot has the ship", (room) => hasStandIn(room) === true, 3);
        const hiddenAt = (await tab.summary()).ticks;
        await tab.playUntil(
            "the game goes on without it",
            ({ ticks }) => ticks > hiddenAt + ticksPerSecond,
            3,
        );
        await cover.page.close();
        await tab.page.bringToFront();
        await expectFlight();

        tab.page.on("dialog", (dialog) => void dialog.accept());
        await tab.reload();
        await expectFlight();

        await relay.stop();
        await sleep(1000);
        await relay.start();
        await expectFlight();

        const { ticks, hash } = await ending;
        await tab.playUntil("it has the last tick", (now) => now.ticks === ticks);
        assert.equal((await tab.summary()).hash, hash);
    }),
);

#!/usr/bin/env python3
"""Loads a relay with rooms of four, and gives its cost and its delay.

Usage: bench/relay.py [mqtt|mqtts|wss] [ROOMS...]

It starts its own Mosquitto on the loopback address, and for wss its own Caddy,
with the settings in deploy/ but no limit on connections. Each player sends
the most that the game does: 60 bytes 60 times a second, and 100 bytes 4
times.

One room, in a process of its own, times its messages from sender to receiver.
The load comes from this machine too, so it competes with the relay. It needs
Linux, and `scripts/setup relay caddy network`.
"""

import contextlib
import multiprocessing
import os
import re
import resource
import selectors
import shutil
import socket
import ssl
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from relay_client import Client

DEPLOY = Path(__file__).resolve().parent.parent / "deploy"
SECONDS = 4
RATE = 60
PLAYERS = 4
HOST = "127.0.0.1"


@dataclass
class Relay:
    scheme: str
    port: int
    certificate: Path
    processes: list[int] = field(default_factory=list)

    def join(self, room: int) -> list[Client]:
        """Fills a room."""
        tls = None
        if self.scheme != "mqtt":
            tls = ssl.create_default_context(cafile=self.certificate)
        players = []
        for seat in range(PLAYERS):
            player = Client(self.scheme, (HOST, self.port), tls)
            player.log_in(f"{room:08}", keep_alive=30)
            player.subscribe(f"kw/{room:08}/all")
            player.subscribe(f"kw/{room:08}/p", is_echoed=False)
            player.subscribe(f"kw/{room:08}/{seat}")
            players.append(player)
        return players

    def cpu_seconds(self) -> float:
        ticks = 0
        for process in self.processes:
            fields = Path(f"/proc/{process}/stat").read_text().split()
            ticks += int(fields[13]) + int(fields[14])
        return ticks / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        pages = sum(
            int(Path(f"/proc/{process}/statm").read_text().split()[1])
            for process in self.processes
        )
        return pages * resource.getpagesize() / 1e6


def free_port() -> int:
    with socket.create_server((HOST, 0)) as server:
        return int(server.getsockname()[1])


@contextlib.contextmanager
def server(command: list[str], ready: str, folder: Path) -> Iterator[int]:
    """Runs a command, and gives its process's id once it has said `ready`."""
    log = folder / "log"
    home = {"XDG_CONFIG_HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    with log.open("w") as output, subprocess.Popen(
        command, stderr=output, cwd=folder, env=os.environ | home
    ) as process:
        try:
            while ready not in log.read_text():
                if process.poll() is not None:
                    sys.exit(log.read_text())
                time.sleep(0.05)
            yield process.pid
        finally:
            process.kill()


@contextlib.contextmanager
def start_relay(scheme: str) -> Iterator[Relay]:
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        relay = Relay(scheme, free_port(), folder / "relay.pem")
        subprocess.run(
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256"
            f" -nodes -subj /CN=relay -addext subjectAltName=IP:{HOST}"
            " -keyout key.pem -out relay.pem".split(),
            cwd=folder, check=True, capture_output=True,
        )
        socket_port = free_port()
        listeners = {
            "mqtt": f"listener {relay.port} {HOST}\n",
            "mqtts": f"listener {relay.port} {HOST}\n"
            "certfile relay.pem\nkeyfile key.pem\n",
            # Mosquitto 2.0 does not start with WebSockets alone.
            "wss": f"listener {free_port()} {HOST}\n"
            f"listener {socket_port} {HOST}\n"
            "protocol websockets\nsocket_domain ipv4\n",
        }
        shutil.copy(DEPLOY / "rooms.acl", folder)
        # The folder is private, so a Mosquitto that root starts stays root.
        (folder / "relay.conf").write_text(
            (DEPLOY / "relay.conf").read_text()
            + "user root\nlog_type information\nacl_file rooms.acl\n"
            + listeners[scheme]
        )
        mosquitto = shutil.which("mosquitto") or "/usr/sbin/mosquitto"
        commands = {" running": [mosquitto, "-c", "relay.conf"]}
        if scheme == "wss":
            site = (DEPLOY / "site.caddy").read_text()
            site = re.sub(r"unhealthy_request_count \d+", "", site)
            site = re.sub(r"{\$KIRKWOOD_SOCKET.*?}", str(socket_port), site)
            (folder / "Caddyfile").write_text(
                "{\nadmin off\nauto_https off\n}\n"
                f":{relay.port} {{\nbind {HOST}\ntls relay.pem key.pem\n"
                f"{site}}}\n"
            )
            commands["serving initial configuration"] = ["caddy", "run"]
        for ready, command in commands.items():
            process = stack.enter_context(server(command, ready, folder))
            relay.processes.append(process)
        yield relay


def send_turn(player: Client, room: int, tick: int) -> None:
    now = struct.pack("d", time.monotonic())
    player.publish(f"kw/{room:08}/p", now.ljust(60))
    if tick % (RATE // 4) == 0:
        player.publish(f"kw/{room:08}/all", now.ljust(100))


def time_one_room(relay: Relay) -> list[float]:
    """Gives the milliseconds that each message took to each receiver."""
    players = relay.join(0)
    selector = selectors.SelectSelector()
    for player in players:
        selector.register(player.socket, selectors.EVENT_READ, player)
    delays = []

    def listen_until(end: float) -> None:
        while (left := end - time.monotonic()) > 0:
            for key, _ in selector.select(left):
                while True:
                    (sent,) = struct.unpack_from("d", key.data.receive())
                    delays.append((time.monotonic() - sent) * 1000)
                    if not key.data.has_decrypted_input():
                        break

    start = time.monotonic()
    for turn in range(SECONDS * RATE * PLAYERS):
        send_turn(players[turn % PLAYERS], 0, turn // PLAYERS)
        listen_until(start + (turn + 1) / RATE / PLAYERS)
    listen_until(time.monotonic() + 0.3)
    return delays


def discard_input(player: Client) -> None:
    """Reads beneath TLS, since decrypting would cost what the relay does."""
    with contextlib.suppress(BlockingIOError):
        if not os.read(player.socket.fileno(), 1 << 16):
            sys.exit("The relay dropped a player.")


def idle_seconds() -> float:
    fields = Path("/proc/stat").read_text().split()
    return int(fields[4]) / os.sysconf("SC_CLK_TCK")


def measure(scheme: str, rooms: int) -> str:
    with start_relay(scheme) as relay, multiprocessing.Pool(1) as pool:
        load = [
            (player, room)
            for room in range(1, rooms)
            for player in relay.join(room)
        ]
        timed = pool.apply_async(time_one_room, (relay,))
        start, cpu, idle = (
            time.monotonic(), relay.cpu_seconds(), idle_seconds()
        )
        # Players' turns are spread evenly through each tick.
        for tick in range(SECONDS * RATE):
            for index, (player, room) in enumerate(load):
                due = start + (tick + index / len(load)) / RATE
                if (early := due - time.monotonic()) > 0.0005:
                    time.sleep(early)
                send_turn(player, room, tick + index)
                if (tick + index) % 6 == 0:
                    discard_input(player)
        time.sleep(max(0, start + SECONDS - time.monotonic()))
        took = time.monotonic() - start
        share = (relay.cpu_seconds() - cpu) / took
        spare = (idle_seconds() - idle) / took
        delays = timed.get()
        due_in_all = SECONDS * PLAYERS * (RATE * (PLAYERS - 1) + 4 * PLAYERS)
        return (
            f"{rooms:5} {share:8.0%} {relay.megabytes():4.0f} MB"
            f" {statistics.median(delays):6.2f} ms"
            f" {statistics.quantiles(delays, n=100)[98]:6.2f} ms"
            f" {due_in_all - len(delays):7} {SECONDS / took:9.0%}"
            f" {spare:10.2f}"
        )


if __name__ == "__main__":
    scheme, *counts = sys.argv[1:] or ["mqtts"]
    if scheme not in ("mqtt", "mqtts", "wss") or not all(
        count.isdigit() and int(count) > 0 for count in counts
    ):
        sys.exit(__doc__)
    most_files = min(resource.getrlimit(resource.RLIMIT_NOFILE)[1], 8192)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(
        "rooms  of a core  memory    median      99th missing"
        " full rate idle cores"
    )
    for count in counts or ["1", "25", "50", "75", "100"]:
        print(measure(scheme, int(count)), flush=True)

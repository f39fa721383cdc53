"""Tries the access list and the limits of a relay that deploy/ has made.

Usage: relay_limits.py NAME [CODE]

With a code, it only waits to hear two machines play in that room, by wss.
"""

import contextlib
import itertools
import ssl
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from relay_client import Client

ROOM, TOPIC = "KW7RE1AY", "kw/KW7RE1AY/all"
PORTS = {"mqtts": 8883, "wss": 443}
MOST_CONNECTIONS = {"mqtts": 200, "wss": 100}
LARGEST_MESSAGE = 120_000
MOST_FROM_ONE_ADDRESS = 40
SOURCES = itertools.cycle(f"127.0.1.{last}" for last in range(1, 255))
TLS = ssl.create_default_context()


def connect(scheme: str, source: str = "") -> Client:
    source = source or next(SOURCES)
    return Client(scheme, (sys.argv[1], PORTS[scheme]), TLS, source)


def join(scheme: str, user: str | None = ROOM, topic: str = TOPIC) -> Client:
    client = connect(scheme)
    client.log_in(user)
    client.subscribe(topic)
    return client


def passed_on(scheme: str, message: bytes, flags: int = 0) -> list[bytes]:
    """Gives what a desktop hears when this is sent."""
    listener, sender = join("mqtts"), join(scheme, topic="unused")
    with contextlib.suppress(OSError):
        sender.publish(TOPIC, message, flags)
        sender.catch_up()
    return listener.catch_up()


def rooms_cannot_see_each_other(scheme: str) -> None:
    wishes = ["kw/+/all", "#", "$SYS/#", f"$share/spies/{TOPIC}"]
    users = [None, "", "+", "#", "/", "+/all", "../" + ROOM, ROOM[:-1], "B"]
    member = join(scheme, topic="#")
    for user in users:
        stranger = connect(scheme)
        with contextlib.suppress(ConnectionError):
            stranger.log_in(user, will_topic=TOPIC)
        stranger.socket.close()

        stranger = join(scheme, user)
        for wish in wishes:
            stranger.subscribe(wish)
        stranger.publish(TOPIC, b"from outside")
        assert stranger.catch_up() == [], user
        member.publish(TOPIC, b"from inside")
        assert member.catch_up() == [b"from inside"], user
        assert stranger.catch_up() == [], user


def a_broken_connection_is_told_to_its_room(scheme: str) -> None:
    member, leaver = join("mqtts"), connect(scheme)
    leaver.log_in(ROOM, will_topic=TOPIC)
    leaver.socket.close()
    assert member.receive() == b"will"


def a_burst_of_history_arrives_whole_and_soon(scheme: str) -> None:
    listener, sender = join(scheme), join(scheme, topic="unused")
    burst = [bytes([count]) * LARGEST_MESSAGE for count in range(5)]
    start = time.monotonic()
    for message in burst:
        sender.publish(TOPIC, message)
    # Debian 12's Mosquitto gives a WebSocket 4 kB of a large message each time
    # that it wakes, so the speed depends on another player's inputs.
    with ThreadPoolExecutor() as pool:
        heard = pool.submit(lambda: [listener.receive() for _ in burst])
        while not heard.done():
            sender.publish(f"kw/{ROOM}/p", bytes(60))
            time.sleep(1 / 60)
    assert heard.result() == burst
    assert time.monotonic() - start < 5


def larger_retained_and_qos_1_messages_are_refused(scheme: str) -> None:
    assert passed_on(scheme, b"plain") == [b"plain"]
    assert passed_on(scheme, bytes(LARGEST_MESSAGE + 1)) == []
    assert passed_on(scheme, b"retained", flags=1) == []
    assert passed_on(scheme, b"QoS 1", flags=2) == []


def a_long_keep_alive_is_cut_to_30_seconds(scheme: str) -> None:
    server_keep_alive = bytes([0x13, 0, 30])
    assert server_keep_alive in connect(scheme).log_in(ROOM, keep_alive=0)
    assert server_keep_alive not in connect(scheme).log_in(ROOM)


def little_is_kept_for_a_player_who_does_not_read(scheme: str) -> None:
    sleeper, sender = join(scheme), join("mqtts", topic="unused")
    for _ in range(10_000):
        sender.publish(TOPIC, bytes(3000))
    sender.catch_up()
    # The relay holds 1,000, and TCP's buffers hold some more.
    kept = 0
    sleeper.socket.settimeout(1)
    with contextlib.suppress(TimeoutError):
        while sleeper.receive():
            kept += 1
    assert 1000 <= kept < 9000, kept


def is_refused(scheme: str, source: str = "") -> bool:
    try:
        connect(scheme, source).log_in(ROOM)
    except ConnectionError:
        return True
    return False


def connections_are_limited(scheme: str) -> None:
    for _ in range(2):
        time.sleep(1)  # The relay has to notice that the last ones closed.
        with ThreadPoolExecutor(20) as pool:
            clients = list(pool.map(join, [scheme] * MOST_CONNECTIONS[scheme]))
        assert is_refused(scheme)
        clients[0].publish(TOPIC, b"still here")
        assert clients[-1].receive() == b"still here"
        for client in clients:
            client.socket.close()
    time.sleep(1)


def one_address_cannot_fill_the_relay(scheme: str) -> None:
    source = f"127.0.2.{PORTS[scheme] % 256}"
    with contextlib.ExitStack() as stack:
        for _ in range(MOST_FROM_ONE_ADDRESS):
            stack.enter_context(connect(scheme, source).socket)
        assert is_refused(scheme, source)
        assert not is_refused(scheme)


def hear_two_machines(code: str) -> None:
    watcher = connect("wss")
    watcher.log_in(code, keep_alive=30)
    watcher.subscribe(f"kw/{code}/p")
    watcher.socket.settimeout(30)
    heads = set()
    for _ in range(100):
        # A message starts with 11 bytes that end in its sender.
        heads.add((watcher.receive() or b"")[:11])
    assert len(heads) == 2, heads


if __name__ == "__main__":
    if len(sys.argv) == 3:
        hear_two_machines(sys.argv[2])
        sys.exit()
    for check in (
        rooms_cannot_see_each_other,
        a_broken_connection_is_told_to_its_room,
        a_burst_of_history_arrives_whole_and_soon,
        larger_retained_and_qos_1_messages_are_refused,
        a_long_keep_alive_is_cut_to_30_seconds,
        little_is_kept_for_a_player_who_does_not_read,
        connections_are_limited,
        one_address_cannot_fill_the_relay,
    ):
        for each in PORTS:
            check(each)
        print("ok:", check.__name__.replace("_", " "), flush=True)

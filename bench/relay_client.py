"""Just enough of MQTT 5, over TCP, TLS or a WebSocket, to try a relay.

A whole client library would cost more CPU than the relay that it measures,
and would refuse to send what the relay's limits are there to stop.
"""

import os
import socket
import ssl
import struct

CONNECT, CONNACK, PUBLISH, SUBSCRIBE, SUBACK = 0x10, 0x20, 0x30, 0x82, 0x90
PINGREQ, PINGRESP, DISCONNECT = 0xC0, 0xD0, 0xE0


def counted(data: bytes) -> bytes:
    return struct.pack(">H", len(data)) + data


def packet(head: int, body: bytes = b"") -> bytes:
    start, rest = bytearray([head]), len(body)
    while rest > 127:
        start.append(rest & 127 | 128)
        rest >>= 7
    return bytes(start) + bytes([rest]) + body


class Client:
    """One connection. If the relay ends it, a call raises OSError."""

    def __init__(
        self,
        scheme: str,
        address: tuple[str, int],
        tls: ssl.SSLContext | None,
        source: str = "",
    ) -> None:
        self.socket = socket.create_connection(address, 10, (source, 0))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if tls:
            self.socket = tls.wrap_socket(
                self.socket, server_hostname=address[0]
            )
        self.is_web = scheme.startswith("ws")
        self.left_in_frame = 0
        if self.is_web:
            self._open_websocket(address[0])

    def log_in(
        self, user: str | None, will_topic: str = "", keep_alive: int = 10
    ) -> bytes:
        """Gives the properties that the relay answers with."""
        flags, fields = 2, counted(b"kw" + os.urandom(8).hex().encode())
        if will_topic:
            flags |= 4
            fields += b"\0" + counted(will_topic.encode()) + counted(b"will")
        if user is not None:
            flags |= 128
            fields += counted(user.encode())
        terms = struct.pack(">BBHB", 5, flags, keep_alive, 0)
        self.send(packet(CONNECT, counted(b"MQTT") + terms + fields))
        head, body = self.read_packet()
        if head != CONNACK or body[1] != 0:
            raise ConnectionRefusedError(f"The relay said {body!r}")
        return body[3:]

    def subscribe(self, topic: str, is_echoed: bool = True) -> None:
        options = b"\0" if is_echoed else b"\4"
        self.send(
            packet(SUBSCRIBE, b"\0\1\0" + counted(topic.encode()) + options)
        )
        head, body = self.read_packet()
        if head != SUBACK or body[-1] != 0:
            raise ConnectionRefusedError(f"The relay said {head}, {body!r}")

    def publish(self, topic: str, message: bytes, flags: int = 0) -> None:
        """In the flags, 1 is retain and 2 is QoS 1."""
        fields = counted(topic.encode()) + (b"\0\1\0" if flags & 2 else b"\0")
        self.send(packet(PUBLISH | flags, fields + message))

    def receive(self) -> bytes | None:
        """Waits for a message, or gives None for the answer to a ping."""
        head, body = self.read_packet()
        if head == PINGRESP:
            return None
        if head != PUBLISH:
            raise ConnectionAbortedError(f"The relay said {head}, {body!r}")
        start = 2 + int.from_bytes(body[:2], "big") + 1
        return body[start:]

    def has_decrypted_input(self) -> bool:
        """Whether TLS holds input, which `select` does not see."""
        stream = self.socket
        return isinstance(stream, ssl.SSLSocket) and stream.pending() > 0

    def catch_up(self) -> list[bytes]:
        """Gives all messages that the relay has passed on until now."""
        self.send(packet(PINGREQ))
        return list(iter(self.receive, None))

    def send(self, data: bytes) -> None:
        if self.is_web:
            # A mask of zeros leaves the data as it is.
            if len(data) < 126:
                length = bytes([128 | len(data)])
            elif len(data) < 65536:
                length = struct.pack(">BH", 128 | 126, len(data))
            else:
                length = struct.pack(">BQ", 128 | 127, len(data))
            data = b"\x82" + length + bytes(4) + data
        self.socket.sendall(data)

    def read_packet(self) -> tuple[int, bytes]:
        head, length = self._read(1)[0], 0
        for shift in range(0, 28, 7):
            byte = self._read(1)[0]
            length |= (byte & 127) << shift
            if byte < 128:
                break
        return head, self._read(length)

    def _open_websocket(self, host: str) -> None:
        self.socket.sendall(
            f"GET / HTTP/1.1\r\nHost: {host}\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\n"
            "Sec-WebSocket-Key: S2lya3dvb2QncyByZWxheQ==\r\n"
            "Sec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Protocol: mqtt\r\n\r\n".encode()
        )
        answer = b""
        while not answer.endswith(b"\r\n\r\n"):
            answer += self._read_socket(1)
        if not answer.startswith(b"HTTP/1.1 101"):
            raise ConnectionRefusedError(f"The relay said {answer!r}")

    def _read(self, count: int) -> bytes:
        if not self.is_web:
            return self._read_socket(count)
        data = b""
        while len(data) < count:
            if self.left_in_frame == 0:
                self.left_in_frame = self._read_frame_head()
            part = min(count - len(data), self.left_in_frame)
            data += self._read_socket(part)
            self.left_in_frame -= part
        return data

    def _read_frame_head(self) -> int:
        kind, length = self._read_socket(2)
        if kind & 15 not in (0, 2):
            raise ConnectionResetError("The relay closed the WebSocket")
        if length < 126:
            return length
        size = 2 if length == 126 else 8
        return int.from_bytes(self._read_socket(size), "big")

    def _read_socket(self, count: int) -> bytes:
        data = b""
        while len(data) < count:
            part = self.socket.recv(count - len(data))
            if not part:
                raise ConnectionResetError("The relay closed the connection")
            data += part
        return data

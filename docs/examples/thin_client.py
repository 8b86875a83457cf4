#!/usr/bin/env python3
"""Flies one run of Edgewing from snapshots, then leaves and prints its score.

It needs only the standard library, and follows docs/authors/protocol.md.

    python3 thin_client.py http://localhost:8787            # makes a room and starts it
    python3 thin_client.py http://localhost:8787/r/K7MQ2X   # joins a room and readies
"""

import argparse
import base64
import http.client
import io
import json
import os
import re
import select
import socket
import ssl
import struct
import sys
import time
from collections import namedtuple
from urllib.parse import urlsplit

HEART_BEAT, JOIN_GAME, PLAYER_INPUT = 0x0001, 0x0010, 0x0061
LEAVE_ROOM, SET_READY, START_GAME = 0x0220, 0x0230, 0x0240
JOIN_GAME_ACK, JOIN_GAME_NACK, SNAPSHOT = 0x0011, 0x0012, 0x0040
ROOM_STATE, NOTICE, GAME_OVER = 0x0260, 0x0261, 0x0510
COMPRESSED = 0x8000
LOBBY, RESULTS = 0, 4
UP, DOWN, FIRE = 0x001, 0x002, 0x010
SHIP_WIDTH, SHIP_HEIGHT, ENEMY_SIZE = 64, 30, 40
NETWORK_TIMEOUT = 10  # seconds, for a request, a handshake or a goodbye

Ship = namedtuple("Ship", "id x y score")
Enemy = namedtuple("Enemy", "x y")
Seat = namedtuple("Seat", "id host ready away")


class Failure(Exception):
    """Ends the program with a message."""


class Closed(Failure):
    def __init__(self, code, reason):
        super().__init__(f"The room closed the socket with {code}: {reason}")
        self.code = code


def refusal(request, status, body):
    try:
        error = json.loads(body)["error"]
        if error["code"] == "join_code_needed":
            return Failure("This server needs its join code. Give it with --join-code.")
        return Failure(f"{request} was refused: {error['message']}")
    except (ValueError, KeyError, TypeError):
        return Failure(f"{request} gave {status}. Is this an Edgewing server?")


class WebSocket:
    """As much of RFC 6455 as a room needs."""

    def __init__(self, server, path):
        secure = server.scheme == "https"
        port = server.port or (443 if secure else 80)
        self.link = socket.create_connection((server.hostname, port), NETWORK_TIMEOUT)
        self.link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if secure:
            tls = ssl.create_default_context()
            self.link = tls.wrap_socket(self.link, server_hostname=server.hostname)
        # Unbuffered, so that `has_data` can trust the socket.
        self.stream = self.link.makefile("rb", buffering=0)
        key = base64.b64encode(os.urandom(16)).decode()
        self.link.sendall(
            f"GET {path} HTTP/1.1\r\nHost: {server.netloc}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Key: {key}\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        status = self.stream.readline().decode("latin-1").strip()
        headers = http.client.parse_headers(self.stream)
        if " 101" not in status:
            (body,) = take(self.stream, f"{int(headers.get('Content-Length', 0))}s")
            raise refusal(f"GET {path}", status, body)

    def send(self, data, opcode=2):
        """Sends one frame of up to 125 bytes, which is all that this client ever needs."""
        mask = os.urandom(4)
        masked = bytes(byte ^ mask[i % 4] for i, byte in enumerate(data))
        self.link.sendall(bytes([0x80 | opcode, 0x80 | len(data)]) + mask + masked)

    def has_data(self, seconds):
        decrypted = isinstance(self.link, ssl.SSLSocket) and self.link.pending()
        return bool(decrypted or select.select([self.link], [], [], seconds)[0])

    def receive(self):
        message = b""
        while True:
            first, size = take(self.stream, "BB")
            if size >= 126:
                (size,) = take(self.stream, "H" if size == 126 else "Q")
            (data,) = take(self.stream, f"{size}s")
            opcode = first & 0x0F
            if opcode == 8:
                raise Closed(int.from_bytes(data[:2], "big"), data[2:].decode())
            if opcode == 9:
                self.send(data, opcode=10)
            elif opcode <= 2:
                message += data
                if first & 0x80:
                    return message


def take(stream, layout):
    """Reads big-endian fields, laid out as for `struct`."""
    size = struct.calcsize(">" + layout)
    data = b""
    while len(data) < size:
        part = stream.read(size - len(data))
        if not part:
            raise Failure("The server's data ended early.")
        data += part
    return struct.unpack(">" + layout, data)


def take_list(stream, layout):
    return [take(stream, layout) for _ in range(*take(stream, "B"))]


def take_text(stream):
    return stream.read(*take(stream, "H")).decode()


def lz4_block(block):
    stream, out = io.BytesIO(block), bytearray()

    def extended(length):
        more = length == 15
        while more:
            (byte,) = take(stream, "B")
            length, more = length + byte, byte == 255
        return length

    while True:
        (lengths,) = take(stream, "B")
        out += stream.read(extended(lengths >> 4))
        if stream.tell() == len(block):
            return bytes(out)
        distance = int.from_bytes(stream.read(2), "little")
        for _ in range(extended(lengths & 15) + 4):
            out.append(out[-distance])


def read_snapshot(payload):
    ships = [Ship(*fields) for fields in take_list(payload, "BHH5xI9x")]
    take_list(payload, "8x")  # the pilots' missiles
    return ships, [Enemy(*fields) for fields in take_list(payload, "2xHH2x")]


def read_room_state(payload):
    (phase,) = take(payload, "B")
    take_text(payload)  # name
    take_text(payload)  # mode
    (count,) = take(payload, "15xB")  # after public, speedPercent and matchId
    seats = []
    for _ in range(count):
        (number,) = take(payload, "B8x")
        take_text(payload)  # name
        seats.append(Seat(number, *take(payload, "x???3x")))
    return phase, seats


def steer(ship, enemies):
    """Holds fire, and lines up with the enemy ahead that is closest in height."""
    gaps = [
        (enemy.y + ENEMY_SIZE / 2) - (ship.y + SHIP_HEIGHT / 2)
        for enemy in enemies
        if enemy.x > ship.x + SHIP_WIDTH
    ]
    gap = min(gaps, key=abs, default=0)
    return FIRE | (DOWN if gap > 12 else UP if gap < -12 else 0)


class Pilot:
    """One visit to a room."""

    def __init__(self, server, code, token):
        self.socket = WebSocket(server, f"/api/rooms/{code}/socket")
        self.seat = self.keys = self.score = 0
        self.flew = self.over = False
        self.send(JOIN_GAME, struct.pack(">32sB6s", bytes.fromhex(token), 1, code.encode()))

    def send(self, code, payload=b""):
        self.socket.send(struct.pack(">HHQ", code, 0, int(time.time() * 1000)) + payload)
        self.sent_at = time.monotonic()

    def receive(self):
        message = io.BytesIO(self.socket.receive())
        (code,) = take(message, "H10x")
        if code & COMPRESSED:
            take(message, "H")  # the true size, which a growing buffer does not need
            return code - COMPRESSED, io.BytesIO(lz4_block(message.read()))
        return code, message

    def fly(self, target, deadline):
        while not self.over and self.score < target and time.monotonic() < deadline:
            if time.monotonic() - self.sent_at >= 1:
                self.send(HEART_BEAT)
            if self.socket.has_data(0.1):
                self.handle(*self.receive())

    def handle(self, code, payload):
        if code == JOIN_GAME_NACK:
            reason = payload.read().rstrip(b"\0").decode()
            raise Failure(f"The room refused the join: {reason}")
        if code == JOIN_GAME_ACK:
            (self.seat,) = take(payload, "B")
            if not self.seat:
                raise Failure("The room has no free seat.")
        elif code == NOTICE:
            print(f"The room says: {take_text(payload)}", file=sys.stderr)
        elif code == ROOM_STATE:
            self.get_ready(*read_room_state(payload))
        elif code == SNAPSHOT:
            keys = self.watch(payload)
            if keys != self.keys:
                self.keys = keys
                self.send(PLAYER_INPUT, struct.pack(">HH", keys, 0))
        elif code == GAME_OVER:
            (self.score,) = take(payload, "I")
            self.over = True

    def get_ready(self, phase, seats):
        me = next((seat for seat in seats if seat.id == self.seat), None)
        if not me or self.flew or phase not in (LOBBY, RESULTS):
            return
        if not me.host and not me.ready:
            self.send(SET_READY, b"\1")
        elif me.host and all(seat.ready or seat.away or seat.host for seat in seats):
            self.send(START_GAME)

    def watch(self, payload):
        """Notes the score in a snapshot, and returns the keys to hold."""
        ships, enemies = read_snapshot(payload)
        for ship in ships:
            if ship.id == self.seat:
                self.flew, self.score = True, ship.score
                return steer(ship, enemies)
        return self.keys

    def leave(self):
        """Reads on until the close, as snapshots still on their way may add to the score."""
        self.send(LEAVE_ROOM)
        deadline = time.monotonic() + NETWORK_TIMEOUT
        try:
            while time.monotonic() < deadline:
                code, payload = self.receive()
                if code == SNAPSHOT:
                    self.watch(payload)
        except Closed as closed:
            if closed.code == 1000:
                return
            raise
        raise Failure("The room did not answer LeaveRoom.")


def post(server, path, body, token=None):
    connect = http.client.HTTPSConnection if server.scheme == "https" else http.client.HTTPConnection
    connection = connect(server.netloc, timeout=NETWORK_TIMEOUT)
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    connection.request("POST", path, json.dumps(body), headers)
    response = connection.getresponse()
    if response.status != 201:
        raise refusal(f"POST {path}", response.status, response.read())
    return json.load(response)


def play(options):
    deadline = time.monotonic() + options.seconds
    server = urlsplit(options.address.strip())
    place = re.fullmatch(r"(?:/r/([0-9A-Za-z]{6}))?/?", server.path)
    if server.scheme not in ("http", "https") or not server.hostname or not place:
        raise Failure("Give a server, as http(s)://HOST, or an invite link, as http(s)://HOST/r/CODE.")
    wish = {"name": options.name, "bot": True, "joinCode": options.join_code}
    account = post(server, "/api/pilots", wish)
    code = (place[1] or post(server, "/api/rooms", {}, account["token"])["code"]).upper()
    print(f"Pilot {account['id']} in room {code}", flush=True)
    pilot = Pilot(server, code, account["token"])
    pilot.fly(options.target, deadline)
    pilot.leave()
    if not pilot.score:
        cause = "the ship hit nothing" if pilot.flew else "no match began"
        raise Failure(f"No score: {cause} within {options.seconds:g} s.")
    print(f"Score {pilot.score}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("address", help="a server's address, or an invite link")
    parser.add_argument("--name", default="Python", help="the pilot's name (%(default)s)")
    parser.add_argument(
        "--join-code", default=os.environ.get("EDGEWING_JOIN_CODE"), help="for a private server"
    )
    parser.add_argument("--target", type=int, default=500, help="leave at this score (%(default)s)")
    parser.add_argument(
        "--seconds", type=float, default=60, help="or after this long, lobby included (%(default)s)"
    )
    options = parser.parse_args()
    try:
        play(options)
    except Failure as failure:
        sys.exit(str(failure))
    except (OSError, ValueError, http.client.HTTPException) as error:
        sys.exit(f"Could not talk to {options.address}: {error}")


if __name__ == "__main__":
    main()

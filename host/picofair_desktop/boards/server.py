"""Offers a virtual board's USB serial on a loopback socket, to several programs at once."""

import contextlib
import json
import os
import selectors
import socket
import time
from dataclasses import dataclass, field

from picofair import link
from picofair.game import BUTTONS
from picofair_desktop.boards.virtual import VirtualBoard
from picofair_portable.errors import PicofairError
from picofair_portable.link.wire import Lines, seal

_MOST_CLIENTS = 64
_MOST_UNREAD = 64 * 1024  # a client this far behind is dropped
_TURN_BYTES = 1024  # read from each client at a turn, so that none can crowd out the rest
_TURN_SECONDS = 0.004
_ANSWERS = (b'["answer"', b'["refused"')


@dataclass
class _Client:
    lines: Lines = field(default_factory=Lines)
    unsent: bytearray = field(default_factory=bytearray)
    held: set[str] = field(default_factory=set)
    heard_at: float = field(default_factory=time.monotonic)


class Server:
    """Shares one board. Clients send a line at a time, and get all but the others' answers."""

    def __init__(self, board: VirtualBoard, port: int = 0) -> None:
        try:
            self._listener = socket.create_server(("127.0.0.1", port))
        except OSError as error:
            cause = os.strerror(error.errno or 0)
            raise PicofairError(f"cannot listen on port {port}: {cause}; try another") from None
        self._listener.setblocking(False)
        self.url = f"socket://127.0.0.1:{self._listener.getsockname()[1]}"
        self.running = True
        self._board = board
        self._clients: dict[socket.socket, _Client] = {}
        self._from_board = Lines()
        self._ticket = b""  # of the board's last line
        self._asker: _Client | None = None  # who gave the last command
        self._in_answer = self._in_message = False
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._listener, selectors.EVENT_READ)

    def run(self) -> None:
        """Serve in real time, until `running` is cleared."""
        then = time.monotonic()
        while self.running:
            ready = {key.fileobj for key, _ in self._selector.select(_TURN_SECONDS)}
            now = time.monotonic()
            self._board.wait(min(now - then, 0.5))  # after the computer has slept, don't race
            then = now
            self._forward()
            for connection in [known for known in self._clients if known in ready]:
                self._read(connection)
            if self._listener in ready:
                self._accept()
            for connection, client in list(self._clients.items()):
                if now - client.heard_at > link.SILENCE_MS / 1000:
                    self._release_all(client)
                self._write(connection)

    def close(self) -> None:
        for connection in [*self._clients, self._listener]:
            connection.close()
        self._selector.close()

    def _accept(self) -> None:
        with contextlib.suppress(OSError):  # it has gone again
            connection, _ = self._listener.accept()
            connection.setblocking(False)
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if len(self._clients) == _MOST_CLIENTS:
                self._drop(min(self._clients, key=lambda known: self._clients[known].heard_at))
            self._clients[connection] = _Client()
            self._selector.register(connection, selectors.EVENT_READ)

    def _read(self, connection: socket.socket) -> None:
        client = self._clients[connection]
        try:
            data = connection.recv(_TURN_BYTES)
        except OSError:
            data = b""
        if not data:
            self._drop(connection)
        for kind, body in client.lines.feed(data):
            client.heard_at = time.monotonic()
            match _command(kind, body):
                case ["release", button] if button in BUTTONS:
                    self._release(client, button)
                    continue
                case ["press", button] if button in BUTTONS:
                    client.held.add(button)
                case _ if kind == link.COMMAND:
                    self._ask(client, seal(kind, body))
                    continue
            self._send_to_board(seal(kind, body))

    def _ask(self, client: _Client, line: bytes) -> None:
        """Send a command and read all that follows at once, so that its answer is this client's."""
        self._asker = client
        self._send_to_board(line)
        if not self._send_to_board(seal(link.NEXT, self._ticket)):
            self._send_to_board(seal(link.WAKE))  # for a ticket that it knows
        while self._send_to_board(seal(link.NEXT, self._ticket)):
            pass

    def _write(self, connection: socket.socket) -> None:
        unsent = self._clients[connection].unsent
        try:
            with contextlib.suppress(BlockingIOError):
                if unsent:
                    del unsent[: connection.send(unsent)]
            if len(unsent) > _MOST_UNREAD:
                self._drop(connection)
        except OSError:
            self._drop(connection)

    def _drop(self, connection: socket.socket) -> None:
        self._selector.unregister(connection)
        connection.close()
        self._release_all(self._clients.pop(connection))

    def _release_all(self, client: _Client) -> None:
        """Release a client's buttons. The board still hears the others, so cannot miss this one."""
        for button in list(client.held):
            self._release(client, button)

    def _release(self, client: _Client, button: str) -> None:
        client.held.discard(button)
        if not any(button in other.held for other in self._clients.values()):
            self._send_to_board(seal(link.COMMAND, json.dumps(["release", button]).encode()))

    def _send_to_board(self, line: bytes) -> bool:
        """Send a line, and return whether the board sent anything back."""
        self._board.circuit.to_board += line
        self._board.wait(0)
        return self._forward()

    def _forward(self) -> bool:
        output = bytes(self._board.circuit.from_board)
        self._board.circuit.from_board.clear()
        for kind, body in self._from_board.feed(output):
            self._ticket = body[:1]
            line = for_others = seal(kind, body)
            if kind in (link.PIECE, link.MESSAGE):
                if not self._in_message:
                    self._in_answer = body.startswith(_ANSWERS, 1)
                self._in_message = kind == link.PIECE
                if self._in_answer:  # they still need its ticket
                    for_others = seal(link.MESSAGE, self._ticket + b'["private"]')
            for client in self._clients.values():
                client.unsent += line if client is self._asker else for_others
        return bool(output)


def _command(kind: int, body: bytes) -> object:
    try:
        return json.loads(body) if kind == link.COMMAND else None
    except ValueError:
        return None

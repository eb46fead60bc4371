"""Offers the chip's USB serial on a loopback socket: like a real port, to one program at a time."""

import os
import random
import select
import socket

from picofair_desktop.chip.pico import Chip
from picofair_portable.errors import PicofairError

_TIMEOUT = 1  # seconds, for a program that has long stopped reading


class Port:
    def __init__(self, chip: Chip, number: int = 0) -> None:
        self._chip = chip
        try:
            self._listener = socket.create_server(("127.0.0.1", number))
        except OSError as error:
            cause = os.strerror(error.errno or 0)
            raise PicofairError(f"cannot listen on port {number}: {cause}; try another") from None
        self.url = f"socket://127.0.0.1:{self._listener.getsockname()[1]}"
        self._client: socket.socket | None = None
        self._chance = random.Random(1)

    def turn(self) -> None:
        """Pass on what each end has said, and run the chip for a millisecond at most."""
        # While the computer is talking, its packets come at any moment, not on a beat.
        self._chip.run(self._chance.uniform(0.02, 0.2) if self._exchange() else 1)

    def hang_up(self) -> None:
        if self._client:
            self._client.close()
            self._client = None

    def close(self) -> None:
        self.hang_up()
        self._listener.close()

    def _exchange(self) -> bool:
        """Move bytes both ways, and return whether any came from the computer."""
        output = self._chip.receive()  # lost if nobody is listening
        data = b""
        try:
            if not self._client and _is_readable(self._listener):
                self._client, _ = self._listener.accept()
                self._client.settimeout(_TIMEOUT)
                self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if self._client:
                if _is_readable(self._client):
                    if not (data := self._client.recv(4096)):
                        raise ConnectionResetError
                    self._chip.send(data)
                self._client.sendall(output)
        except OSError:
            self.hang_up()
        return bool(data)


def _is_readable(connection: socket.socket) -> bool:
    return bool(select.select([connection], [], [], 0)[0])

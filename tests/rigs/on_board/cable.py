"""The `sys` and `select` of a USB cable with a script at its far end."""

import sys

POLLIN, POLLOUT = 1, 4
modules, print_exception = sys.modules, sys.print_exception
on_line = len  # hears what the board says
_to_board = _from_board = b""
_taken = 0


def send(data):
    global _to_board, _taken
    _to_board, _taken = _to_board[_taken:] + data, 0


def say(text):
    """Send a sound line, written from docs/link.md alone."""
    crc = 0xFFFF
    for letter in text:
        crc ^= letter << 8
        for _ in range(8):
            crc = (crc << 1 ^ (0x1021 if crc & 0x8000 else 0)) & 0xFFFF
    send(b"#" + text + f"{crc:04x}\n".encode())


def readinto(byte):
    global _taken
    byte[0] = _to_board[_taken]
    _taken += 1
    return 1


def write(data):
    global _from_board
    _from_board += bytes(data)
    if _from_board.endswith(b"\n"):
        line, _from_board = _from_board, b""
        on_line(line)


class poll:
    def register(self, stream, event):
        self._reading = event == POLLIN

    def ipoll(self, timeout):
        return () if self._reading and _taken == len(_to_board) else (1,)


stdin = stdout = buffer = sys.modules["sys"] = sys.modules["select"] = sys.modules[__name__]

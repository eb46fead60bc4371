"""Checked lines over USB serial, read and written without ever waiting."""

import select
import sys

from picofair import link
from picofair_pico.fast_link import checksum, write_hex

_BYTES_AT_A_TIME = 12
_NEWLINE, _RETURN = 10, 13


class Usb:
    def __init__(self) -> None:
        self.line = bytearray(link.MAX_TO_BOARD)
        self._length = 0  # 0 between lines
        self._byte = bytearray(1)
        self._read = sys.stdin.buffer.readinto  # type: ignore[union-attr]
        self._write = sys.stdout.buffer.write
        self._input, self._output = select.poll(), select.poll()
        self._input.register(sys.stdin, select.POLLIN)
        self._output.register(sys.stdout, select.POLLOUT)

    def has_input(self) -> bool:
        for _ in self._input.ipoll(0):
            return True
        return False

    def read(self) -> int:
        """Take in a few bytes. If they finish a sound `line`, return where its body ends."""
        line, byte, length = self.line, self._byte, self._length
        for _ in range(_BYTES_AT_A_TIME):
            if not (self.has_input() and self._read(byte)):
                break
            letter = byte[0]
            if letter == link.MARK:
                line[0], length = letter, 1
            elif letter == _NEWLINE or letter == _RETURN:  # noqa: SIM109
                self._length, end = 0, length - 4
                return end if end > 1 and write_hex(checksum(line, end), line, end, 4) else 0
            elif 0 < length < len(line) - 1:
                line[length] = letter
                length += 1
            else:
                length = 0
        self._length = length
        return 0

    def write(self, line: bytearray) -> None:
        """Write a whole line. Call it only when the desktop has read all that went before."""
        self._write(_add_checksum(line))

    def offer(self, line: bytearray) -> None:
        """Write as much as there is room for. Polling promises room for only one byte."""
        for letter in _add_checksum(line):
            for _ in self._output.ipoll(0):
                self._byte[0] = letter
                self._write(self._byte)


def blank_line(kind: int, body: bytes) -> bytearray:
    """Return a line with room for a ticket at [2], and for its checksum."""
    return bytearray(bytes((link.MARK, kind, 0)) + body + b"0000\n")


def _add_checksum(line: bytearray) -> bytearray:
    end = len(line) - 5
    write_hex(checksum(line, end), line, end, 4)
    return line

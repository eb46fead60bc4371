"""The link's lines: bytes to a kind and a body, and back."""

import binascii
import re
from collections.abc import Iterator

from picofair import link

_LINE = re.compile(rb"#([^#\r\n]+)([0-9a-f]{4})[\r\n]")


def seal(kind: int, body: bytes = b"") -> bytes:
    text = bytes([kind]) + body
    return b"#%s%s\n" % (text, _checksum(text))


class Lines:
    """Finds the sound lines in a stream, whatever lies between them."""

    def __init__(self) -> None:
        self._rest = b""

    def feed(self, data: bytes) -> Iterator[tuple[int, bytes]]:
        whole, newline, rest = (self._rest + data).rpartition(b"\n")
        self._rest = rest[-link.MAX_TO_BOARD :]
        for text, checksum in _LINE.findall(whole + newline):
            if len(text) < link.MAX_TO_BOARD and checksum == _checksum(text):
                yield text[0], text[1:]


def _checksum(text: bytes) -> bytes:
    return b"%04x" % binascii.crc_hqx(text, 0xFFFF)

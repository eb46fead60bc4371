"""The link's lines: bytes to a kind and a body, and back."""

from __future__ import annotations

from picofair import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def seal(kind: int, body: bytes = b"") -> bytes:
    """Return a line of the link, with its checksum."""
    text = bytes([kind]) + body
    return b"#" + text + _checksum(text) + b"\n"


def json_string(text: str) -> str:
    """Return text as a JSON string on one line, with its letters left as they are.

    CPython's `json` would write an emoji as two halves, which MicroPython's does not join.
    """
    letters = [f"\\u{ord(letter):04x}" if _needs_escape(letter) else letter for letter in text]
    return '"' + "".join(letters) + '"'


def _needs_escape(letter: str) -> bool:
    code = ord(letter)
    return letter in '"\\\u2028\u2029' or code < 32 or 127 <= code < 160 or 0xD800 <= code < 0xE000


class Lines:
    """Finds the sound lines in a stream, whatever lies between them."""

    def __init__(self) -> None:
        self._rest = b""

    def feed(self, data: bytes) -> Iterator[tuple[int, bytes]]:
        whole, _, rest = (self._rest + data).rpartition(b"\n")
        self._rest = rest[-link.MAX_TO_BOARD :]
        for line in whole.replace(b"\r", b"\n").split(b"\n"):
            _, mark, line = line.rpartition(b"#")
            text = line[:-4]
            if mark and 0 < len(text) < link.MAX_TO_BOARD and line[-4:] == _checksum(text):
                yield text[0], text[1:]


def _checksum(text: bytes) -> bytes:
    """Return the CRC-16/CCITT in hex. MicroPython has no `binascii.crc_hqx`."""
    crc = 0xFFFF
    for byte in text:
        top = crc >> 8 ^ byte
        top ^= top >> 4
        crc = (crc << 8 ^ top << 12 ^ top << 5 ^ top) & 0xFFFF
    return f"{crc:04x}".encode()

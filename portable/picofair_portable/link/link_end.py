"""The desktop's end of the link, apart from how its bytes travel."""

from __future__ import annotations

import json

from picofair import OFF, link, panels, settings
from picofair.game import BUTTONS
from picofair_portable.errors import PicofairError
from picofair_portable.link.wire import Lines, seal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_WAKE_SECONDS = 0.6  # after two missed heartbeats, and before the board gives us up
_GONE_SECONDS = 3
_MOST_MESSAGE = 64 * 1024
_VERSION = str(link.VERSION).encode()
_NOT_RUNNING = "the console is not running; replug the board, or run `picofair flash`"
_PAIRS_BY_WIDTH = {b"08": 32, b"10": 128, b"20": 128}
_NO_GAME = {"game": None, "demo": False, "result": None}
_UNREADABLE = "too big to show, or not just numbers, text and lists"
_PAIRS = {link.FIRST_PAIR + pair: bytes(divmod(pair, 8)) for pair in range(64)}
# What must follow each message's name.
_SHAPES: dict[str, tuple[Any, ...]] = {
    "settings": (dict,),
    "scores": (dict,),
    "state": (dict,),
    "error": ((str, type(None)),),
    "start": (str, int, dict, str, bool),
    "best": (int,),
    "press": (int, str),
    "release": (int, str),
    "finish": (int, str),
    "answer": (str, object),
    "refused": ((str, type(None)), str),
}


class LinkEnd:
    """A subclass sends bytes and tells the time, and calls `_receive` often, even with none."""

    listener: Callable[[list[Any]], None] | None = None
    notice: str | None = None

    def __init__(self) -> None:
        self._reported: dict[str, Any] = {"settings": dict(settings.DEFAULTS), "scores": {}}
        self._reported |= {"state": _NO_GAME, "error": None}
        self._colours = 32, 8, bytes(256)  # width, height and pixels
        self._replies: list[list[Any]] = []
        self._held: set[str] = set()
        self._pictures = 0
        self._playing: dict[str, Any] = {}  # what events have told of the game
        self._hang_up()

    def _send(self, data: bytes) -> None:
        raise NotImplementedError

    def _now(self) -> float:
        raise NotImplementedError

    def _lit_picture(self) -> tuple[int, int, bytes]:
        """The last picture, in the colours that the board's panel has."""
        width, height, pixels = self._colours
        if light := panels.chip(self._reported["settings"]["panel"]).light:
            pixels = bytes([light if it else OFF for it in pixels])
        return width, height, pixels

    def _set_button(self, button: str, down: bool) -> None:
        (self._held.add if down else self._held.discard)(button)
        self._command("press" if down else "release", button)

    def _command(self, *command: object) -> None:
        line = seal(link.COMMAND, json.dumps(command).replace("#", "\\u0023").encode())
        if len(line) > link.MAX_TO_BOARD:
            raise PicofairError(f"a command to a board may be at most {link.MAX_TO_BOARD} bytes")
        self._send(line)

    def _hang_up(self) -> None:
        """Forget the conversation. The next `_receive` begins a new one."""
        self._lines = Lines()
        self._ticket: int | None = None
        self._pieces = b""
        self._connected = self._informed = False
        self._called_at = self._heard_at = float("-inf")

    def _receive(self, data: bytes) -> None:
        now = self._now()
        for kind, body in self._lines.feed(data):
            if kind in (link.HELLO, link.WAKE):  # our own words, echoed by the REPL
                self._give_up(_NOT_RUNNING)
            elif not body[:1].isupper():  # no ticket
                continue
            elif kind == link.GREETING and body[1:] != _VERSION:
                self._give_up(_mismatch(body[1:]))
            elif kind == link.GREETING or self._ticket is not None:
                self._heard_at = now
                self._hear(kind, body[0], body[1:])
        if self._connected and now - self._heard_at > _GONE_SECONDS:
            self._connected = False
        if now - max(self._heard_at, self._called_at) > _WAKE_SECONDS:
            self._call(link.WAKE if self._informed else link.HELLO)

    def _give_up(self, notice: str) -> None:
        self.notice = notice
        self._ticket = None
        self._connected = self._informed = False

    def _call(self, kind: int) -> None:
        self._called_at = self._now()
        self._send(seal(kind, _VERSION))

    def _hear(self, kind: int, ticket: int, body: bytes) -> None:
        before, self._ticket = self._ticket, ticket
        if before is None or (ticket - before) % link.TICKETS != 1:
            self._pieces = b""
            self._notify(["lost"])
            if before is not None:
                self._informed = False
                self._call(link.HELLO)
        if kind == link.PICTURE:
            self._see(body)
        elif kind == link.PIECE:
            self._pieces = (self._pieces + body)[:_MOST_MESSAGE]
        elif kind == link.MESSAGE:
            text, self._pieces = self._pieces + body, b""
            self._read(text)
        self._send(seal(link.NEXT, bytes([ticket])))

    def _see(self, body: bytes) -> None:
        pairs = [_PAIRS[it] for it in body[8:] if it in _PAIRS]
        is_whole = len(pairs) == len(body) - 8 == _PAIRS_BY_WIDTH.get(body[6:8])
        if not is_whole or body[:6].strip(b"0123456789abcdef"):
            return
        frame, width, pixels = int(body[:6], 16), int(body[6:8], 16), b"".join(pairs)
        self._colours = width, len(pixels) // width, pixels
        self._pictures += 1
        self._connected = self._informed
        self.notice = None
        self._notify(["picture", frame, pixels])

    def _read(self, text: bytes) -> None:
        """Take in a message. One that we don't know is skipped: it may be from a later release."""
        try:
            message = json.loads(text)
            name, values = message[0], message[1:]
            kinds = _SHAPES[name]
            if len(values) != len(kinds):
                raise ValueError
            if not all(isinstance(it, kind) for it, kind in zip(values, kinds)):
                return
        except (ValueError, TypeError, LookupError, RuntimeError):  # the last, if it is too deep
            if text.startswith(b'["state", {'):  # or the last one would pass for the game's now
                self._reported["state"] = _NO_GAME | self._playing | {"state": _UNREADABLE}
            return
        if name == "start":
            self._playing = {"game": values[0], "demo": values[4]}
        elif name == "finish":
            self._playing["result"] = values[1]
        if name == "settings":
            if not panels.is_kind(values[0].get("panel")):
                return
            if not self._informed:
                self._let_go()
            self._informed = True
            values[0] = dict(settings.DEFAULTS) | values[0]  # and so in the usual order
        if name == "state":
            values[0] |= {key: it for key, it in _NO_GAME.items() if key not in values[0]}
        if name in self._reported:
            self._reported[name] = values[0]
        if name in ("answer", "refused"):
            self._replies = self._replies[-20:] + [message + [self._pictures]]
        elif name not in ("settings", "scores", "state"):
            self._notify(message)

    def _let_go(self) -> None:
        """After a short break, the board may still hold a button whose release it never heard."""
        for button in BUTTONS:
            if button not in self._held:
                self._command("release", button)

    def _notify(self, event: list[Any]) -> None:
        if self.listener:
            self.listener(event)


def _mismatch(version: bytes) -> str:
    if version.isdigit() and int(version) > link.VERSION:
        return "the board has a newer Picofair; upgrade this one, or run `picofair flash`"
    return "the board has an older Picofair; run `picofair flash`"

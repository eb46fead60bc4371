"""The desktop's end of the link, apart from how its bytes travel."""

from __future__ import annotations

import json

from picofair import OFF, link, panels, settings
from picofair.game import BUTTONS
from picofair_portable.errors import PicofairError
from picofair_portable.link.wire import Lines, json_string, seal
from picofair_portable.messages import message, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.link.types import Reply
    from picofair_portable.types import Message

_WAKE_SECONDS = 0.6  # after two missed heartbeats, and before the board gives us up
_GONE_SECONDS = 3
_MOST_MESSAGE = 64 * 1024
_VERSION = str(link.VERSION).encode()
_NOT_RUNNING = message("the console is not running; replug the board, or run `picofair flash`")
_PAIRS_BY_WIDTH = {b"08": 32, b"10": 128, b"20": 128}
_NO_GAME = {"game": None, "demo": False, "result": None}
_UNREADABLE = message("too big to show, or not just numbers, text and lists")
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
    "type": (int, str),
    "knob": (int, int),
    "turn": (int, int),
    "finish": (int, str),
    "print": (str,),
    "answer": (str, object),
    "refused": ((str, type(None)), str),
}


class LinkEnd:
    """Keeps up with a board's picture, state and replies.

    A subclass sends bytes and gives the time, and calls `_receive` often, even with no bytes.
    """

    listener: Callable[[list[Any]], None] | None = None
    notice: str | None = None

    def __init__(self) -> None:
        self._reported: dict[str, Any] = {"settings": dict(settings.DEFAULTS), "scores": {}}
        self._reported |= {"state": _NO_GAME, "error": None}
        self._colours = 32, 8, bytes(256)  # width, height and pixels
        self._replies: list[Reply] = []
        self._held: set[str] = set()
        self._pictures = self._picture_frame = 0
        self._playing: dict[str, Any] = {}  # what events have said of the game
        self._hang_up()

    def _send(self, data: bytes) -> None:
        raise NotImplementedError

    def _now(self) -> float:
        raise NotImplementedError

    def _lit_picture(self) -> tuple[int, int, bytes]:
        """Return the last picture, in the colours that the board's panel has."""
        width, height, pixels = self._colours
        if light := panels.chip(self._reported["settings"]["panel"]).light:
            pixels = bytes([light if colour else OFF for colour in pixels])
        return width, height, pixels

    def _set_button(self, button: str, down: bool) -> None:
        (self._held.add if down else self._held.discard)(button)
        self._command("press" if down else "release", button)

    def _command(self, *command: object) -> None:
        parts = [json_string(part) if type(part) is str else json.dumps(part) for part in command]
        line = seal(link.COMMAND, ("[" + ", ".join(parts) + "]").replace("#", "\\u0023").encode())
        if len(line) > link.MAX_TO_BOARD:
            raise PicofairError(f"a command to a board may be at most {link.MAX_TO_BOARD} bytes")
        self._send(line)

    def _reply_to(self, verb: str) -> Reply | None:
        """Return a command's reply, once a later picture shows that the state is fresh too."""
        for reply in self._replies:
            if reply["verb"] in (verb, None) and reply["pictures"] < self._pictures:
                return reply
        return None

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
                self._read_line(kind, body[0], body[1:])
        if self._connected and now - self._heard_at > _GONE_SECONDS:
            self._connected = False
        if now - max(self._heard_at, self._called_at) > _WAKE_SECONDS:
            self._call(link.WAKE if self._informed else link.HELLO)

    def _give_up(self, notice: Message) -> None:
        self.notice = show(notice)
        self._ticket = None
        self._connected = self._informed = False

    def _call(self, kind: int) -> None:
        self._called_at = self._now()
        self._send(seal(kind, _VERSION))

    def _read_line(self, kind: int, ticket: int, body: bytes) -> None:
        before, self._ticket = self._ticket, ticket
        if before is None or (ticket - before) % link.TICKETS != 1:
            self._pieces = b""
            self._notify(["lost"])
            if before is not None:
                self._informed = False
                self._call(link.HELLO)
        if kind == link.PICTURE:
            self._read_picture(body)
        elif kind == link.PIECE:
            self._pieces = (self._pieces + body)[:_MOST_MESSAGE]
        elif kind == link.MESSAGE:
            text, self._pieces = self._pieces + body, b""
            self._read_message(text)
        self._send(seal(link.NEXT, bytes([ticket])))

    def _read_picture(self, body: bytes) -> None:
        pairs = [_PAIRS[byte] for byte in body[8:] if byte in _PAIRS]
        is_whole = len(pairs) == len(body) - 8 == _PAIRS_BY_WIDTH.get(body[6:8])
        if not is_whole or body[:6].strip(b"0123456789abcdef"):
            return
        frame, width, pixels = int(body[:6], 16), int(body[6:8], 16), b"".join(pairs)
        self._colours = width, len(pixels) // width, pixels
        self._pictures, self._picture_frame = self._pictures + 1, frame
        self._connected = self._informed
        self.notice = None
        self._notify(["picture", frame, pixels])

    def _read_message(self, text: bytes) -> None:
        """Take in a message. One that we don't know is skipped: it may be from a later release."""
        try:
            event = json.loads(text)
            name, values = event[0], event[1:]
            kinds = _SHAPES[name]
            if len(values) != len(kinds):
                raise ValueError
            if not all(isinstance(value, kind) for value, kind in zip(values, kinds)):
                return
        except (ValueError, TypeError, LookupError, RuntimeError):  # the last, if it is too deep
            if text.startswith(b'["state", {'):  # or the last one would pass for the game's now
                self._reported["state"] = _NO_GAME | self._playing | {"state": show(_UNREADABLE)}
            return
        if name == "start":
            self._playing = {"game": values[0], "demo": values[4]}
            self._picture_frame = 0
        elif name == "finish":
            self._playing["result"] = values[1]
        if name == "settings":
            if not panels.is_kind(values[0].get("panel")):
                return
            if not self._informed:
                self._release_buttons()
            self._informed = True
            values[0] = dict(settings.DEFAULTS) | values[0]  # and so in the usual order
        if name == "state":
            values[0] |= {key: default for key, default in _NO_GAME.items() if key not in values[0]}
        if name in self._reported:
            self._reported[name] = values[0]
        if name in ("answer", "refused"):
            verb, value = values
            reply: Reply = {
                "verb": verb,
                "is_refusal": name == "refused",
                "value": value,
                "pictures": self._pictures,
            }
            self._replies = self._replies[-20:] + [reply]
        elif name == "print":
            self._notify([name, self._picture_frame, values[0]])  # as the emulator's have a frame
        elif name not in ("settings", "scores", "state"):
            self._notify(event)

    def _release_buttons(self) -> None:
        """Release what we do not hold: after a short break, the board may have missed a release."""
        for button in BUTTONS:
            if button not in self._held:
                self._command("release", button)

    def _notify(self, event: list[Any]) -> None:
        if self.listener:
            self.listener(event)


def _mismatch(version: bytes) -> Message:
    if version.isdigit() and int(version) > link.VERSION:
        return message("the board has a newer Picofair; upgrade this one, or run `picofair flash`")
    return message("the board has an older Picofair; run `picofair flash`")

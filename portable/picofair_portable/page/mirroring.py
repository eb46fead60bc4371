"""The page's end of a real board's USB serial: it mirrors the board, and sends it games."""

from __future__ import annotations

from picofair_portable.link.link_end import LinkEnd
from picofair_portable.page.sending import Sending
from picofair_portable.page.view import View
from picofair_portable.student.driver import for_a_board
from picofair_portable.student.naming import menu_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_WAITING = "The board is not answering. Waiting for it to come back."
_SILENT = "Picofair does not answer; replug the board, or put Picofair on it with `picofair flash`"
_CALLING_S = 3


class _Mirror(LinkEnd):
    def __init__(self, widths: dict[str, float], now: float) -> None:
        super().__init__()
        self._view = View(widths)
        self._began = self._seconds = now
        self._out = b""
        self._sending: Sending | None = None
        self._to_start: str | None = None  # the game just sent, once the board is back

    def exchange(self, now: float, data: bytes, inputs: list[list[Any]]) -> dict[str, Any]:
        self._seconds, outcome = now, None
        for given in inputs:
            getattr(self, f"_take_{given[0]}")(*given[1:])
        sending = self._sending
        if not sending:
            self._receive(data)
        elif not sending.outcome:
            self._send(sending.hear(data, now))
        if sending and sending.outcome:
            outcome, self._sending = sending.outcome, None
            self._to_start = sending.name if sending.has_arrived else None
            self._called_at = now  # let it start, or the REPL would echo our hello
        if self._connected and self._to_start:
            self._take_ask(["start", self._to_start, None, {}, False])
            self._to_start = None
        out, self._out = self._out, b""
        return {"out": out.hex(), "outcome": outcome}

    def look(self) -> dict[str, Any]:
        width, height, pixels = self._as_lit()
        seen = dict(self._told, frame=0, picture=(width, height, pixels.hex()))
        return self._view.changes(
            self._seconds, seen, notice=self._words(), absent=not self._connected
        )

    def _words(self) -> str | None:
        if self._sending or self._to_start:
            return "Sending…" if self._sending else "The board is starting again…"
        if self._connected or self.notice:
            return self.notice
        if self._pictures:
            return _WAITING
        return _SILENT if self._seconds - self._began > _CALLING_S else "Connecting…"

    def _take_switch(self, button: str, down: bool) -> None:
        if self._connected:
            self._set_button(button, down)
        elif not down:
            self._held.discard(button)

    def _take_ask(self, command: list[Any]) -> None:
        if self._connected:
            self._command(*command)

    def _take_send(self, source: dict[str, str]) -> None:
        self._hang_up()
        data = for_a_board(source["file"], source["text"]).encode()
        self._sending = Sending(menu_name(source["stem"]), data, self._seconds)

    def _take_unplugged(self) -> None:
        self._hang_up()
        if self._sending:
            self._sending.give_up("the board was unplugged")

    def _send(self, data: bytes) -> None:
        self._out += data

    def _now(self) -> float:
        return self._seconds


_mirror: _Mirror


def begin(widths: dict[str, float], now: float) -> None:
    global _mirror
    _mirror = _Mirror(widths, now)


def exchange(now: float, data: str, inputs: list[list[Any]], look: bool) -> dict[str, Any]:
    """Take the board's bytes and the user's inputs. Bytes go both ways in hex."""
    reply = _mirror.exchange(now, bytes.fromhex(data), inputs)
    return dict(reply, changes=_mirror.look() if look else None)

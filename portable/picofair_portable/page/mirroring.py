"""The page's end of a real board's USB serial: it mirrors the board, and does errands there."""

from __future__ import annotations

from picofair import kits, panels, settings, stored
from picofair.console import MENU, RESERVED
from picofair.settings import value_of
from picofair_portable.changes import checked
from picofair_portable.emulator.playback import in_hex
from picofair_portable.errors import PicofairError
from picofair_portable.installer import diagnosis, repl, survey
from picofair_portable.link.link_end import LinkEnd
from picofair_portable.page import runs
from picofair_portable.page.sending import Job, NeedsMicroPythonError
from picofair_portable.page.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.installer.repl import Task

_WAITING = "The board is not answering. Waiting for it to come back."
_SILENT = "Picofair is not running on this board. To install it, choose Your board."
_UNPLUGGED = "the board was unplugged; plug it in, and connect again"
_GONE = "The board was unplugged. Plug it in, and choose Connect again."
_CALLING_S, _ASKING_S = 3, 10
_CHOICES = {
    "panel": panels.KINDS,
    "kit": ["none"] + [kit["name"] for kit in kits.KITS],
    "sound": ["on", "off"],
    "pressed": ["low", "high"],
    "colour_order": panels.COLOUR_ORDERS,
}


class _Mirror(LinkEnd):
    """An errand is a task of the installer's kind. It has the board's bytes until it is done."""

    def __init__(self, widths: dict[str, float], now: float) -> None:
        super().__init__()
        self._view = View(widths)
        self._began = self._seconds = now
        self._out = b""
        self._events: list[list[Any]] = []
        self.listener = self._note
        self._errand: Task[Any] | None = None
        self._job: Job | None = None
        self._outcome: dict[str, Any] | None = None
        self._games: list[str] | None = None  # its own, once its menu has been seen
        self._unplugged = False

    def exchange(self, now: float, data: bytes, inputs: list[list[Any]]) -> dict[str, Any]:
        self._seconds = now
        if self._errand:
            self._advance(data)
        else:
            self._receive(data)
        for given in inputs:
            getattr(self, f"_take_{given[0]}")(*given[1:])
        state = self._reported["state"]
        if state["game"] == MENU and "items" in state:
            self._games = [it for it in state["items"] if it not in RESERVED]
        reply = {
            "out": self._out.hex(),
            "outcome": self._outcome,
            "progress": self._job and self._job.progress,
            "status": self._status(),
            "events": runs.noted(self._events),
        }
        self._out, self._outcome, self._events = b"", None, []
        return reply

    def facts(self) -> dict[str, Any]:
        values = dict(settings.EXTRAS) | self._reported["settings"]
        return {
            "settings": self._reported["settings"],
            "fields": [
                [key, stored.to_text(it), _CHOICES.get(key)] for key, it in settings.pairs(values)
            ],
            "scores": sorted(self._reported["scores"].items()),
            "games": self._games,
            "error": self._reported["error"],
        }

    def look(self) -> dict[str, Any]:
        width, height, pixels = self._lit_picture()
        seen = dict(self._reported, frame=0, picture=(width, height, pixels.hex()))
        return self._view.changes(
            self._seconds, seen, notice=self._words(), absent=not self._connected
        )

    def _note(self, event: list[Any]) -> None:
        self._events.append(in_hex(event))

    def _status(self) -> str:
        if self._connected:
            return "running"
        return "silent" if self.notice or self._seconds - self._began > _CALLING_S else "calling"

    def _words(self) -> str | None:
        if self._unplugged:
            return _GONE
        if self._job:
            return self._job.progress[0]
        if self._connected:
            return None
        if self._pictures and not self.notice:
            return _WAITING
        return _SILENT if self._status() == "silent" else "Connecting…"

    def _take_switch(self, button: str, down: bool) -> None:
        if self._connected:
            self._set_button(button, down)
        elif not down:
            self._held.discard(button)

    def _take_ask(self, command: list[Any]) -> None:
        if self._connected:
            self._command(*command)

    def _take_errand(self, name: str, given: Any) -> None:
        self._errand = getattr(self, f"_do_{name}")(given)
        self._advance(None)

    def _take_unplugged(self) -> None:
        self._unplugged = True
        self._hang_up()
        if self._errand:
            self._finish({"failure": _UNPLUGGED})

    def _advance(self, data: Any) -> None:
        assert self._errand
        try:
            keys = self._errand.send(data)
        except StopIteration as end:
            self._finish({"value": end.value})
        except NeedsMicroPythonError as error:
            self._finish({"failure": str(error), "cure": "micropython"})
        except survey.EndlessBootError as error:
            self._finish({"failure": str(error), "cure": "boot"})
        except PicofairError as error:
            self._finish({"failure": str(error)})
        else:
            self._send(keys)

    def _finish(self, outcome: dict[str, Any]) -> None:
        self._outcome = dict(outcome, notes=self._job.notes if self._job else [])
        self._errand = self._job = None

    def _do_ask(self, command: list[Any]) -> Task[Any]:
        if (yield from self._listen(lambda: self._connected, _ASKING_S)):
            self._replies.clear()
            self._command(*command)
            yield from self._listen(lambda: self._reply_to(command[0]), _ASKING_S)
            if reply := self._reply_to(command[0]):
                if reply["is_refusal"]:
                    raise PicofairError(reply["value"])
                return reply["value"]
        raise PicofairError("the board did not answer; check its cable, and try once more")

    def _do_save(self, changes: dict[str, str]) -> Task[Any]:
        wanted = checked(self._reported["settings"], changes)
        return (yield from self._do_ask(["save", {key: value_of(wanted, key) for key in changes}]))

    def _do_job(self, wanted: dict[str, Any]) -> Task[str | None]:
        """Returns the name of the game that was sent, once the console has greeted us."""
        job = self._job = Job(wanted)
        board = repl.Repl(self._now)
        self._hang_up()
        self.notice = None
        try:
            contents = yield from job.work(board)
        except PicofairError as error:
            if not isinstance(error, survey.EndlessBootError):
                self._send(repl.RESTART)  # so that what it ran before runs again
                self._called_at = self._seconds  # or the prompt would echo our hello
            raise
        yield from board.restart()
        yield from self._listen(lambda: self._connected or self.notice, repl.TIMEOUT_SECONDS)
        if not self._connected:
            raise PicofairError((yield from diagnosis.not_running(board, contents)))
        if fault := self._reported["error"]:
            job.notes.append(f"It reports: {fault}")
        if job.game:
            self._command("start", job.game, None, {}, False)
        return job.game

    def _listen(self, is_done: Callable[[], object], seconds: float) -> Task[bool]:
        deadline = self._seconds + seconds
        while not is_done() and self._seconds < deadline:
            self._receive((yield b""))
        return bool(is_done())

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


def facts() -> dict[str, Any]:
    """The board's settings, scores and games."""
    return _mirror.facts()

"""The page's end of a real board's USB serial: it mirrors the board, and runs tasks on it."""

from __future__ import annotations

from picofair import kits, panels, settings, stored
from picofair.console import MENU, RESERVED
from picofair.settings import value_of
from picofair_portable.changes import checked
from picofair_portable.emulator.playback import in_hex
from picofair_portable.errors import PicofairError
from picofair_portable.installer import diagnosis, repl, survey
from picofair_portable.link.link_end import LinkEnd
from picofair_portable.messages import message, show
from picofair_portable.page import runs
from picofair_portable.page.sending import Job, NeedsMicroPythonError
from picofair_portable.page.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.emulator.types import Event, Input, Outputs
    from picofair_portable.installer.repl import Task
    from picofair_portable.page.types import (
        BoardFacts,
        JobRequest,
        LetterWidths,
        LinkStatus,
        MirrorReply,
        Outcome,
        ViewChanges,
    )

__all__ = ["begin", "exchange", "facts"]

_CONNECTING = message("Connecting…")
_WAITING = message("The board is not answering. Waiting for it to come back.")
_SILENT = message("Picofair is not running on this board. To install it, choose Your board.")
_UNPLUGGED = message("The board was unplugged. Plug it in, and choose Connect again.")
_NO_ANSWER = message("The board did not answer. Check its cable, and try again.")
_CALLING_S, _ASKING_S = 3, 10
_CHOICES = {
    "panel": panels.KINDS,
    "kit": ["none"] + [kit["name"] for kit in kits.KITS],
    "sound": ["on", "off"],
    "pressed": ["low", "high"],
    "colour_order": panels.COLOUR_ORDERS,
}


class _Mirror(LinkEnd):
    """Follows the link. While a task is under way, the board's bytes go to that task instead."""

    def __init__(self, widths: LetterWidths, now: float) -> None:
        super().__init__()
        self._view = View(widths)
        self._began = self._seconds = now
        self._out = b""
        self._events: list[Event] = []
        self.listener = self._note
        self._task: Task[Any] | None = None
        self._job: Job | None = None
        self._outcome: Outcome | None = None
        self._games: list[str] | None = None  # its own, once its menu has been seen
        self._unplugged = False

    def exchange(
        self, now: float, data: bytes, inputs: list[Input], wants_view: bool
    ) -> MirrorReply:
        self._seconds = now
        if self._task:
            self._advance(data)
        else:
            self._receive(data)
        for name, *arguments in inputs:
            getattr(self, f"_on_{name}")(*arguments)
        state = self._reported["state"]
        if state["game"] == MENU and "items" in state:
            self._games = [item for item in state["items"] if item not in RESERVED]
        reply: MirrorReply = {
            "out": self._out.hex(),
            "outcome": self._outcome,
            "progress": self._job.progress if self._job else None,
            "status": self._status(),
            "events": runs.run_events(self._events),
            "view": self._view_changes() if wants_view else None,
        }
        self._out, self._outcome, self._events = b"", None, []
        return reply

    def facts(self) -> BoardFacts:
        values = dict(settings.EXTRAS) | self._reported["settings"]
        return {
            "settings": self._reported["settings"],
            "fields": [
                {"key": key, "text": stored.to_text(value), "choices": _CHOICES.get(key)}
                for key, value in settings.pairs(values)
            ],
            "scores": self._reported["scores"],
            "games": self._games,
            "error": self._reported["error"],
        }

    def _view_changes(self) -> ViewChanges:
        width, height, pixels = self._lit_picture()
        outputs: Outputs = {
            "picture": (width, height, pixels.hex()),
            "state": self._reported["state"],
            "settings": self._reported["settings"],
            "scores": self._reported["scores"],
            "error": self._reported["error"],
            # The link has none of these.
            "fault": None,
            "tone": 0,
            "frame": 0,
            "playback": None,
            "printed": "",
            "meter": None,
        }
        return self._view.changes(
            self._seconds, outputs, self._caption(), None, not self._connected
        )

    def _note(self, event: Event) -> None:
        self._events.append(in_hex(event))

    def _status(self) -> LinkStatus:
        if self._connected:
            return "running"
        return "silent" if self.notice or self._seconds - self._began > _CALLING_S else "calling"

    def _caption(self) -> str | None:
        if self._unplugged:
            return show(_UNPLUGGED)
        if self._job:
            return self._job.progress["text"]
        if self._connected:
            return None
        if self._pictures and not self.notice:
            return show(_WAITING)
        return show(_SILENT if self._status() == "silent" else _CONNECTING)

    def _on_switch(self, button: str, down: bool) -> None:
        if self._connected:
            self._set_button(button, down)
        elif not down:
            self._held.discard(button)

    def _on_ask(self, command: list[Any]) -> None:
        if self._connected:
            self._command(*command)

    def _on_task(self, name: str, argument: object) -> None:
        self._task = getattr(self, f"_do_{name}")(argument)
        self._advance(None)

    def _on_unplugged(self) -> None:
        self._unplugged = True
        self._hang_up()
        if self._task:
            self._finish({"failure": show(_UNPLUGGED)})

    def _advance(self, data: bytes | None) -> None:
        assert self._task
        try:
            keys = self._task.send(data)  # type: ignore[arg-type]  # None starts it
        except StopIteration as end:
            self._finish({"value": end.value})
        except NeedsMicroPythonError as error:
            self._finish({"failure": str(error), "remedy": "micropython"})
        except survey.EndlessBootError as error:
            self._finish({"failure": str(error), "remedy": "boot"})
        except PicofairError as error:
            self._finish({"failure": str(error)})
        else:
            self._send(keys)

    def _finish(self, outcome: Outcome) -> None:
        self._outcome = outcome | {"notes": self._job.notes if self._job else []}
        self._task = self._job = None

    def _do_ask(self, command: list[Any]) -> Task[Any]:
        if (yield from self._listen(lambda: self._connected, _ASKING_S)):
            self._replies.clear()
            self._command(*command)
            yield from self._listen(lambda: self._reply_to(command[0]), _ASKING_S)
            if reply := self._reply_to(command[0]):
                if reply["is_refusal"]:
                    raise PicofairError(reply["value"])
                return reply["value"]
        raise PicofairError(show(_NO_ANSWER))

    def _do_save(self, changes: dict[str, str]) -> Task[Any]:
        wanted = checked(self._reported["settings"], changes)
        return (yield from self._do_ask(["save", {key: value_of(wanted, key) for key in changes}]))

    def _do_job(self, wanted: JobRequest) -> Task[str | None]:
        """Do a job, wait for the console to start, and return the name of any game it sent."""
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
            job.notes.append(show(message("The board reports this: {fault}", fault=fault)))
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


def begin(widths: LetterWidths, now: float) -> None:
    global _mirror
    _mirror = _Mirror(widths, now)


def exchange(now: float, data: str, inputs: list[Input], wants_view: bool) -> MirrorReply:
    """Take the board's bytes, in hex, and the user's inputs, each for an `_on_` method."""
    return _mirror.exchange(now, bytes.fromhex(data), inputs, wants_view)


def facts() -> BoardFacts:
    """Return the board's settings, scores and games."""
    return _mirror.facts()

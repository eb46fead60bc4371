"""Gives a board its inputs as a recording says, and notes where the game goes otherwise."""

from __future__ import annotations

import binascii

from picofair import FPS
from picofair.console import KNOB_AT_REST, RESERVED
from picofair.games import GAMES
from picofair_portable.messages import message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from picofair.console import Console
    from picofair_portable.emulator.types import Event, PlaybackProgress, RecordedStep
    from picofair_portable.types import Message

NOT_GAMES = [name for name in RESERVED if name not in dict(GAMES)]  # these are never recorded
INPUTS = ("press", "release", "type", "turn")  # each is a step, a command and a method of Console


def knob_at_start(steps: Sequence[RecordedStep]) -> int:
    for _, kind, value in steps:
        if kind == "knob":
            return int(value or 0)
    return KNOB_AT_REST


def checksum(pixels: bytes) -> str:
    return f"{binascii.crc32(pixels):08x}"


def in_hex(event: Event) -> Event:
    """Return an event with any pixels in hex, as JSON can carry it."""
    return event[:2] + [event[2].hex()] if event[0] == "picture" else event


class Playback:
    """Plays a recording's steps. Make `hear` the board's listener, and start the game.

    The game is told that its best score is `best`, whatever the board's is.
    """

    def __init__(
        self,
        steps: Sequence[RecordedStep],
        best: int,
        console: Console,
        obey: Callable[[list[Any]], Any],
    ) -> None:
        self.result: str | None = None
        self.difference: Message | None = None  # the first one
        self.frames = 0  # played so far, up to the finish
        self.left: int | None = None  # frames of the ending still to show
        self._steps = list(reversed(steps))
        self._best, self._console, self._obey = best, console, obey
        self._knob = knob_at_start(steps)
        self._begun = False

    def progress(self) -> PlaybackProgress:
        return {
            "result": self.result,
            "difference": self.difference,
            "frames": self.frames,
            "left": self.left,
        }

    def hear(self, event: Event) -> None:
        kind = event[0]
        if self.left is not None:
            if kind == "picture":
                self.left = max(self._last_frame - event[1], 0)
        elif kind == "start" and self._begun:
            self.break_off(self.frames)
        elif kind == "start":
            self._begun, self._console.best, self._console.knob = True, self._best, self._knob
        elif kind == "finish":
            self._finish(event[1], event[2])
        elif kind == "picture" and self._begun:  # until then, it is the menu's
            self._play_steps(event[1], event[2])

    def break_off(self, frame: int) -> None:
        self.frames = frame
        self._differs(message("The game stopped at frame {frame}.", frame=frame))
        self._stop(0, 0)

    def _play_steps(self, frame: int, pixels: bytes) -> None:
        """Play the steps that are due. After any input but a release, let the board draw."""
        self.frames = frame
        self._console.can_be_left = False  # the steps say when the player left
        while self._steps and self._steps[-1][0] <= frame:
            _, kind, value = self._steps.pop()
            if kind in INPUTS:
                self._obey([kind, value])
                if kind != "release":
                    return
            elif kind == "picture" and value is not None and value != checksum(pixels):
                self._differs(message("The picture at frame {frame} is different.", frame=frame))
            elif kind == "finish":
                self._differs(
                    message(
                        "The game was not over at frame {frame} with '{words}'.",
                        frame=frame,
                        words=value or "",
                    )
                )
        if not self._steps:
            self._stop(frame, 0)

    def _finish(self, frame: int, text: str) -> None:
        self.frames, self.result = frame, text
        last, kind, value = self._steps[0] if self._steps else (0, "", "")
        if kind == "finish":
            if (frame, _visible_letters(text)) != (last, _visible_letters(str(value or ""))):
                self._differs(
                    message(
                        "The recording ended at frame {frame} with '{words}'.",
                        frame=last,
                        words=value or "",
                    )
                )
        elif last > frame:
            self._differs(message("The recording was still going at frame {frame}.", frame=last))
        # The ending lasts two seconds, and then its words roll by.
        self._stop(frame, 2 * FPS + FPS // 2 + 12 * len(text))

    def _differs(self, how: Message) -> None:
        self.difference = self.difference or how

    def _stop(self, frame: int, more: int) -> None:
        self._last_frame, self.left = frame + more, more


def _visible_letters(text: str) -> list[str]:
    """Return the letters that a panel can show. A recording does not keep their spacing."""
    return [letter for letter in text if " " < letter <= "~"]

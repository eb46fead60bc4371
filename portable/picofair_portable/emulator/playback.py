"""Presses a board's buttons as a recording says, and notes where the game goes otherwise."""

from __future__ import annotations

import binascii

from picofair import FPS
from picofair.console import RESERVED
from picofair.games import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from picofair.console import Console

NOT_GAMES = [it for it in RESERVED if it not in dict(GAMES)]  # no run of these is recorded


def checksum(pixels: bytes) -> str:
    return f"{binascii.crc32(pixels):08x}"


def in_hex(event: list[Any]) -> list[Any]:
    """As JSON can carry it."""
    return event[:2] + [event[2].hex()] if event[0] == "picture" else event


class Playback:
    """Make `hear` the board's listener, and start the game. A step is [frame, kind, value].

    The game is told that its best score is `best`, whatever the board's is.
    """

    def __init__(
        self,
        steps: Sequence[Sequence[Any]],
        best: int,
        console: Console,
        obey: Callable[[list[Any]], Any],
    ) -> None:
        self.result: str | None = None
        self.difference: str | None = None  # the first one
        self.frames = 0  # played so far, up to the finish
        self.left: int | None = None  # frames of the ending still to show
        self._steps = list(reversed(steps))
        self._best, self._console, self._obey = best, console, obey
        self._begun = False

    def progress(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in ("result", "difference", "frames", "left")}

    def hear(self, event: list[Any]) -> None:
        kind = event[0]
        if self.left is not None:
            if kind == "picture":
                self.left = max(self._last - event[1], 0)
        elif kind == "start" and self._begun:
            self.break_off(self.frames)
        elif kind == "start":
            self._begun, self._console.best = True, self._best
        elif kind == "finish":
            self._finish(event[1], event[2])
        elif kind == "picture" and self._begun:  # until then, it is the menu's
            self._take_steps(event[1], event[2])

    def break_off(self, frame: int) -> None:
        self.frames = frame
        self._differs(f"the game broke off at frame {frame}")
        self._stop(0, 0)

    def _take_steps(self, frame: int, pixels: bytes) -> None:
        """After a press, wait for the board to draw before going on."""
        self.frames = frame
        self._console.can_be_left = False  # the steps say when the player left
        while self._steps and self._steps[-1][0] <= frame:
            _, kind, value = self._steps.pop()
            if kind in ("press", "release"):
                self._obey([kind, value])
                if kind == "press":
                    return
            elif kind == "picture" and value is not None and value != checksum(pixels):
                self._differs(f"the picture at frame {frame} is another")
            elif kind == "finish":
                self._differs(f"the game was not over at frame {frame} with '{value}'")
        if not self._steps:
            self._stop(frame, 0)

    def _finish(self, frame: int, text: str) -> None:
        self.frames, self.result = frame, text
        last, kind, value = self._steps[0] if self._steps else (0, "", "")
        if kind == "finish":
            if (frame, _marks(text)) != (last, _marks(value)):
                self._differs(f"that ended at frame {last} with '{value}'")
        elif last > frame:
            self._differs(f"that was still going at frame {last}")
        # The ending lasts two seconds, and then its words roll by.
        self._stop(frame, 2 * FPS + FPS // 2 + 12 * len(text))

    def _differs(self, how: str) -> None:
        self.difference = self.difference or how

    def _stop(self, frame: int, more: int) -> None:
        self._last, self.left = frame + more, more


def _marks(text: str) -> list[str]:
    """What a panel can show of some words. A recording does not keep their spacing."""
    return [letter for letter in text if " " < letter <= "~"]

"""Keeps a game's own time, and stops one that a real board would give up on."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picofair_portable.student.script import Script

PATIENCE_S = 4  # as in the firmware's guard
TURN = "__turn__"  # what a game calls `Guard.turn`
_TURN_US = 4  # about the least that a Pico spends on a turn of a loop
# These begin a block, so no other statement can go before them on their line.
_HEADS = "@ async class def elif else except finally for if try while with".split()  # noqa: SIM905


class Stuck(SystemExit):
    """The firmware catches this kind, and a game's `except Exception` does not.

    Its argument is the lines of the `while` loops that were still going round.
    """


class Guard:
    """Loops and sleeps move a virtual clock on, so waiting costs the desktop nothing.

    `busy_ms` tells how long the computer has worked, and `advance` hears of each millisecond.
    """

    def __init__(self, busy_ms: Callable[[], float], advance: Callable[[int], None]) -> None:
        self.patience_ms = PATIENCE_S * 1000
        self._busy_ms = busy_ms
        self._advance = advance
        self.begin()

    def begin(self) -> None:
        """Call before each piece of a game's work."""
        self.stuck: Stuck | None = None
        self.spent_ms = 0
        self._us = 0  # spent, but less than the clock can show
        self._began: float | None = None
        self.turning: list[int] | None = None  # noted once half of the patience is gone

    def turn(self, line: int = 0) -> bool:
        if self.turning is not None and line not in self.turning:
            self.turning.append(line)
        self._us += _TURN_US
        if self._us >= 1000 or self.stuck:
            self.spend(0)
        return True

    def spend(self, microseconds: int) -> None:
        whole, self._us = divmod(self._us + max(microseconds, 0), 1000)
        whole = min(whole, self.patience_ms)
        self.spent_ms += whole
        self._advance(whole)
        # The computer's own clock catches a loop whose turns are slow.
        now = self._busy_ms()
        if self._began is None:
            self._began = now
        gone = max(self.spent_ms / self.patience_ms, (now - self._began) / 1000 / PATIENCE_S)
        if gone > 0.5 and self.turning is None:
            self.turning = []
        if self.stuck or gone >= 1:
            self.stuck = self.stuck or Stuck(self.turning)
            raise self.stuck


def count_turns(script: Script) -> str:
    """The same program on the same lines, but each loop calls TURN as it goes round.

    Unlike a signal or a trace function, this works on any Python, leaves debuggers alone, and
    gets out of a loop that catches every exception.
    """
    lines = list(script.lines)
    in_for = False  # a `for` is waiting for a statement that can take its call
    for it in script.statements:
        text, colon = it.text, it.colon() if it.keyword in ("while", "for") else -1
        if it.keyword == "while" and "lambda" not in it.words:
            test = text[it.indent + len("while") : colon]
            text = f"{text[: it.indent]}while {TURN}({it.line}) and ({test}){text[colon:]}"
        elif it.keyword == "for" and it.words[-1] == ":":
            in_for = True
        elif it.keyword == "for" and "lambda" not in it.words:
            text = f"{text[: colon + 1]} {TURN}();{text[colon + 1 :]}"
        elif in_for and it.keyword not in _HEADS and it.words[-1] != ":":
            text, in_for = f"{text[: it.indent]}{TURN}(); {text[it.indent :]}", False
        lines[it.line - 1 : it.last_line] = text.split("\n")
    return "\n".join(lines)

"""Keeps a game's own time, and stops one that a real board would give up on."""

import ast
import time
from collections.abc import Iterator
from contextlib import contextmanager

from picofair_desktop.emulator.circuit import Circuit

PATIENCE_S = 4  # as in the firmware's guard
TURN = "__turn__"  # what a game calls `Guard.turn`
_TURN_US = 4  # about the least that a Pico spends on a turn of a loop


class Stuck(SystemExit):
    """The firmware catches this kind, and a game's `except Exception` does not."""


class Guard:
    """Loops and sleeps move the virtual clock on, so waiting costs the desktop nothing."""

    def __init__(self, circuit: Circuit) -> None:
        self.stuck: Stuck | None = None
        self._circuit = circuit
        self._us: float = 0  # spent, but less than the clock can show
        self._since: tuple[int, float] | None = None  # by the board's clock, and by the wall's

    @contextmanager
    def watching(self) -> Iterator[None]:
        self.stuck, self._us = None, 0
        self._since = self._circuit.now, time.monotonic()
        try:
            yield
        finally:
            self._since = None

    def turn(self) -> bool:
        self._us += _TURN_US
        if self._us >= 1000 or self.stuck:
            self.spend(0)
        return True

    def spend(self, microseconds: float) -> None:
        whole, self._us = divmod(self._us + max(microseconds, 0), 1000)
        if self._since is None:
            return
        board, wall = self._since
        self._circuit.now += int(min(whole, PATIENCE_S * 1000))
        # The wall's clock catches a loop whose turns are slow, such as one that prints.
        if max((self._circuit.now - board) / 1000, time.monotonic() - wall) >= PATIENCE_S:
            self.stuck = self.stuck or Stuck()
            raise self.stuck


def count_turns(tree: ast.Module) -> None:
    """Begin each loop and function with a call of TURN.

    Unlike a signal or a trace function, this works on any system and thread, leaves debuggers
    alone, and gets out of a loop that catches every exception.
    """
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.While | ast.For | ast.FunctionDef):
            node.body.insert(0, ast.copy_location(ast.Expr(_call_at(node)), node))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _call_at(node.iter))


def _call_at(place: ast.AST) -> ast.Call:
    name = ast.copy_location(ast.Name(TURN, ast.Load()), place)
    return ast.copy_location(ast.Call(name, [], []), place)

"""What a game would take of a Pico: its memory, its time for a frame, and its nested calls."""

from __future__ import annotations

from picofair import FPS
from picofair.script import Script
from picofair_portable.messages import message, sentences, show, verbatim
from picofair_portable.meter.heap_size import bytes_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picofair_portable.meter.types import MeterReading, Need, Worst
    from picofair_portable.sandbox.sandbox import Sandbox
    from picofair_portable.source.faults import GameError
    from picofair_portable.source.source import Source
    from picofair_portable.source.tree import Node
    from picofair_portable.types import Message

# Each board's name, and the bytes that the console leaves free for a game. Only the Pico's is
# measured, on the emulated chip. A W's radio is taken to need 45 KB, which is the least that
# published figures suggest. A Pico 2 has the further 252 KB that MicroPython's linker script gives
# its heap.
BOARDS = {
    "pico": (message("a Pico"), 193_000),
    "pico-w": (message("a Pico W"), 148_000),
    "pico2": (message("a Pico 2"), 445_000),
    "pico2-w": (message("a Pico 2 W"), 400_000),
}
ANY_BOARD = "any"  # has no limit, for a game that is tried before its board is known
CONSOLE_BYTES = 48_500  # what a Pico has free at MicroPython's prompt, less its figure above
# Of a game's own calls. How many the chip allows depends on their variables, and on where the
# console called from. No game gets deeper than the first two, and few fail short of the last.
MOST_DEPTH, MOST_AT_START, SAFE_DEPTH = 33, 26, 20
# The console runs on top of a script's calls while that waits, which leaves them less room.
MOST_AT_A_WAIT, SAFE_AT_A_WAIT = 20, 15
MOST_IMPORTS = 6  # of a project's files, each imported by the one before, below its main file
FRAME_MS = 1000 / FPS
_CONSOLE_US = 1000  # of each frame
_OURS, _BUILT_IN_US = "picofair.games.", 1300  # these have no hooks, so have one cost for all
_SCRIPT_BYTES = 5000  # what running a script takes of a board, beyond what it takes here
_CALL_BYTES = 11  # of code, for each hook
_REACHED_BYTES = 5  # for each hook that has been reached
_NAME_BYTES = 3  # for each name, besides its letters
_ADDING_METHODS = ("append", "add", "extend", "insert", "update", "setdefault")


class Meter:
    """Measures one run of one game."""

    def __init__(self, sandbox: Sandbox, board: str) -> None:
        self.heap: int | None = None
        self.worst: Worst = {"heap": 0, "frame_ms": 0.0, "depth": 0}
        self._sandbox = sandbox
        self._board, self._free = (verbatim(""), 1 << 29) if board == ANY_BOARD else BOARDS[board]
        self._frames_ms = [0.0, 0.0]  # the worst of the last half second, and of this one
        self._half_second = self._frame = self._deepest_wait = 0
        self._is_built_on_ours: bool | None = None
        self._costly_lines: list[tuple[str, int]] = []
        # The names were all met before the heap was first measured.
        names = {node.text for source in sandbox.sources.values() for node in source.tree.walk()}
        self._correction = sum([len(name) + _NAME_BYTES for name in names if len(name) < 30])
        self._correction -= _CALL_BYTES * sandbox.monitor.hook_count

    def reading(self) -> MeterReading:
        """Return what the game takes now, and the most that it has taken."""
        frame_ms = max(self._frames_ms)
        return {
            "heap": self.heap,
            "free": self._free,
            "frame_ms": round(frame_ms, 1),
            "advice": [show(advice) for advice in self._advice(frame_ms)],
            "worst": self.worst.copy(),
        }

    def _advice(self, frame_ms: float) -> Iterator[Message]:
        if frame_ms > FRAME_MS:
            lines = [
                show(message("{file} line {line}", file=file, line=line))
                for file, line in self._costly_lines
            ]
            yield message(
                "Too slow: {rate} frames a second on a Pico, not {wanted}. Slowest lines: {lines}",
                rate=f"{1000 / frame_ms:.0f}",
                wanted=FPS,
                lines=", ".join(lines),
            )
        smallest, free = BOARDS["pico-w"]
        if self.worst["heap"] > free and self._free > free:
            yield message(
                "This fits {board}, but not {smallest}, which has {free} KB free",
                board=self._board,
                smallest=smallest,
                free=free // 1000,
            )
        if self.worst["depth"] > SAFE_DEPTH:
            yield message(
                "Calls nest {depth} deep, and a Pico may stop at {most}: try it with play --chip",
                depth=self.worst["depth"],
                most=SAFE_DEPTH,
            )
        elif self._deepest_wait > SAFE_AT_A_WAIT:
            yield message(
                "Calls nest {depth} deep, and a Pico may stop at {most}: try it with play --chip",
                depth=self._deepest_wait,
                most=SAFE_AT_A_WAIT,
            )
        if self._sandbox.deepest_import > MOST_IMPORTS:
            yield message(
                "Imports nest {depth} deep, and a Pico may stop at {most}: "
                "import the innermost files first, in your main one",
                depth=self._sandbox.deepest_import,
                most=MOST_IMPORTS,
            )

    def time(self, frame: int, game: object) -> None:
        """Record the time of the work that has just been done. A game's start is not a frame."""
        monitor, worst = self._sandbox.monitor, self.worst
        if monitor.trail or frame != self._frame:
            self._frame = frame
            us = monitor.spent_us() + monitor.bulk.unsure_us + _CONSOLE_US
            worst["depth"] = max(worst["depth"], monitor.deepest)
            if frame and not isinstance(game, Script):  # which may take as long as it likes
                self._record_frame(frame, (us + _BUILT_IN_US * self._draws_ours(game)) / 1000)
            monitor.trail.clear()  # or it would be counted as the game's

    def check_wait(self, depth: int) -> None:
        """Record how deep a script's calls are as it waits. Raise a fault, if too deep."""
        self._deepest_wait = max(self._deepest_wait, depth)
        if depth <= MOST_AT_A_WAIT:
            return
        monitor = self._sandbox.monitor
        source, node, _ = monitor.sites[monitor.trail[-1]]
        cause = message(
            "Calls nest {depth} deep at this wait, and a Pico allows {most} at most. "
            "Use a loop in place of a function that calls itself.",
            depth=depth,
            most=MOST_AT_A_WAIT,
        )
        raise source.fault(node.line, cause)

    def _draws_ours(self, game: object) -> bool:
        if self._is_built_on_ours is None:
            kinds = [type(game)]
            for kind in kinds:
                kinds += [base for base in kind.__bases__ if base is not object]
            self._is_built_on_ours = any([base.__module__.startswith(_OURS) for base in kinds])
        return self._is_built_on_ours

    def _record_frame(self, frame: int, ms: float) -> None:
        worst = self.worst
        if frame // (FPS // 2) != self._half_second:
            self._half_second, self._frames_ms = frame // (FPS // 2), [self._frames_ms[1], 0.0]
        if ms > self._frames_ms[1]:
            if ms > max(FRAME_MS, self._frames_ms[1] * 1.2):
                self._find_costly_lines()
            self._frames_ms[1] = ms
            worst["frame_ms"] = max(worst["frame_ms"], round(ms, 1))

    def measure_heap(self, grown: int, game: object) -> GameError | None:
        """Record how far the heap has grown since before the game. Return a fault, if too far."""
        grown -= _REACHED_BYTES * len(self._sandbox.monitor.reached)
        grown += _SCRIPT_BYTES if isinstance(game, Script) else 0
        self.heap = heap = max(grown + self._correction, 0)
        self.worst["heap"] = max(self.worst["heap"], heap)
        if heap <= self._free:
            return None
        cause = message(
            "MemoryError: this game holds {held} KB, and {board} has {free} KB free.",
            held=_kilobytes(heap),
            board=self._board,
            free=self._free // 1000,
        )
        return self._memory_fault(cause, game)

    def need(self, game: object) -> Need:
        """Return the most memory that the game has held, and where it is."""
        heap = self.worst["heap"]
        cause = message("This game holds {held} KB.", held=_kilobytes(heap))
        return {"heap": heap, "details": str(self._memory_fault(cause, game)).split("\n")[0]}

    def _memory_fault(self, cause: Message, game: object) -> GameError:
        name = self._largest_variable(game)
        source, line = self._line_that_fills(name)
        hint = message(
            "Most of it is in {name}. Keep less, or keep small numbers in a bytearray.", name=name
        )
        return source.fault(line, sentences(cause, hint if line else None))

    def _find_costly_lines(self) -> None:
        monitor = self._sandbox.monitor
        lines: dict[tuple[str, int], int] = {}
        spent = [(site, monitor.costs[site]) for site in monitor.trail]
        for site, tenths in spent + [(site, 10 * us) for site, us in monitor.bulk.us.items()]:
            source, node, _ = monitor.sites[site]
            key = source.name, node.line
            lines[key] = lines.get(key, 0) + tenths
        ranked = sorted([(-cost, key) for key, cost in lines.items()])[:3]
        self._costly_lines = [key for cost, key in ranked if cost * 10 <= ranked[0][0]]

    def _largest_variable(self, game: object) -> str:
        holders = {
            f"self.{name}": value for name, value in game.__dict__.items() if name != "_console"
        }
        for module in self._sandbox.loaded.values():
            holders.update(
                {name: value for name, value in module.__dict__.items() if name[:2] != "__"}
            )
        return max(
            [(bytes_in(value, without=game), name) for name, value in holders.items()] + [(0, "")]
        )[1]

    def _line_that_fills(self, name: str) -> tuple[Source, int | None]:
        """Return the line that is likeliest to have made this variable large."""
        sites, ranked = self._sandbox.monitor.sites, []
        for site in self._sandbox.monitor.reached:
            source, node, _ = sites[site]
            if source in self._sandbox.own and (rank := _filling_rank(node, name)):
                ranked.append((rank, site))
        if not ranked:
            return self._sandbox.own[0], None
        source, node, _ = sites[min(ranked)[1]]
        return source, node.line


def _filling_rank(statement: Node, name: str) -> int | None:
    """Return 1 if a statement builds a variable's value, 2 if it adds to it, or 3 if it sets it."""
    if statement.kind not in ("Assign", "AugAssign", "Expr"):
        return None
    first = statement.parts[0]
    target = first.parts[0] if first.kind == "Call" else first
    if name.rpartition(".")[2] not in [part.text for part in target.walk("Name", "Attribute")]:
        return None
    if statement.kind == "Assign" and target.dotted() == name:
        return 1 if statement.walk("Comp", "BinOp", "Call") else 3
    return 2 if statement.kind != "Expr" or target.text in _ADDING_METHODS else None


def _kilobytes(count: int) -> int:
    return (count + 999) // 1000

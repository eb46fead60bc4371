"""What a game would take of a Pico: its memory, its time for a frame, and its nested calls."""

from __future__ import annotations

from picofair import FPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.meter.types import MeterReading, Need, Worst
    from picofair_portable.sandbox.sandbox import Sandbox
    from picofair_portable.source.faults import GameError
    from picofair_portable.source.source import Source

# Each board's name, and the bytes that the console leaves free for a game. Only the Pico's is
# measured, on the emulated chip. A W's radio is taken to need 45 KB, which is the least that
# published figures suggest. A Pico 2 has the further 252 KB that MicroPython's linker script gives
# its heap.
BOARDS = {
    "pico": ("a Pico", 193_000),
    "pico-w": ("a Pico W", 148_000),
    "pico2": ("a Pico 2", 445_000),
    "pico2-w": ("a Pico 2 W", 400_000),
}
ANY_BOARD = "any"  # has no limit, for a game that is tried before its board is known
CONSOLE_BYTES = 48_500  # what a Pico has free at MicroPython's prompt, less its figure above
# Of a game's own calls. How many the chip allows depends on their variables, and on where the
# console called from. No game gets deeper than the first two, and few fail short of the last.
MOST_DEPTH, MOST_AT_START, SAFE_DEPTH = 33, 26, 20
MOST_IMPORTS = 6  # of a project's files, each imported by the one before, below its main file
FRAME_MS = 1000 / FPS
_CONSOLE_US = 1000  # of each frame
_OURS, _BUILT_IN_US = "picofair.games.", 1300  # these are not watched, so have one cost for all
_CALL_BYTES = 11  # of code, for each call that was placed
_REACHED_BYTES = 5  # for each that the watch has heard from
_NAME_BYTES = 3  # for each name, besides its letters
_MOST_LOOKED_AT = 20_000  # objects


class Meter:
    """For one run of one game."""

    def __init__(self, sandbox: Sandbox, board: str) -> None:
        self.heap: int | None = None
        self.worst: Worst = {"heap": 0, "frame_ms": 0.0, "depth": 0}
        self._sandbox = sandbox
        self._board, self._free = ("", 1 << 29) if board == ANY_BOARD else BOARDS[board]
        self._frames_ms = [0.0, 0.0]  # the worst of the last half second, and of this one
        self._half_second = self._frame = 0
        self._is_built_on_ours: bool | None = None
        self._costly: list[list[Any]] = []
        # The names were all met before the heap was first weighed.
        names = {it.text for source in sandbox.sources.values() for it in source.tree.walk()}
        self._unweighed = sum([len(it) + _NAME_BYTES for it in names if len(it) < 30])
        self._unweighed -= _CALL_BYTES * sandbox.monitor.hook_count

    def reading(self) -> MeterReading:
        """For the views: as things are now, what to say of that, and the `worst` so far."""
        frame_ms, advice = max(self._frames_ms), []
        if frame_ms > FRAME_MS:
            lines = ", ".join([f"{file} line {line}" for file, line in self._costly])
            rate = f"{1000 / frame_ms:.0f} frames a second on a Pico, not {FPS}"
            advice.append(f"Too slow: {rate}. Costliest: {lines}")
        board, free = BOARDS["pico-w"]
        if self.worst["heap"] > free and self._free > free:
            advice.append(
                f"This fits {self._board}, but not {board}, which has {free // 1000} KB free"
            )
        if self.worst["depth"] > SAFE_DEPTH:
            advice.append(
                f"Calls nest {self.worst['depth']} deep, and a Pico may stop at {SAFE_DEPTH}: "
                "try it with play --chip"
            )
        if (imports := self._sandbox.deepest_import) > MOST_IMPORTS:
            advice.append(
                f"Imports nest {imports} deep, and a Pico may stop at {MOST_IMPORTS}: "
                "import the innermost files first, in your main one"
            )
        return {
            "heap": self.heap,
            "free": self._free,
            "frame_ms": round(frame_ms, 1),
            "advice": advice,
            "worst": self.worst.copy(),
        }

    def time(self, frame: int, game: object) -> None:
        """Take in the piece of work that has just been done. A game's start is not a frame."""
        monitor, worst = self._sandbox.monitor, self.worst
        if monitor.trail or frame != self._frame:
            self._frame = frame
            us = monitor.spent_us() + monitor.bulk.unsure_us + _CONSOLE_US
            worst["depth"] = max(worst["depth"], monitor.deepest)
            if frame:
                self._note(frame, (us + _BUILT_IN_US * self._draws_ours(game)) / 1000)
            monitor.trail.clear()  # or it would be weighed as the game's

    def _draws_ours(self, game: object) -> bool:
        if self._is_built_on_ours is None:
            kinds = [type(game)]
            for kind in kinds:
                kinds += [it for it in kind.__bases__ if it is not object]
            self._is_built_on_ours = any([it.__module__.startswith(_OURS) for it in kinds])
        return self._is_built_on_ours

    def _note(self, frame: int, ms: float) -> None:
        worst = self.worst
        if frame // (FPS // 2) != self._half_second:
            self._half_second, self._frames_ms = frame // (FPS // 2), [self._frames_ms[1], 0.0]
        if ms > self._frames_ms[1]:
            if ms > max(FRAME_MS, self._frames_ms[1] * 1.2):
                self._blame()
            self._frames_ms[1] = ms
            worst["frame_ms"] = max(worst["frame_ms"], round(ms, 1))

    def measure_heap(self, grown: int, game: object) -> GameError | None:
        """Take in how far the heap has grown since before the game. Gives the fault, if too far."""
        grown -= _REACHED_BYTES * len(self._sandbox.monitor.reached)
        self.heap = heap = max(grown + self._unweighed, 0)
        self.worst["heap"] = max(self.worst["heap"], heap)
        if heap <= self._free:
            return None
        cause = f"MemoryError: {_holds(heap)}, and {self._board} has {self._free // 1000} KB free"
        return self._on_its_line(cause, game)

    def need(self, game: object) -> Need:
        heap = int(self.worst["heap"])
        return {"heap": heap, "details": str(self._on_its_line(_holds(heap), game)).split("\n")[0]}

    def _on_its_line(self, cause: str, game: object) -> GameError:
        name = self._largest(game)
        source, line = self._filler(name)
        cure = "keep less, or keep small numbers in a bytearray"
        return source.fault(line, f"{cause}; most of it is in {name}, so {cure}" if line else cause)

    def _blame(self) -> None:
        monitor = self._sandbox.monitor
        lines: dict[tuple[str, int], int] = {}
        spent = [(site, monitor.costs[site]) for site in monitor.trail]
        for site, tenths in spent + [(site, 10 * us) for site, us in monitor.bulk.us.items()]:
            source, node, _ = monitor.sites[site]
            key = source.name, node.line
            lines[key] = lines.get(key, 0) + tenths
        ranked = sorted([(-cost, key) for key, cost in lines.items()])[:3]
        self._costly = [list(key) for cost, key in ranked if cost * 10 <= ranked[0][0]]

    def _largest(self, game: object) -> str:
        holders = {f"self.{name}": it for name, it in game.__dict__.items() if name != "_console"}
        for module in self._sandbox.loaded.values():
            holders.update({name: it for name, it in module.__dict__.items() if name[:2] != "__"})
        return max([(_size(it, game), name) for name, it in holders.items()] + [(0, "")])[1]

    def _filler(self, name: str) -> tuple[Source, int | None]:
        """The line that adds to this, or else the one that set it."""
        monitor, last = self._sandbox.monitor, name.rpartition(".")[2]
        found = []
        for site in sorted(monitor.reached):
            source, node, _ = monitor.sites[site]
            if node.kind in ("Assign", "AugAssign", "Expr") and source in self._sandbox.own:
                target = node.parts[0].parts[0] if node.parts[0].kind == "Call" else node.parts[0]
                names = [it.text for it in target.walk("Name", "Attribute")]
                grows = node.kind != "Expr" or target.text in (
                    "append",
                    "add",
                    "extend",
                    "insert",
                    "update",
                    "setdefault",
                )
                if last in names and grows:
                    is_plain = node.kind == "Assign" and target.dotted() == name
                    is_made_here = bool(node.walk("Comp", "BinOp", "Call"))
                    rank = 0 if is_plain and is_made_here else 1 if not is_plain else 2
                    found.append((rank, site))
        if not found:
            return self._sandbox.own[0], None
        source, node, _ = monitor.sites[min(found)[1]]
        return source, node.line


def _holds(heap: int) -> str:
    return f"this game holds {-(-heap // 1000)} KB"


def _size(value: object, game: object) -> int:
    """Roughly: enough to tell which of a game's things is the largest."""
    waiting: list[Any] = [value]
    size, seen = 0, {id(game)}
    while waiting and len(seen) < _MOST_LOOKED_AT:
        it = waiting.pop()
        if (
            isinstance(it, (int, type))
            or id(it) in seen
            or type(it).__name__ in ("module", "Console")
        ):
            continue
        seen.add(id(it))
        size += 16
        if isinstance(it, (list, tuple, set, dict)):
            size += 4 * len(it)
            waiting += [part for part in it if not isinstance(part, int)]
            waiting += it.values() if isinstance(it, dict) else ()
        elif hasattr(it, "__dict__") and not callable(it):
            waiting += it.__dict__.values()
        elif type(it).__name__ in ("str", "bytes", "bytearray", "array"):
            size += len(it)
    return size + 16 * len(waiting)

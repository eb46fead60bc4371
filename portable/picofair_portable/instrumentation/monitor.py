"""Receives the calls that `hooks.py` adds to a student's files.

From those alone it knows which statements ran, how long a Pico would have taken, how deep the calls
went, and when a board would have given up. No clock is read, so a busy computer changes nothing.
"""

from __future__ import annotations

from picofair_portable.instrumentation import hooks
from picofair_portable.meter.builtin_costs import Bulk, uses
from picofair_portable.meter.costs import costs
from picofair_portable.meter.type_inference import Flow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.source.source import Source
    from picofair_portable.source.tree import Node

TIME_LIMIT_S = 4  # as in the firmware's guard
_DOUBT = 1.5  # an estimate may be too long by this much
_TURN_US = 4  # what a turn of a loop adds to the game's clock, so that waiting on that ends
_TENTHS = 10  # of a microsecond: costs are whole numbers, which take no heap
_UNLIMITED = 1 << 29
_LONGEST_TRAIL = 4000
_MOST_UNCHECKED_US = 100_000


class Stuck(SystemExit):
    """The firmware catches this kind, and a game's `except Exception` does not."""


class TooDeep(SystemExit):
    """Its argument is the most calls that may be under way."""


class Monitor:
    """`depth` is the interpreter's, and `advance` moves the game's clock on by some ms."""

    def __init__(self, depth: Callable[[], int], advance: Callable[[int], None]) -> None:
        self.time_limit_ms = TIME_LIMIT_S * 1000
        self.most_depth = self.most_at_start = _UNLIMITED
        self.hook_count = 0  # calls
        self.may_suspend = False  # a call may outlast a piece of work, as in a script
        self.sites: list[tuple[Source, Node, str]] = []  # the last is which call it has
        self.costs: dict[int, int] = {}
        self.names: dict[int, list[str]] = {}  # the variables that each call of SEEN is given
        self.reached: set[int] = set()
        self.trail: list[int] = []  # the latest sites of this piece of work, in order
        self.flow, self.bulk = Flow([]), Bulk(self.trail, self.charge)
        self.calls: dict[str, Any] = {
            hooks.STEP: self.trail.append,  # far quicker than any function of ours
            hooks.TURN: self._turn,
            hooks.NEST: self._nest,
            hooks.SIZE: self.bulk.calls,
        }
        self.overdue: list[bool] = []  # it has an item once a script should pause
        self._depth, self._advance = depth, advance
        self._first_floor = _UNLIMITED  # the depth outside the student's code, if that is known
        self._outermost = 0  # the site of the call that the console made
        self.begin()

    def instrument(self, source: Source, dicts: bool = False, variables: bool = False) -> str:
        """Return the text to run in this file's place."""
        running, entering = costs(source.tree, self.flow)
        self.bulk.functions = self.flow.functions

        def site(call: str, node: Node) -> int:
            book = running if call == hooks.STEP or node.kind == "While" else entering
            self.costs[len(self.sites)] = max(round(book.get(node, 0) * _TENTHS), 1)
            self.sites.append((source, node, call))
            return len(self.sites) - 1

        sized, before = uses(source.tree, self.flow), len(self.sites)
        names = self.names if variables else None
        text = hooks.instrument(source, site, sized, dicts, names, self.may_suspend)
        self.hook_count += len(self.sites) - before + len(sized)
        return text

    def begin(self) -> None:
        """Call before each piece of the student's work."""
        self.stopped: BaseException | None = None  # and it stays so, whatever they catch
        self.clock_ms = self.slept_us = self.deepest = self._us = self._work = self._counted = 0
        self.reads_the_clock = False  # since the limits were last checked
        self._charged_us = 0  # since these last made it check them
        self._read_at_ms: float | None = None  # the work that was done by the clock's last reading
        self.turning: set[int] = set()  # the sites met once half of the time limit had gone
        self._floor, self._pause_at_us = self._first_floor, _UNLIMITED
        self.trail.clear()
        self.bulk.clear()

    def count_depth(self, depth: Callable[[], int]) -> None:
        """Go by this count of the student's own calls, and not by the interpreter's stack."""
        self._depth, self._first_floor = depth, 1

    def pause_after(self, microseconds: int) -> int:
        """Become `overdue` after so much more work. Returns what has been spent so far."""
        spent = self.spent_us()
        self._pause_at_us, self._us = spent + microseconds, 0
        self.overdue.clear()
        return spent

    def ask_to_pause(self) -> None:
        self.overdue[:] = [True]

    def spent_us(self) -> int:
        """Return what a Pico would have taken since `begin`. This also updates `reached`."""
        new = self.trail[self._counted :]
        self._work += sum(map(self.costs.get, new))  # type: ignore[arg-type]
        self.reached.update(new)
        self._counted = len(self.trail)
        return self._work // _TENTHS + self.slept_us

    def charge(self, microseconds: int) -> None:
        """Count work that no site's cost allows for."""
        self._work += microseconds * _TENTHS
        self._charged_us += microseconds
        if self._charged_us >= _MOST_UNCHECKED_US:
            if self.reads_the_clock or self._read_at_ms is not None:  # so that waiting on it ends
                self._us += self._charged_us
            self._charged_us = 0
            self._check_limits()

    def sleep(self, microseconds: int) -> None:
        microseconds = min(max(microseconds, 0), self.time_limit_ms * 1000)
        self.slept_us += microseconds
        self._us += microseconds
        self._check_limits()

    def _turn(self, site: int) -> None:
        self.trail.append(site)
        self._us += _TURN_US
        if self._us >= 1000 or self.stopped:
            self._check_limits()

    def _nest(self, site: int) -> None:
        trail, depth = self.trail, self._depth()
        trail.append(site)
        if depth < self._floor and self._first_floor == _UNLIMITED:
            self._floor, self._outermost = depth, site
        if depth - self._floor >= self.deepest:
            self.deepest = depth - self._floor + 1
            is_starting = (
                self._floor != self._first_floor and self.sites[self._outermost][1].text == "start"
            )
            if self.deepest > (most := self.most_at_start if is_starting else self.most_depth):
                raise TooDeep(most)
        if len(trail) > 2 * _LONGEST_TRAIL or self.stopped:
            self._check_limits()

    def _check_limits(self) -> None:
        whole, self._us = divmod(self._us, 1000)
        self.clock_ms += whole
        self._advance(whole)
        new = self._counted
        work_ms = (self.spent_us() - self.slept_us) / 1000 / _DOUBT
        # Each turn leaves garbage here, so one that costs next to nothing still counts for some.
        gone = max(self.slept_us / 1000 + work_ms, self.clock_ms / _DOUBT)
        if self.reads_the_clock:
            self.reads_the_clock, self._read_at_ms = False, work_ms
        if self._read_at_ms is not None:  # until then it may have waited, as long on any chip
            gone = max(self.clock_ms, work_ms / 10, work_ms - self._read_at_ms)
        if self._work // _TENTHS >= self._pause_at_us:
            self.ask_to_pause()
        if gone > self.time_limit_ms / 2:
            self.turning.update(self.trail[new:])
        if len(self.trail) > 2 * _LONGEST_TRAIL:
            del self.trail[:-_LONGEST_TRAIL]
            self._counted = _LONGEST_TRAIL
        if self.stopped or gone >= self.time_limit_ms:
            self.stopped = self.stopped or Stuck()
            raise self.stopped

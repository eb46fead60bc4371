"""What stand-in modules are made of, on either interpreter."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

TICKS = 1 << 30  # the counters wrap here
_LAST, _HALF = TICKS - 1, TICKS // 2  # unlike TICKS, these are small enough to take no heap


class Module:
    """A stand-in for a module that has these names."""

    def __init__(self, names: dict[str, Any]) -> None:
        for name, value in names.items():
            if not name.startswith("__"):
                setattr(self, name, value)


def ticks(now: Callable[[], int]) -> dict[str, Any]:
    """Return `time`'s counter functions, for a clock that gives milliseconds."""

    def microseconds() -> int:
        return now() * 1000 & _LAST

    def difference(end: int, start: int) -> int:
        ahead = end - start & _LAST
        return ahead if ahead < _HALF else ahead - _LAST - 1

    return {
        "ticks_ms": lambda: now() & _LAST,
        "ticks_us": microseconds,
        "ticks_cpu": microseconds,
        "ticks_add": lambda ticks, delta: ticks + delta & _LAST,
        "ticks_diff": difference,
    }

"""The `time` module as a script sees it: the real one, but with sleeps that run the console."""

import sys as _sys
import time as _time
from time import *  # noqa: F403

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def install(sleep: "Callable[[float], None]") -> None:
    def sleep_ms(ms: int) -> None:
        range(ms)  # refuses a fraction, as the real one does
        sleep(ms / 1000)

    def sleep_us(us: int) -> None:
        range(us)
        sleep(us / 1_000_000)

    globals().update(sleep=sleep, sleep_ms=sleep_ms, sleep_us=sleep_us)
    _sys.modules["time"] = _sys.modules["utime"] = _sys.modules[__name__]


def remove() -> None:
    _sys.modules["time"] = _time
    _sys.modules.pop("utime", None)

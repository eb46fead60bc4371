"""The modules that a student's file may import, and what it finds in them."""

from __future__ import annotations

import io

from picofair_portable.interpreter.pico_modules import (
    LEFT_OUT,
    ONLY_ON_A_BOARD,
    not_emulated,
    plain_name,
)
from picofair_portable.interpreter.stand_ins import Module, ticks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.instrumentation.monitor import Monitor
    from picofair_portable.interpreter.python import Python

_POWER_ON = 1_609_459_200  # a Pico's calendar starts with 2021
_MOST_PRINTED = 20_000  # letters that are kept until they are read
_PRINT = print  # the interpreter's own, before anything replaces it
_A_LINE = 80  # letters, which the cost of any print allows for


class Printed(io.IOBase):
    """Where a student's prints go. A flood keeps only its end."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._size = 0
        self.redirect: Callable[[Any], int] | None = None  # takes every write, if it is set

    def write(self, data: Any) -> int:
        if self.redirect:
            return self.redirect(data)
        self._pieces.append(data if isinstance(data, str) else str(data, "utf-8"))
        self._size += len(data)
        if self._size > 2 * _MOST_PRINTED:
            self._pieces, self._size = [self.take()], _MOST_PRINTED
        return len(data)

    def take(self) -> str:
        """What has been printed since the last call."""
        text = "".join(self._pieces)
        self._pieces, self._size = [], 0
        return text[-_MOST_PRINTED:]


class Modules:
    """The interpreter's own modules, but with a clock that reads `now()`, and no keyboard."""

    def __init__(
        self, python: Python, monitor: Monitor, now: Callable[[], int], printed: Printed
    ) -> None:
        self.now = now
        self.picofair: Any = None  # what stands for that package, if anything does
        self.emulated: dict[str, Callable[[], dict[str, Any]]] = {}  # gives each one's contents
        self._python, self._monitor, self._printed = python, monitor, printed
        self._loaded: dict[str, Any] = {}
        self.builtins = {"input": _no_keyboard, "print": self._print}

    def load(self, name: str, *how: Any) -> Any:
        if name.partition(".")[0] == "picofair":
            module = self._python.load(name, *how)
            return self.picofair if self.picofair and module.__name__ == "picofair" else module
        plain = plain_name(name)
        if plain is None:
            raise ImportError(f"the board has no module {name}")
        if plain not in self._loaded:
            self._loaded[plain] = _Board(plain, self._contents(plain))
        return self._loaded[plain]

    def unload(self, name: str) -> None:
        self._loaded.pop(name, None)

    def _contents(self, name: str) -> dict[str, Any]:
        if name in self.emulated:
            return self.emulated[name]()
        if name in ONLY_ON_A_BOARD:
            return {}
        names = self._python.contents(name)
        if name == "builtins":
            names.update(self.builtins)
        elif name == "micropython" and self.emulated:  # a handler here may always allocate
            names["alloc_emergency_exception_buf"] = _whole
        elif name == "os":
            bits = self.load("random").getrandbits
            names["urandom"] = lambda count: bytes(bits(8) for _ in range(count))
        elif name == "sys":
            names.update(stdout=self._printed, stderr=self._printed, modules={}, path=[])
            names["print_exception"] = self._print_exception
            names.pop("stdin", None)
        elif name == "time":
            names.update(self._time(names["gmtime"]))
        return names

    def _time(self, calendar: Callable[[int], Any]) -> dict[str, Any]:
        spend = self._monitor.sleep

        def now() -> int:
            self._monitor.reads_the_clock = True
            return self.now()

        def date(seconds: int | None = None) -> Any:
            return calendar(_POWER_ON + now() // 1000 if seconds is None else seconds)[:8]

        return dict(
            ticks(now),
            sleep=lambda seconds: spend(int(seconds * 1_000_000)),
            sleep_ms=lambda ms: spend(_whole(ms) * 1000),
            sleep_us=lambda us: spend(_whole(us)),
            time=lambda: _POWER_ON + now() // 1000,
            time_ns=lambda: (_POWER_ON * 1000 + now()) * 1_000_000,
            gmtime=date,
            localtime=date,
        )

    def _print(self, *values: object, sep: str = " ", end: str = "\n", file: Any = None) -> None:
        instead = "builtins" in self._loaded and self._loaded["builtins"].print
        if file is None and instead and instead is not self.builtins["print"]:
            instead(*values, sep=sep, end=end)  # as on a Pico, where that can be replaced
            return
        buffer = io.StringIO()
        _PRINT(*values, sep=sep, end=end, file=buffer)
        text = buffer.getvalue()
        if len(text) > _A_LINE:  # a microsecond a letter, or a flood would outlast every clock
            self._monitor.charge(len(text) - _A_LINE)
        (file or self._printed).write(text)

    def _print_exception(self, error: BaseException, file: Any = None) -> None:
        (file or self._printed).write(self._python.traceback(error))


class _Board(Module):
    def __init__(self, name: str, names: dict[str, Any]) -> None:
        super().__init__(names)
        self.__name__ = name
        self.__all__ = [key for key in names if key[0] != "_"]

    def __getattr__(self, name: str) -> Any:
        module = self.__name__
        is_absent = module in ONLY_ON_A_BOARD and not self.__all__
        if name[:1] != "_" and (is_absent or f"{module}.{name}" in LEFT_OUT):
            raise not_emulated(f"{module}.{name}")
        raise AttributeError(f"module '{module}' has no attribute '{name}'")


def _whole(number: int) -> int:
    """Refuse a fraction, in the interpreter's own words."""
    range(number)
    return number


def _no_keyboard(*_prompt: object) -> str:
    raise EOFError("a board has no keyboard for input()")

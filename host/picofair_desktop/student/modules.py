"""The built-ins and modules that a game finds on the desktop: a Pico's names, and no others."""

import builtins
import calendar
import collections
import importlib
import os
import random
import sys
import time
import traceback
from collections.abc import Iterable
from functools import partial
from types import ModuleType
from typing import IO, Any

from picofair_desktop.emulator.circuit import Circuit
from picofair_desktop.emulator.runtime import Flash, dumps, standard_modules
from picofair_desktop.student import pico
from picofair_desktop.student.guard import TURN, Guard

_POWER_ON = calendar.timegm((2021, 1, 1, 0, 0, 0))  # where a Pico's calendar starts
_WAIT_FOR_TYPING = ("help", "input", "stdin")


class Modules:
    """For one run of one game."""

    def __init__(self, circuit: Circuit, flash: Flash, guard: Guard, seed: int | None) -> None:
        dice = random.Random(seed)
        opener = partial(_open, flash)
        # These modules reach outside the game, so they get nothing of the desktop's own.
        self._replaced: dict[str, dict[str, Any]] = {
            "gc": dict.fromkeys(("collect", "disable", "enable"), lambda: None),
            "micropython": dict.fromkeys(("const", "native", "viper"), lambda it: it),
            "os": _os(flash),
            "random": {name: getattr(dice, name) for name in pico.NAMES["random"]},
            "time": vars(standard_modules(circuit, flash)["time"]) | _time(circuit, guard),
        }
        self._changed: dict[str, dict[str, Any]] = {
            "builtins": {"open": opener},
            "collections": {"deque": deque},
            "io": {"open": opener},
            "json": {"dumps": dumps},
            "sys": {"argv": [], "modules": {}, "path": [], "print_exception": _print_exception},
        }
        self._loaded: dict[str, ModuleType] = {}
        self.builtins = self._contents("builtins") | {
            "__build_class__": builtins.__build_class__,
            "__import__": self._import,
            "const": lambda it: it,  # MicroPython's compiler knows it without an import
            TURN: guard.turn,
        }

    def _import(self, name: str, *how: Any) -> ModuleType:
        if name.partition(".")[0] == "picofair":
            return __import__(name, *how)
        name = pico.OLD_SPELLINGS.get(name, name)
        if name not in pico.MODULES:
            raise ImportError(f"the board has no module {name}")
        if name not in self._loaded:
            module = self._loaded[name] = ModuleType(name)
            vars(module).update(self._contents(name), __getattr__=partial(_absent, name))
        return self._loaded[name]

    def _contents(self, module: str) -> dict[str, Any]:
        if module in self._replaced or module in pico.ONLY_ON_A_BOARD:
            return self._replaced.get(module, {})
        ours = vars(importlib.import_module(module))
        names = pico.NAMES[module].intersection(ours).difference(_WAIT_FOR_TYPING)
        return {name: ours[name] for name in names} | self._changed.get(module, {})


class deque(collections.deque[Any]):
    """MicroPython's must be told its greatest length."""

    def __init__(self, iterable: Iterable[Any], maxlen: int, flags: int = 0, /) -> None:
        super().__init__(iterable, maxlen)


def _absent(module: str, name: str) -> None:
    if not name.startswith("__") and name in pico.NAMES.get(module, [name]):
        raise ImportError(f"{module}.{name} works only on a real board, not in the emulator")
    raise AttributeError(f"the board's {module} module has no {name}")


def _time(circuit: Circuit, guard: Guard) -> dict[str, Any]:
    def now() -> int:
        return _POWER_ON + circuit.now // 1000

    def date(seconds: int | None = None) -> tuple[int, ...]:
        return time.gmtime(now() if seconds is None else seconds)[:8]

    return {
        "sleep": lambda seconds: guard.spend(seconds * 1_000_000),
        "sleep_ms": lambda ms: guard.spend(ms * 1000),
        "sleep_us": guard.spend,
        "time": now,
        "time_ns": lambda: (_POWER_ON * 1000 + circuit.now) * 1_000_000,
        "gmtime": date,
        "localtime": date,
        "mktime": calendar.timegm,
    }


def _os(flash: Flash) -> dict[str, Any]:
    return {
        "getcwd": lambda: "/",
        "listdir": lambda path="/": os.listdir(flash.real(path)),
        "mkdir": lambda path: flash.real(path).mkdir(),
        "remove": lambda path: flash.real(path).unlink(),
        "rename": flash.rename,
        "rmdir": lambda path: flash.real(path).rmdir(),
        "sep": "/",
        "stat": lambda path: tuple(flash.real(path).stat()),
        "urandom": os.urandom,
    }


def _open(flash: Flash, path: str, mode: str = "r", **_ignored: object) -> IO[Any]:
    try:
        return flash.real(path).open(mode, encoding=None if "b" in mode else "utf-8")
    except OSError as error:
        error.filename = path  # as the game knows it
        raise


def _print_exception(error: BaseException, file: IO[str] | None = None) -> None:
    traceback.print_exception(error, file=file or sys.stdout)

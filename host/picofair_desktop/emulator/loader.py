"""Loads a private copy of the firmware, whose imports find the stand-ins."""

import __future__

import builtins
import importlib.util
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from picofair_desktop.emulator.circuit import Circuit
from picofair_desktop.emulator.peripherals import machine_module, rp2_module
from picofair_desktop.emulator.runtime import Flash, standard_modules

PACKAGE = "picofair_pico"


class Firmware:
    """Nothing goes into `sys.modules`, so any number of boards can run side by side."""

    def __init__(self, circuit: Circuit, flash: Flash) -> None:
        self._modules = standard_modules(circuit, flash)
        self._modules |= {"machine": machine_module(circuit), "rp2": rp2_module(circuit)}
        self._builtins = vars(builtins) | {"__import__": self._import, "open": flash.open}

    def module(self, name: str) -> Any:
        """One of the firmware's modules, such as "device"."""
        full_name = f"{PACKAGE}.{name}"
        if full_name not in self._modules:
            module = self._modules[full_name] = ModuleType(full_name)
            vars(module)["__builtins__"] = self._builtins
            exec(_compiled(name), vars(module))
        return self._modules[full_name]

    def _import(
        self,
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Any = (),
        level: int = 0,
    ) -> Any:
        if name == PACKAGE:
            package = ModuleType(name)
            vars(package).update({part: self.module(part) for part in fromlist})
            return package
        if name.startswith(PACKAGE + "."):
            return self.module(name.removeprefix(PACKAGE + "."))
        return self._modules.get(name) or __import__(name, globals, locals, fromlist, level)


@cache
def _compiled(name: str) -> CodeType:
    spec = importlib.util.find_spec(PACKAGE)
    assert spec and spec.origin
    path = Path(spec.origin).with_name(name + ".py")
    # As on a board, annotations are not evaluated.
    code: CodeType = compile(path.read_bytes(), path, "exec", __future__.annotations.compiler_flag)
    return code

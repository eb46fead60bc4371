"""CPython as a board's interpreter: MicroPython's ways where CPython's differ or reach outside."""

import __future__

import ast
import builtins
import calendar
import importlib
import importlib.util
import json
import random
import sys
import time
import traceback
import warnings
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from picofair_desktop.interpreters import own_parser
from picofair_desktop.interpreters.board_folder import BoardFolder
from picofair_portable.interpreter.python import Python
from picofair_portable.interpreter.stand_ins import Module

PACKAGE = "picofair_pico"
_AS_ON_A_BOARD = __future__.annotations.compiler_flag  # annotations are not evaluated


class CPython(Python):
    """One board's CPython. Nothing goes into `sys.modules`, so many can run side by side."""

    def __init__(self, flash: BoardFolder) -> None:
        self._flash = flash
        self._modules: dict[str, Any] = {}
        self._builtins = vars(builtins) | {
            "open": flash.open,
            "const": _same,
            "breakpoint": _breakpoint,
        }

    def install(self, stand_ins: dict[str, Any]) -> None:
        ours = ("gc", "json", "micropython", "os", "random")
        self._modules = {name: Module(self.contents(name)) for name in ours} | stand_ins

    def firmware(self, name: str) -> Any:
        full_name = f"{PACKAGE}.{name}"
        if full_name not in self._modules:
            module = self._modules[full_name] = self.module(full_name, {"__import__": self._import})
            exec(_compiled(name), vars(module))
        return self._modules[full_name]

    def load(self, name: str, *how: Any) -> Any:
        return __import__(name, *how)

    def contents(self, module: str) -> dict[str, Any]:
        match module:
            case "gc":
                return dict.fromkeys(("collect", "disable", "enable"), _nothing)
            case "micropython":
                marks = dict.fromkeys(("const", "native", "viper"), _same)
                return marks | {"heap_lock": _nothing, "heap_unlock": _nothing}
            case "os":
                return self._flash.functions()
            case "random":
                dice = random.Random()  # of its own, as each game seeds it
                return {name: getattr(dice, name) for name in dir(dice) if name[0] != "_"}
            case "time":
                return {"gmtime": time.gmtime, "mktime": calendar.timegm}
        names = dict(vars(importlib.import_module(module)))
        names.pop("__all__", None)
        if "open" in names:
            names["open"] = self._flash.open
        return names | {"dumps": _dumps} if module == "json" else names

    def module(self, name: str, builtins: dict[str, Any]) -> Any:
        module = ModuleType(name)
        vars(module)["__builtins__"] = self._builtins | builtins
        return module

    def open(self, path: str, mode: str) -> Any:
        return self._flash.open(path, mode)

    def parse(self, text: str) -> Any:
        return own_parser.parse(text)

    def compile(self, text: str, path: str, line_numbers: list[int] | None = None) -> CodeType:
        with warnings.catch_warnings(action="ignore"):
            tree = _renumbered(ast.parse(text, path), line_numbers)
            code: CodeType = compile(tree, path, "exec", _AS_ON_A_BOARD)
        return code

    def describe_syntax_error(self, error: SyntaxError) -> tuple[int | None, str]:
        return error.lineno, error.msg

    def traceback(self, error: BaseException) -> str:
        return "".join(traceback.format_exception(error, chain=False))

    def depth(self) -> int:
        return 0  # Python's own limit serves

    def heap_in_use(self) -> int | None:
        return None

    def _import(self, name: str, *how: Any) -> Any:
        if name == PACKAGE:
            return Module({part: self.firmware(part) for part in how[2]})
        if name.startswith(PACKAGE + "."):
            return self.firmware(name.removeprefix(PACKAGE + "."))
        return self._modules.get(name) or __import__(name, *how)


@cache
def _compiled(name: str) -> CodeType:
    spec = importlib.util.find_spec(PACKAGE)
    assert spec and spec.origin
    path = Path(spec.origin).with_name(name + ".py")
    code: CodeType = compile(path.read_bytes(), path, "exec", _AS_ON_A_BOARD)
    return code


def _renumbered(tree: ast.Module, line_numbers: list[int] | None) -> ast.Module:
    for node in ast.walk(tree) if line_numbers else ():
        if isinstance(node, ast.AnnAssign):
            node.simple = 0  # as on a board, where a global may have an annotation
        if line_numbers and hasattr(node, "lineno"):
            line = line_numbers[node.lineno - 1]
            vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    return tree


def _dumps(value: object, **how: Any) -> str:
    """Return JSON for any value at all, as MicroPython does."""
    return json.dumps(value, default=repr, skipkeys=True, **how)


def _breakpoint() -> None:
    """Start pdb. Python's own `breakpoint` would look for it among the board's modules."""
    import pdb

    pdb.Pdb().set_trace(sys._getframe(1))


def _same(value: object) -> object:
    return value


def _nothing() -> None:
    pass

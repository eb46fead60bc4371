# mypy: disable-error-code="attr-defined"
"""MicroPython as a board's interpreter. It holds one board, whose flash is its own file system."""

from __future__ import annotations

import builtins as _builtins
import io
import json
import sys

from picofair_portable.interpreter.python import Python

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_import = _builtins.__import__
_BLANK = "blank"
_REPLACED = {name: getattr(_builtins, name, None) for name in ("print", "input")}


def parse(text: str) -> Any:
    """Return a text's syntax tree from Lezer, which is outside and is reached through files."""
    with open("/lib/to-parse", "w") as file:
        file.write(text)
    with open("/lib/parsed") as file:
        return json.loads(file.read())


class MicroPython(Python):
    def __init__(self) -> None:
        self._stand_ins: dict[str, Any] = {}
        self._latest: dict[str, Any] = {}  # the built-ins of the last student's module to be made
        self._line_numbers: dict[str, list[int] | None] = {}  # by path
        self._stack_use = stack_use = _import("micropython").stack_use
        # Not a closure, whose call takes more of the stack than a plain one.
        self._call_bytes = (lambda use: use())(stack_use) - stack_use()
        _builtins.__import__ = self._route  # type: ignore[assignment]

    def install(self, stand_ins: dict[str, Any]) -> None:
        self._stand_ins = stand_ins

    def firmware(self, name: str) -> Any:
        return _import(f"picofair_pico.{name}", None, None, [name])

    def load(self, name: str, *how: Any) -> Any:
        return _import(name, *how)

    def contents(self, module: str) -> dict[str, Any]:
        return dict(_import(module).__dict__)

    def module(self, name: str, builtins: dict[str, Any]) -> Any:
        _import(_BLANK)  # only an import can make a module here
        module = sys.modules.pop(_BLANK)
        module.__dict__.update(__import__=builtins["__import__"], __name__=name)
        self._latest = builtins
        self.replace_builtins(builtins)
        return module

    def replace_builtins(self, builtins: dict[str, Any]) -> None:
        for name, value in builtins.items():  # not as globals, which a program can list
            if name != "__import__":
                setattr(_builtins, name, value)

    def drop_modules(self) -> None:
        self.replace_builtins({name: _REPLACED.get(name) for name in self._latest})
        self._latest = {}

    def open(self, path: str, mode: str) -> Any:
        return open(path, mode)

    def forget(self, prefixes: tuple[str, ...]) -> None:
        for name in [module for module in sys.modules if module.startswith(prefixes)]:
            outer, _, last = name.rpartition(".")
            del sys.modules[name]
            if outer in sys.modules:
                sys.modules[outer].__dict__.pop(last, None)

    def parse(self, text: str) -> Any:
        return parse(text)

    def compile(self, text: str, path: str, line_numbers: list[int] | None = None) -> Any:
        self._line_numbers[path] = line_numbers
        for emitter in ("native", "viper"):  # only a chip has these, and the code is the same
            text = text.replace(f"@micropython.{emitter}", "#")
        return compile(text, path, "exec")

    def describe_syntax_error(self, error: SyntaxError) -> tuple[int | None, str]:
        line = self.traceback(error).rpartition('", line ')[2].split("\n")[0].split(",")[0]
        return int(line), str(error)

    def traceback(self, error: BaseException) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)
        return "\n".join([self._renumbered(row) for row in text.getvalue().split("\n")])

    def depth(self) -> int:
        return self._stack_use() // self._call_bytes  # type: ignore[no-any-return]

    def heap_in_use(self) -> int | None:
        from picofair_portable.interpreter import heap  # which only WebAssembly can import

        return heap.in_use()

    def _renumbered(self, row: str) -> str:
        start, marker, rest = row.rpartition('", line ')
        numbers = self._line_numbers.get(start.partition('File "')[2])
        if not (marker and numbers):
            return row
        line, comma, function = rest.partition(",")
        return f"{start}{marker}{numbers[int(line) - 1]}{comma}{function}"

    def _route(self, name: str, names: Any = None, *how: Any) -> Any:
        """Import for the firmware, a student or ourselves: all share one `__import__`."""
        if names and "__import__" in names:
            return names["__import__"](name, None, *how)
        if names is not None and "__name__" not in names and self._latest:
            return self._latest["__import__"](name, None, *how)
        if names and name in self._stand_ins and names["__name__"].startswith("picofair_pico"):
            return self._stand_ins[name]
        return _import(name, names, *how)

# mypy: disable-error-code="attr-defined"
"""MicroPython as a board's interpreter. It holds one board, whose flash is its own file system."""

from __future__ import annotations

import builtins
import io
import sys
import time

from picofair_portable.interpreter.python import Python

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_import = builtins.__import__


class MicroPython(Python):
    def __init__(self) -> None:
        self._stand_ins: dict[str, Any] = {}
        self._began = time.ticks_ms()
        builtins.__import__ = self._route  # type: ignore[assignment]

    def install(self, stand_ins: dict[str, Any]) -> None:
        self._stand_ins = stand_ins

    def firmware(self, name: str) -> Any:
        return _import(f"picofair_pico.{name}", None, None, [name])

    def load(self, name: str, *how: Any) -> Any:
        return _import(name, *how)

    def contents(self, module: str) -> dict[str, Any]:
        return dict(_import(module).__dict__)

    def globals(self, builtins: dict[str, Any]) -> dict[str, Any]:
        return dict(builtins)

    def compile(self, text: str, path: str) -> Any:
        for emitter in ("native", "viper"):  # only a chip has these, and the code is the same
            text = text.replace(f"@micropython.{emitter}", "#")
        return compile(text, path, "exec")

    def complaint(self, error: SyntaxError) -> tuple[int | None, str]:
        line = self.traceback(error).rpartition('", line ')[2].split("\n")[0].split(",")[0]
        return int(line), str(error)

    def traceback(self, error: BaseException) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)
        return text.getvalue()

    def busy_ms(self) -> float:
        ms: int = time.ticks_diff(time.ticks_ms(), self._began)
        return ms

    def _route(self, name: str, names: Any = None, *how: Any) -> Any:
        """There is one `__import__` for all code here, so go by who is asking."""
        if names and "__import__" in names:
            return names["__import__"](name, None, *how)
        if names and name in self._stand_ins and names["__name__"].startswith("picofair_pico"):
            return self._stand_ins[name]
        return _import(name, names, *how)

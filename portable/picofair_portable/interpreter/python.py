"""Return an empty module for a student's file, which finds these built-ins first."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Python:
    """The interpreter that a board runs on: CPython or MicroPython."""

    def install(self, stand_ins: dict[str, Any]) -> None:
        """Make the firmware's imports find these modules."""
        raise NotImplementedError

    def firmware(self, name: str) -> Any:
        """Return one of the firmware's modules, such as "device"."""
        raise NotImplementedError

    def load(self, name: str, *how: Any) -> Any:
        """Import with the interpreter's own `__import__`."""
        raise NotImplementedError

    def contents(self, module: str) -> dict[str, Any]:
        """Return the names in one of a Pico's modules, or in the nearest thing to it."""
        raise NotImplementedError

    def module(self, name: str, builtins: dict[str, Any]) -> Any:
        """An empty one for a student's file, which is to find these built-ins first."""
        raise NotImplementedError

    def replace_builtins(self, builtins: dict[str, Any]) -> None:
        """Change some built-ins of the students' modules. The debugger needs this."""
        raise NotImplementedError

    def drop_modules(self) -> None:
        """Let go of the students' modules, or their game would be measured along with the next."""

    def open(self, path: str, mode: str) -> Any:
        """Open one of the board's files."""
        raise NotImplementedError

    def forget(self, prefixes: tuple[str, ...]) -> None:
        """Let go of the modules whose names begin so, if they are the board's alone."""

    def parse(self, text: str) -> Any:
        """Return a text's raw syntax tree, or None if it is nested too deeply."""
        raise NotImplementedError

    def compile(self, text: str, path: str, line_numbers: list[int] | None = None) -> Any:
        """Compile a file. `line_numbers` are those that tracebacks should give for its lines."""
        raise NotImplementedError

    def describe_syntax_error(self, error: SyntaxError) -> tuple[int | None, str]:
        """Return the line that would not compile, and why."""
        raise NotImplementedError

    def traceback(self, error: BaseException) -> str:
        raise NotImplementedError

    def depth(self) -> int:
        """Return how many calls are under way, give or take a fixed number."""
        raise NotImplementedError

    def heap_in_use(self) -> int | None:
        """Return the bytes of the heap in use, or None if they are unlike a Pico's."""
        raise NotImplementedError

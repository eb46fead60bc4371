"""All that the emulator needs to know of the interpreter that it is running on."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Python:
    """`on_cpython` and `on_micropython` each have one."""

    def install(self, stand_ins: dict[str, Any]) -> None:
        """From now on, the firmware's imports find these modules."""
        raise NotImplementedError

    def firmware(self, name: str) -> Any:
        """One of the firmware's modules, such as "device"."""
        raise NotImplementedError

    def load(self, name: str, *how: Any) -> Any:
        """The interpreter's own `__import__`."""
        raise NotImplementedError

    def contents(self, module: str) -> dict[str, Any]:
        """What is in one of a Pico's modules, or in the nearest thing to it."""
        raise NotImplementedError

    def module(self, name: str, builtins: dict[str, Any]) -> Any:
        """An empty one for a student's file, which is to find these built-ins first."""
        raise NotImplementedError

    def replace_builtins(self, builtins: dict[str, Any]) -> None:
        """Change some of those, for the modules that have been made. The debugger needs this."""
        raise NotImplementedError

    def drop_modules(self) -> None:
        """Keep nothing of those, or their game would be weighed along with the next."""

    def open(self, path: str, mode: str) -> Any:
        """One of the board's files."""
        raise NotImplementedError

    def forget(self, prefixes: tuple[str, ...]) -> None:
        """Let go of the modules whose names begin so, if they are the board's alone."""

    def parse(self, text: str) -> Any:
        """What `student.tree.grow` takes, or None if it is nested too deeply."""
        raise NotImplementedError

    def compile(self, text: str, path: str) -> Any:
        raise NotImplementedError

    def describe_syntax_error(self, error: SyntaxError) -> tuple[int | None, str]:
        """The line that would not compile, and why."""
        raise NotImplementedError

    def traceback(self, error: BaseException) -> str:
        raise NotImplementedError

    def depth(self) -> int:
        """How many calls are under way, give or take a fixed number."""
        raise NotImplementedError

    def heap_in_use(self) -> int | None:
        """Bytes of the heap in use; None if they are unlike a Pico's."""
        raise NotImplementedError

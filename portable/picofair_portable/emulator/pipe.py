"""A script's stdin, stdout and stderr, for when it runs as a command would."""

from __future__ import annotations

import io

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from picofair_portable.emulator.types import PipeReport, Written
    from picofair_portable.instrumentation.coroutines import Steps
    from picofair_portable.sandbox.script import ScriptSandbox


class Pipe:
    """Keeps all that a script writes until it is reported, and feeds the script's input()."""

    def __init__(self) -> None:
        self._written: list[Written] = []
        self.stdout = _Output(self._written, False)
        self.stderr = _Output(self._written, True)
        self.stdin = _Input()
        self._sandbox: ScriptSandbox | None = None
        self._wants_input = False

    def attach(self, sandbox: ScriptSandbox) -> None:
        """Become the streams of a script that is about to run."""

        def input(prompt: object = "") -> Steps:
            self.stdout.write(str(prompt))
            while not (self.stdin.lines or self.stdin.is_complete):
                self._wants_input = True
                yield False
            if not (line := self.stdin.readline()):
                raise EOFError("EOF when reading a line")
            return line.rstrip("\n")

        self._sandbox = sandbox
        sandbox.builtins["input"] = sandbox.coroutines.resumable(input)
        sys = sandbox.modules.load("sys")
        sys.stdout, sys.stderr = self.stdout, self.stderr
        if self.stdin.is_complete:  # its methods cannot wait for more
            sys.stdin = self.stdin

    def feed(self, lines: list[str], is_last: bool) -> None:
        self.stdin.lines[:0] = lines[::-1]
        self.stdin.is_complete, self._wants_input = is_last, False

    def report(self) -> PipeReport:
        code = self._sandbox.exit_code if self._sandbox else None
        written, self._written[:] = self._written[:], []
        return {
            "written": written,
            "wants_input": self._wants_input,
            "exit_code": code if code is None or isinstance(code, int) else str(code),
        }


class _Output(io.IOBase):
    def __init__(self, written: list[Written], is_error: bool) -> None:
        self._written, self._is_error = written, is_error

    def write(self, data: Any) -> int:
        text = data if isinstance(data, str) else str(data, "utf-8")
        self._written.append({"text": text, "is_error": self._is_error})
        return len(data)

    def flush(self) -> None:
        """Do nothing, as the desktop flushes whatever it is given."""


class _Input:
    def __init__(self) -> None:
        self.lines: list[str] = []  # the next is last, and each has its newline
        self.is_complete = False

    def readline(self) -> str:
        return self.lines.pop() if self.lines else ""

    def readlines(self) -> list[str]:
        return list(self)

    def read(self, size: int = -1) -> str:
        text = ""
        while self.lines and len(text) < size:
            text += self.readline()
        if size < 0:
            return "".join(self.readlines())
        if text[size:]:
            self.lines.append(text[size:])
        return text[:size]

    def __iter__(self) -> Iterator[str]:
        while self.lines:
            yield self.readline()

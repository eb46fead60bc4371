"""The person at the keyboard."""

import contextlib
import queue
import re
import sys
import textwrap
import threading
from collections.abc import Callable, Mapping
from typing import TypeVar

from picofair_desktop.prompts import LONGEST_LINE
from picofair_portable.errors import PicofairError

Answer = TypeVar("Answer")

_MOST_SLIPS = 10  # in a row. Past that, it is not a person who is typing.


class User:
    """Everything goes through `say` and `listen`, so a test can stand in for the person."""

    def __init__(self) -> None:
        self._lines: queue.Queue[bytes] = queue.Queue(1)
        # A thread, as no portable call waits for a line or a button, whichever comes first.
        self._reader = threading.Thread(target=self._read_lines, daemon=True)

    def say(self, text: str) -> None:
        lines = (textwrap.fill(line, 79, break_on_hyphens=False) for line in text.split("\n"))
        print(*lines, sep="\n", flush=True)

    def listen(self, seconds: float) -> str | None:
        """The next line, or None if none comes in time. EOFError means that input has ended."""
        if self._reader.ident is None:
            self._reader.start()
        try:
            line = self._lines.get(timeout=seconds)
        except queue.Empty:
            return None
        if not line:
            raise EOFError
        return line.decode("utf-8-sig", errors="replace").strip()

    def ask(self, question: str, read: Callable[[str], Answer]) -> Answer:
        """Ask until `read` takes the answer. Its ValueError says what was wrong."""
        self.say(f"\n{question}")
        for _ in range(_MOST_SLIPS):
            while (line := self.listen(0.1)) is None:
                pass
            try:
                return read(line)
            except ValueError as slip:
                self.say(str(slip))
        raise PicofairError(f"{_MOST_SLIPS} answers in a row made no sense, so nothing was saved")

    def choose(
        self, question: str, options: Mapping[str, Answer], default: str | None = None
    ) -> Answer:
        """Offer a numbered list. The answer is a number, or words that begin just one option."""
        labels = list(options)

        def read(line: str) -> Answer:
            typed = _words(line)
            if not line and default:
                return options[default]
            numbered = [
                it for number, it in enumerate(labels, 1) if line.strip(".)") == str(number)
            ]
            whole = [it for it in labels if _words(it) == typed]
            begun = [it for it in labels if typed and _words(it)[: len(typed)] == typed]
            if len(fitting := numbered or whole or begun) != 1:
                raise ValueError(f"Type a number from 1 to {len(labels)}, then Enter.")
            return options[fitting[0]]

        rows = [
            f"{number:3}. {label}" + ("  [Enter]" if label == default else "")
            for number, label in enumerate(labels, 1)
        ]
        return self.ask("\n".join([question, *rows]), read)

    def _read_lines(self) -> None:
        # Unbuffered: Python aborts at exit if a thread is still inside sys.stdin's lock.
        with contextlib.suppress(OSError):
            if sys.stdin:
                with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keyboard:
                    while line := keyboard.readline(LONGEST_LINE):
                        self._lines.put(line)
        self._lines.put(b"")


def _words(text: str) -> list[str]:
    words = re.findall(r"\w+", text.lower())
    return [{"y": "yes", "n": "no"}.get(word, word) for word in words]

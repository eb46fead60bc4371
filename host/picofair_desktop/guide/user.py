"""The person at the keyboard."""

import contextlib
import queue
import re
import sys
import textwrap
import threading

from picofair_desktop.prompts import LONGEST_LINE
from picofair_portable.errors import PicofairError
from picofair_portable.guide.asking import GAVE_UP, MOST_TRIES
from picofair_portable.messages import show, translated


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

    def line(self) -> str:
        while (line := self.listen(0.1)) is None:
            pass
        return line

    def choose(
        self, question: str, options: list[str], details: list[str], default: int | None
    ) -> int:
        """Offer a numbered list. The answer is a number, or words that begin just one option."""
        rows = [
            f"{at + 1:3}. {f'{label:15} {detail}' if detail else label}"
            + ("  [Enter]" if at == default else "")
            for at, (label, detail) in enumerate(zip(options, details, strict=True))
        ]
        self.say("\n".join(["", question, *rows]))
        labels = list(enumerate(map(_words, options)))
        for _ in range(MOST_TRIES):
            line = self.line()
            if not line and default is not None:
                return default
            typed = _words(line)
            numbered = [at for at, _ in labels if line.strip(".)") == str(at + 1)]
            whole = [at for at, words in labels if words == typed]
            begun = [at for at, words in labels if typed and words[: len(typed)] == typed]
            if len(fitting := numbered or whole or begun) == 1:
                return fitting[0]
            self.say(translated("Type a number from 1 to {last}, then Enter.", last=len(options)))
        raise PicofairError(show(GAVE_UP))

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

"""The Node process that emulates the RP2040."""

import contextlib
import json
import os
import subprocess
import weakref
from pathlib import Path
from typing import Any

from picofair_desktop.interpreters import fetching
from picofair_portable.errors import PicofairError

_FOLDER = Path(__file__).parent / "rp2040"


class CrashError(PicofairError):
    """The chip ran something that was no program, or that is not emulated."""


class Process:
    def __init__(self) -> None:
        packages = fetching.packages(_FOLDER, "the chip")
        self._node = subprocess.Popen(
            [fetching.node(), _FOLDER / "main.js", packages],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={key: value for key, value in os.environ.items() if key != "NODE_OPTIONS"},
        )
        self.close = weakref.finalize(self, _end, self._node)

    def call(self, method: str, *arguments: object) -> tuple[Any, float, list[list[Any]]]:
        """Call pico.js. Return the result, the chip's clock in ns, and the events of this call."""
        assert self._node.stdin and self._node.stdout
        try:
            self._node.stdin.write(json.dumps([method, *arguments]).encode() + b"\n")
            self._node.stdin.flush()
            reply = json.loads(self._node.stdout.readline())
        except (OSError, ValueError):
            raise PicofairError("the emulated chip stopped, as Node gave no answer") from None
        if isinstance(reply, str):
            raise CrashError(f"the emulated chip stopped: {reply}")
        result, now_ns, events = reply
        return result, now_ns, events


def _end(node: subprocess.Popen[bytes]) -> None:
    node.kill()
    with contextlib.suppress(OSError):  # there may be a request left to flush
        node.communicate()

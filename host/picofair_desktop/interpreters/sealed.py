"""MicroPython in a Node process, as an object whose functions can be called."""

import contextlib
import json
import os
import subprocess
from pathlib import Path
from typing import Any, Self

from picofair_desktop.interpreters import fetching, library
from picofair_portable.errors import PicofairError

_HERE = Path(__file__).parent
_PACKAGE = "@micropython/micropython-webassembly-pyscript"


class HaltedError(PicofairError):
    """The interpreter is no more, and needs a `reset`. If `late`, it ran out of time."""

    def __init__(self, cause: str, late: bool = False) -> None:
        super().__init__(f"MicroPython stopped: {cause}")
        self.late = late


def package() -> Path:
    """MicroPython's npm package. It is fetched if need be, or UnavailableError is raised."""
    return fetching.packages(_HERE, "MicroPython") / _PACKAGE


class SealedPython:
    """Holds these portable `modules`. It frees memory only between calls, so keep them short."""

    def __init__(self, *modules: str) -> None:
        self._command = [fetching.node(), _HERE / "server.mjs", package()]
        self._files = library.files(*modules)
        self._node: subprocess.Popen[bytes] | None = None
        self.reset()

    def reset(self) -> None:
        """Begin again, with an interpreter that has run nothing."""
        self._node = self._node or subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={key: it for key, it in os.environ.items() if key != "NODE_OPTIONS"},
            start_new_session=True,  # Ctrl-C is for us, so that we can tidy up first
        )
        self._exchange(files=self._files)

    def call(self, function: str, *arguments: object, seconds: int = 10) -> Any:
        """Call "module.function". Arguments and result are whatever JSON can carry."""
        # MicroPython's JSON does not join escaped surrogate pairs, so emoji go as they are.
        request = json.dumps([function, *arguments], ensure_ascii=False)
        return self._exchange(request=request, seconds=seconds)

    def close(self) -> None:
        node, self._node = self._node, None
        if node:
            node.kill()
            with contextlib.suppress(OSError):  # there may be a request left to flush
                node.communicate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def _exchange(self, **message: object) -> Any:
        node = self._node
        if not (node and node.stdin and node.stdout):
            raise HaltedError("it was closed")
        try:
            node.stdin.write(json.dumps(message).encode() + b"\n")
            node.stdin.flush()
            reply = json.loads(node.stdout.readline())
        except BaseException as error:
            self.close()  # or the next call would be given this one's answer
            if isinstance(error, OSError | ValueError):
                raise HaltedError("Node gave no answer") from None
            raise
        if "halted" in reply:
            raise HaltedError(reply["halted"], reply["late"])
        return reply["value"]

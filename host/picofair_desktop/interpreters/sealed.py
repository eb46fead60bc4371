"""MicroPython in a Node process, as an object whose functions can be called."""

import base64
import contextlib
import json
import os
import subprocess
import threading
from pathlib import Path
from typing import Any, Self

from picofair_desktop.cache import cache_folder
from picofair_desktop.interpreters import fetching, library
from picofair_portable.errors import PicofairError

_HERE = Path(__file__).parent
_POLL_S = 0.25
_NOT_FOR_NODE = ("NODE_OPTIONS", "NODE_EXTRA_CA_CERTS")  # it would read all of those as it starts


class HaltedError(PicofairError):
    """What was running broke the interpreter, which needs a `reset`. If `late`, it was stopped."""

    def __init__(self, cause: str, late: bool = False) -> None:
        super().__init__(f"MicroPython stopped: {cause}")
        self.late = late


def package() -> Path:
    """Return the folder of MicroPython's npm package, which is fetched if need be."""
    return _packages() / "@micropython/micropython-webassembly-pyscript"


def _packages() -> Path:
    return fetching.packages(_HERE, "MicroPython")


class SealedPython:
    """A MicroPython that has imported these portable `modules`.

    It frees memory only between calls, so keep them short.
    Unless `with_games`, it holds none of Picofair's games, and so none of the model answers. A
    fault of the computer's is a plain PicofairError, never a HaltedError.
    """

    def __init__(self, *modules: str, with_games: bool = True) -> None:
        self._command = [fetching.node(), _HERE / "server.mjs", _packages()]
        self._modules, self._files = modules, library.files(*modules, with_games=with_games)
        self._node: subprocess.Popen[bytes] | None = None
        self._call: tuple[object, float] | None = None  # the one under way, and its seconds
        self._was_late = False
        self.reset()

    def reset(self) -> None:
        """Go back to an interpreter that has run nothing."""
        if self._node:
            self._exchange()
            return
        try:
            self._node = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env={key: value for key, value in os.environ.items() if key not in _NOT_FOR_NODE},
                start_new_session=True,  # Ctrl-C is for us, so that we can tidy up first
            )
            threading.Thread(target=self._watchdog, args=[self._node], daemon=True).start()
            self._exchange(files=self._files)
            self.call("picofair_portable.interpreter.entry.load", self._modules, seconds=60)
            self._exchange(mark=True)
        except (PicofairError, OSError, RuntimeError) as error:
            self.close()
            cause = str(error).removeprefix("MicroPython stopped: ").strip().split("\n")[-1][:200]
            raise PicofairError(
                f"MicroPython cannot start on this computer ({cause}). It needs about 10 GB of "
                f"address space, so lift any `ulimit -v`; or else delete {cache_folder()}"
            ) from None

    def call(self, function: str, *arguments: object, seconds: float = 10) -> Any:
        """Call "module.function". Arguments and result are whatever JSON can carry.

        It may work for so many `seconds`. Time that the computer spends elsewhere does not count.
        """
        # MicroPython's JSON does not join escaped surrogate pairs, so emoji go as they are.
        request = json.dumps([function, *arguments], ensure_ascii=False)
        self._call = object(), seconds
        try:
            return self._exchange(request=request)
        finally:
            self._call = None

    def image(self) -> bytes:
        """Return its memory with the modules just imported, from which another can start."""
        return base64.b64decode(self._exchange(image=True))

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
        node, self._was_late = self._node, False
        if not (node and node.stdin and node.stdout):
            raise HaltedError("it was closed")
        try:
            node.stdin.write(json.dumps(message).encode() + b"\n")
            node.stdin.flush()
            reply = json.loads(node.stdout.readline().decode(errors="replace"))
        except BaseException as error:
            self.close()  # or the next call would be given this one's answer
            if self._was_late:
                raise HaltedError("it ran out of time", late=True) from None
            if isinstance(error, OSError | ValueError):
                raise PicofairError("Node, which runs MicroPython, ended unexpectedly") from None
            raise
        if "halted" in reply:
            raise HaltedError(reply["halted"])
        return reply["value"]

    def _watchdog(self, node: subprocess.Popen[bytes]) -> None:
        """End a call that no count can stop, such as one huge sum."""
        watched, began = None, 0.0
        while not threading.Event().wait(_POLL_S) and self._node is node:
            if not (call := self._call):
                continue
            if call is not watched:
                watched, began = call, -1
                continue
            import psutil  # slow to import, and most calls are over by now

            with contextlib.suppress(psutil.Error):
                worked = sum(psutil.Process(node.pid).cpu_times()[:2])
                began = worked if began < 0 else began
                if worked - began > call[1] and self._call is call:
                    self._was_late = True
                    node.kill()

"""Lets a text game use a student's class, which runs on MicroPython, as it would our model."""

import contextlib
import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from picofair.dice import SEEDS
from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.interpreters.board_folder import BoardFolder
from picofair_desktop.interpreters.on_cpython import CPython
from picofair_desktop.interpreters.sealed import SealedPython
from picofair_portable.errors import PicofairError
from picofair_portable.sandbox import model_server
from picofair_portable.stage.game_info import broken_rule_text
from picofair_portable.stage.readout import plain


@contextlib.contextmanager
def own_model(path: str, cpython: bool) -> Iterator[Any]:
    """Yield a proxy for a student's model. Its prints, and where it breaks a rule, go to stderr."""
    arguments = GameFile(path).read(), random.randrange(SEEDS)
    differences: list[str] = []
    with contextlib.ExitStack() as stack:
        if cpython:
            flash = BoardFolder(Path(stack.enter_context(tempfile.TemporaryDirectory())))
            request: Any = model_server.ModelServer(CPython(flash), *arguments).follow
        else:
            python = stack.enter_context(SealedPython(model_server.__name__))
            python.call(f"{model_server.__name__}.serve", *arguments)
            request = partial(python.call, f"{model_server.__name__}.follow")

        def follow(path: list[str], passed: list[Any] | None) -> Any:
            reply = request(path, passed)
            sys.stderr.write(reply["printed"])
            differences[:] = reply["differences"]
            if "error" in reply:
                raise PicofairError(reply["error"])
            return reply.get("value", _Proxy(follow, path if passed is None else ["made"]))

        try:
            yield _Proxy(follow, ["model"])
        finally:
            sys.stdout.flush()
            for difference in differences:
                words = plain(broken_rule_text({"parted": difference}))
                print(f"This class parts from the rules. {words}", file=sys.stderr)


class _Proxy:
    """An object in the other interpreter."""

    def __init__(
        self, follow: Callable[[list[str], list[Any] | None], Any], path: list[str]
    ) -> None:
        self._follow, self._path = follow, path

    def __getattr__(self, name: str) -> Any:
        return self._follow([*self._path, name], None)

    def __call__(self, *arguments: object) -> Any:
        return self._follow(self._path, list(arguments))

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
from picofair_portable.stage.readout import plain


@contextlib.contextmanager
def own_model(path: str, cpython: bool) -> Iterator[Any]:
    """What the class prints goes to stderr, and so does where it first parts from the rules."""
    arguments = GameFile(path).read(), random.randrange(SEEDS)
    parted: list[str] = []
    with contextlib.ExitStack() as stack:
        if cpython:
            flash = BoardFolder(Path(stack.enter_context(tempfile.TemporaryDirectory())))
            reach: Any = model_server.Served(CPython(flash), *arguments).reach
        else:
            python = stack.enter_context(SealedPython(model_server.__name__))
            python.call(f"{model_server.__name__}.serve", *arguments)
            reach = partial(python.call, f"{model_server.__name__}.reach")

        def follow(path: list[str], given: list[Any] | None) -> Any:
            reply = reach(path, given)
            sys.stderr.write(reply["printed"])
            parted[:] = reply["parted"]
            if "error" in reply:
                raise PicofairError(reply["error"])
            return reply.get("value", _Afar(follow, path if given is None else ["made"]))

        try:
            yield _Afar(follow, ["model"])
        finally:
            sys.stdout.flush()
            for story in parted:
                print(f"This class parts from the rules. {plain(story)}", file=sys.stderr)


class _Afar:
    """An object in the other interpreter."""

    def __init__(
        self, follow: Callable[[list[str], list[Any] | None], Any], path: list[str]
    ) -> None:
        self._follow, self._path = follow, path

    def __getattr__(self, name: str) -> Any:
        return self._follow([*self._path, name], None)

    def __call__(self, *arguments: object) -> Any:
        return self._follow(self._path, list(arguments))

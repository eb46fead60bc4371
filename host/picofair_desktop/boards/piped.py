"""Runs a script as `python FILE` would, on this process's stdin, stdout and stderr."""

import codecs
import io
import sys
import time
from collections.abc import Iterator
from typing import cast

from picofair import FPS
from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.boards.student import StudentBoard
from picofair_portable.emulator.types import PipeReport
from picofair_portable.errors import PicofairError
from picofair_portable.projects.types import Project

_CHUNK_BYTES = 16 * 1024
_FAST_STEP_MS = 250


def run_script(game: GameFile, cpython: bool) -> int:
    """Run a script to its end, and return its exit status. Its error is raised."""
    project, stdin = game.read(), _read_stdin()
    is_paced = sys.stdout.isatty()
    step_ms = 1000 // FPS + 1 if is_paced else _FAST_STEP_MS
    with _Board(game, cpython=cpython, begin=False) as board:
        board.step(0, ["pipe", [], False])
        # sys.stdin cannot wait, so a script that may use it is given all of it first.
        if not sys.stdin.isatty() and any("stdin" in code for code in project["files"].values()):
            for lines, is_last in stdin:
                board.step(0, ["pipe", lines, is_last])
        board.start(game.name)
        if not (board.error or board.read("is_a_script")):
            raise PicofairError(f"{game.path} is a game: use `picofair play {game.path}`")
        due = time.monotonic()
        while True:
            report: PipeReport = board.read("pipe")
            for piece in report["written"]:
                stream = sys.stderr if piece["is_error"] else sys.stdout
                print(piece["text"], end="", file=stream, flush=True)
            if board.error:
                raise PicofairError(board.error)
            if board.state["result"] is not None:
                return _status(report["exit_code"])
            if report["wants_input"]:
                board.step(0, ["pipe", *next(stdin)])
                due = time.monotonic()
            if is_paced:
                due += step_ms / 1000
                time.sleep(max(due - time.monotonic(), 0))
            board.step(step_ms)


class _Board(StudentBoard):
    def _reload(self, projects: list[Project]) -> None:
        """Leave the script running, though its file has been saved."""


def _read_stdin() -> Iterator[tuple[list[str], bool]]:
    """Yield the whole lines that have come so far, and whether they are the last."""
    letters = codecs.getincrementaldecoder(sys.stdin.encoding)("replace")
    decoder, rest = io.IncrementalNewlineDecoder(letters, translate=True), ""
    while data := cast(io.BufferedReader, sys.stdin.buffer).read1(_CHUNK_BYTES):
        *lines, rest = (rest + decoder.decode(data)).split("\n")
        yield [f"{line}\n" for line in lines], False
    rest += decoder.decode(b"", final=True)
    yield [rest] if rest else [], True


def _status(exit_code: int | str | None) -> int:
    if isinstance(exit_code, str):
        print(exit_code, file=sys.stderr)
        return 1
    return int(exit_code or 0)

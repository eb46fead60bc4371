"""The past of the page's emulated board. rewind/past.ts restores a snapshot, and then calls these.

A `run` is as `Rerun` takes it, and a question as `Tracer` does.
"""

from __future__ import annotations

import gc

from picofair import chooser, panels
from picofair_portable.emulator import lockstep
from picofair_portable.emulator.rerun import Rerun
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.page import playing, runs
from picofair_portable.student import fields
from picofair_portable.student.source import Source
from picofair_portable.student.tracing import Tracer
from picofair_portable.student.watch import Watch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def prepare() -> None:
    """A browser is slow to run any code for the first time, so read a file of ours."""
    with open(chooser.__file__) as file:
        Watch(int, print).place(Source("", file.read(), parse), variables=True)
    gc.collect()


def play(run: dict[str, Any], first: int, last: int, wanted: dict[str, Any]) -> dict[str, Any]:
    """Play these frames, and note the `hits`: those that reach the `stops`, or change a `path`."""
    board = lockstep.borrowed()
    if run["game"] not in dict(board.console.games):
        return runs.unopened(run["game"])
    rerun, hits, prints = Rerun(board, run), [], []
    path, stops = wanted.get("path"), wanted.get("stops")
    value = path and fields.find(board.games.holds() if first else [], path)
    for frame in range(first, last + 1):
        playing.has_reached(stops)
        for piece in rerun.pieces(frame):
            piece()
        before, value = value, path and fields.find(board.games.holds(), path)
        if playing.has_reached(stops) or value != before:
            hits.append(frame)
        if text := board.look("printed"):
            prints.append((frame, text))
        if rerun.has_broken_off() or board.console.result is not None:
            break
    return {"events": runs.noted(rerun.events), "hits": hits, "prints": prints}


def ask(run: dict[str, Any], frame: int, question: dict[str, Any]) -> dict[str, Any]:
    """Play one frame, with the board as it was just before. `led` asks who drew that pixel."""
    board = lockstep.board
    console, games = board.console, board.games
    rerun, sandbox = Rerun(board, run), games.sandbox_of(run["game"])
    if not sandbox:
        for piece in rerun.pieces(frame):
            piece()
        return dict(_glimpse(True), rows=[])
    # Half way through a frame, a game's state may not make sense: the scene waits for its end.
    stage = _glimpse(True)["view"] if "at" in question else None

    def glimpse() -> dict[str, Any]:
        seen = _glimpse(not stage)
        return dict(seen, view=dict(stage or {}, **seen["view"]))

    def holds() -> list[fields.Group]:
        return fields.groups(sandbox, games.game or console.game)

    def pixel() -> list[int]:
        return [console.screen.pixels[question["led"]]]

    if not frame:  # the snapshot is from a little later, and starting afresh undoes that
        sandbox.loaded.clear()
        console.start("menu")
        games.game = None
    tracer = Tracer(sandbox, question, holds, glimpse, pixel if "led" in question else None)
    for piece in rerun.pieces(frame):
        if not tracer.is_done():
            tracer.run(piece)
    found = tracer.answer()
    if question.get("listed") and games.fault and console.error:
        found["start"] = tracer.last_step_on(games.fault.file, games.fault.line)
    return found


def _glimpse(with_stage: bool) -> dict[str, Any]:
    """The panel has not been sent these pixels, so they come straight from the screen."""
    board = lockstep.board
    screen, light = board.console.screen, panels.chip(board.console.settings["panel"]).light
    pixels = bytes([light if it and light else it & 7 for it in screen.pixels])
    printed, view = board.look("printed"), {"picture": (screen.width, screen.height, pixels.hex())}
    if with_stage:
        view = playing.afresh(dict(lockstep.look_round(), tone=0, **view))
    return {"view": view, "printed": printed}

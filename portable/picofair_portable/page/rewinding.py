"""The past of the page's emulated board. rewind/past.ts restores a snapshot, and then calls these.

A `run` is as `Rerun` takes it.
"""

from __future__ import annotations

import gc

from picofair import chooser, panels
from picofair_portable.debugger import changes, fields
from picofair_portable.debugger.tracer import Tracer
from picofair_portable.emulator import lockstep
from picofair_portable.emulator.rerun import Rerun
from picofair_portable.instrumentation.monitor import Monitor
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.page import playing, runs
from picofair_portable.source.source import Source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.debugger.types import Answer, Question, Snapshot, Wanted
    from picofair_portable.emulator.types import RecordedRun


def prepare() -> None:
    """A browser is slow to run any code for the first time, so read a file of ours."""
    with open(chooser.__file__) as file:
        Monitor(int, print).instrument(Source("", file.read(), parse), variables=True)
    gc.collect()


def play(run: RecordedRun, first: int, last: int, wanted: Wanted) -> dict[str, Any]:
    """Play these frames, and note the `hits`: those that reach the `stops`, or change a `field`."""
    board = lockstep.between_steps()
    if run["game"] not in dict(board.console.games):
        return runs.unopened(run["game"])
    rerun, hits, prints = Rerun(board, run), [], []
    field, stops, games = wanted.get("field"), wanted.get("stops"), board.games

    def read_field() -> Snapshot | None:
        return changes.read(fields.groups(games.sandbox, games.game), field) if field else None

    value = read_field() if first else None
    for frame in range(first, last + 1):
        playing.has_reached(stops)
        for piece in rerun.tasks(frame):
            piece()
        before, value = value, read_field()
        if playing.has_reached(stops) or value != before:
            hits.append(frame)
        if text := board.read("printed"):
            prints.append((frame, text))
        if rerun.has_broken_off() or board.console.result is not None:
            break
    return {"events": runs.noted(rerun.events), "hits": hits, "prints": prints}


def ask(run: RecordedRun, frame: int, question: Question) -> Answer:
    """Play one frame, with the board as it was just before."""
    board = lockstep.board
    console, games = board.console, board.games
    rerun, sandbox = Rerun(board, run), games.sandbox_of(run["game"])
    if not sandbox:
        for piece in rerun.tasks(frame):
            piece()
        return _look(True)
    # Half way through a frame, a game's state may not make sense: the scene waits for its end.
    stage = _look(True)["view"] if "at" in question else None

    def extras() -> Answer:
        seen = _look(not stage)
        seen["view"] = dict(stage or {}, **seen["view"])
        return seen

    def groups() -> list[fields.Group]:
        return fields.groups(sandbox, games.game or console.game)

    def pixel() -> Snapshot:
        return [console.screen.pixels[question["led"]]]

    if not frame:  # the snapshot is from a little later, and starting afresh undoes that
        sandbox.loaded.clear()
        console.start("menu")
        games.game = None
    tracer = Tracer(sandbox, question, groups, extras, pixel if "led" in question else None)
    for piece in rerun.tasks(frame):
        if not tracer.is_done():
            tracer.run(piece)
    found = tracer.answer()
    if question.get("listed") and games.fault and console.error:
        found["start"] = tracer.last_step_on(games.fault.file, games.fault.line)
    return found


def _look(with_stage: bool) -> Answer:
    """The view and the prints so far. The pixels come from the screen, as the panel lacks them."""
    board = lockstep.board
    screen, light = board.console.screen, panels.chip(board.console.settings["panel"]).light
    pixels = bytes([light if pixel and light else pixel & 7 for pixel in screen.pixels])
    printed = board.read("printed")
    view: dict[str, object] = {"picture": (screen.width, screen.height, pixels.hex())}
    if with_stage:
        view = playing.afresh(dict(lockstep.outputs(), tone=0, **view))
    return {"view": view, "printed": printed, "rows": []}

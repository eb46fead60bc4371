"""Plays past frames again, for the debugger. rewind/past.ts restores a snapshot first."""

from __future__ import annotations

import gc

from picofair import chooser, panels
from picofair_portable.debugger import changes, fields
from picofair_portable.debugger.tracer import Tracer, stack_of
from picofair_portable.emulator import lockstep
from picofair_portable.emulator.rerun import Rerun
from picofair_portable.instrumentation import hooks
from picofair_portable.instrumentation.monitor import Monitor
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.page import playing, runs
from picofair_portable.source.source import Source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from picofair.console import Console
    from picofair.screen import Screen
    from picofair_portable.debugger.types import Led, Question, Snapshot, Wanted
    from picofair_portable.emulator.types import RecordedRun
    from picofair_portable.page.types import DebuggerAnswer, Played, ViewChanges

__all__ = ["ask", "play", "prepare"]


def prepare() -> None:
    """Warm up on a file of ours, as a browser is slow to run any code for the first time."""
    with open(chooser.__file__) as file:
        Monitor(int, print).instrument(Source("", file.read(), parse), variables=True)
    gc.collect()


def play(run: RecordedRun, first: int, last: int, wanted: Wanted) -> Played:
    """Play these frames, and note the `hits`: the frames that have what is `wanted`."""
    board = lockstep.between_steps()
    if run["game"] not in dict(board.console.games):
        return {"events": [], "hits": [], "prints": [], "refusal": runs.unknown_game(run["game"])}
    rerun, hits, prints = Rerun(board, run), [], []
    field, stops, games = wanted.get("field"), wanted.get("stops"), board.games

    def read_field() -> Snapshot | None:
        if not field:
            return None
        suspended = stack_of(games.sandbox).lasting_groups() if games.sandbox else []
        return changes.read(fields.groups(games.sandbox, games.game) + suspended, field)

    value = read_field() if first else None
    drawings = _watch_drawing(run["game"], wanted["led"], not first) if "led" in wanted else []
    for frame in range(first, last + 1):
        playing.has_reached(stops)
        for task in rerun.tasks(frame):
            task()
        before, value = value, read_field()
        if playing.has_reached(stops) or value != before or drawings:
            hits.append(frame)
        drawings.clear()
        if text := board.read("printed"):
            prints.append((frame, text))
        if rerun.has_broken_off() or board.console.result is not None:
            break
    return {"events": runs.run_events(rerun.events), "hits": hits, "prints": prints}


def ask(run: RecordedRun, frame: int, question: Question) -> DebuggerAnswer:
    """Answer a question about one frame. The board is as it was just before that."""
    board = lockstep.board
    console, games = board.console, board.games
    rerun, sandbox = Rerun(board, run), games.sandbox_of(run["game"])
    if not sandbox:
        for task in rerun.tasks(frame):
            task()
        return _show_board(True)
    # Half way through a frame, a game's state may not make sense: the scene waits for its end.
    stage = _show_board(True)["view"] if "at" in question else None

    def extras() -> DebuggerAnswer:
        answer = _show_board(not stage)
        answer["view"] = (stage or {}) | answer["view"]
        if script := console.script:
            is_text = script.banner or not (console.showing is script or console.ending)
            answer["shows"] = "text" if is_text and not stage else "drawing"
        return answer

    def groups() -> list[fields.Group]:
        return fields.groups(sandbox, games.game or console.game)

    def pixel() -> Snapshot:
        return _read_pixel(question["led"])

    if not frame:  # the snapshot is from a little later, and starting afresh undoes that
        sandbox.clear()
        console.start("menu")
        games.game = None
    tracer = Tracer(sandbox, question, groups, extras, pixel if "led" in question else None)
    for task in rerun.tasks(frame):
        if not tracer.is_done():
            tracer.run(task)
    found: DebuggerAnswer = tracer.answer()  # type: ignore[assignment]  # `extras` adds the view
    if question.get("listed") and games.fault and console.error:
        found["start"] = tracer.last_step_on(games.fault.file, games.fault.line)
        found["failed"] = tracer.waiting_line_on(games.fault.file, games.fault.line)
    return found


def _watch_drawing(game: str, led: Led, is_afresh: bool) -> list[bool]:
    """Return a list that gains an item whenever a statement gives this pixel its colour."""
    drawings: list[bool] = []
    latest = [0, 0] if is_afresh else _read_pixel(led)

    def compare(*_report: object) -> None:
        nonlocal latest
        before, latest = latest, _read_pixel(led)
        if latest != before and latest[0] == led["colour"]:
            drawings.append(True)

    if sandbox := lockstep.board.games.sandbox_of(game):
        sandbox.hook({hooks.SEEN: compare})  # until the next snapshot is restored
    return drawings


def _being_drawn() -> Screen:
    console: Console = lockstep.board.console
    return console.script.canvas if console.script else console.screen


def _read_pixel(led: Led) -> Snapshot:
    own, index = _own_panel(), led["index"]
    pixels = own[2] if own else _being_drawn().pixels
    pixel = pixels[index] if index < len(pixels) else 0  # a script has yet to take the panel
    return [_as_shown([pixel])[0], pixel]


def _as_shown(pixels: Iterable[int]) -> bytes:
    light = panels.chip(lockstep.board.console.settings["panel"]).light
    return bytes([light if pixel and light else pixel & 7 for pixel in pixels])


def _own_panel() -> tuple[int, int, bytes] | None:
    """Return the panel's picture, if a script is driving that itself."""
    circuit = lockstep.board.games.script_circuit(lockstep.board.console)
    return circuit.picture() if circuit else None


def _show_board(with_stage: bool) -> DebuggerAnswer:
    """Return the view and the prints so far. The panel lacks these pixels, so read the screen.

    Only a moment between frames has the stage. Any other has the picture that is being drawn.
    """
    board = lockstep.board
    screen = board.console.screen if with_stage else _being_drawn()
    pixels = _as_shown(screen.pixels)
    printed = board.read("printed")
    picture = screen.width, screen.height, pixels.hex()
    if own := _own_panel():
        picture = own[0], own[1], own[2].hex()
    view: ViewChanges = {"picture": picture}
    if with_stage:
        view = playing.paused_view(lockstep.outputs() | {"tone": 0, "picture": picture})
    return {"view": view, "printed": printed, "rows": []}

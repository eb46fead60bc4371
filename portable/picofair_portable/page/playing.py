"""The page's emulated board. Each interpreter is powered on once: by `play` or by `replay`."""

from __future__ import annotations

import gc
import time

from picofair import FPS
from picofair.dice import SEEDS
from picofair_portable.emulator import lockstep, trial_run
from picofair_portable.emulator.playback import in_hex
from picofair_portable.errors import PicofairError
from picofair_portable.hints.runtime_errors import TIMED_OUT
from picofair_portable.messages import message, show
from picofair_portable.page import runs
from picofair_portable.page.projects import project_of
from picofair_portable.page.view import View
from picofair_portable.projects.naming import menu_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picofair.types import Options, SettingChanges
    from picofair_portable.debugger.types import Stops
    from picofair_portable.emulator.types import (
        Event,
        Flash,
        Input,
        Outputs,
        PlaybackProgress,
        StepResult,
    )
    from picofair_portable.page.types import LetterWidths, ProjectFiles, Update, ViewChanges
    from picofair_portable.projects.types import Project
    from picofair_portable.sandbox.sandbox import Sandbox

__all__ = [
    "collect_garbage",
    "go_on",
    "halt",
    "next_frame",
    "play",
    "replay",
    "start_own",
    "step",
    "why_halted",
]

# More than is made between two calls of `collect_garbage`, so that no frame waits for a collection.
_MOST_GARBAGE = 1_000_000  # bytes

_view: View
_widths: LetterWidths = {}
_now_ms = 0
_games: list[Project] = []
_has_knob = False  # the student's program reads it
_stops: Stops | None = None  # as last given
_stop_sites: set[int] = set()
_replay_inputs: list[Input] = []  # those that start the recording
_replay_notice: Callable[[PlaybackProgress], str] | None = None


def play(
    widths: LetterWidths,
    flash: Flash,
    source: ProjectFiles | None,
    hung_before: bool,
    forced: SettingChanges,
) -> None:
    """Power on in the menu, with a student's game in it. Refuse one that hung as it was read."""
    if source:
        _games.append(project_of(source) | {"traced": True})
        if hung_before:
            _games[0]["refusal"] = why_halted(True, "")
    seed = time.time_ns() // 1_000_000 % SEEDS  # `random` comes back the same from a snapshot
    _power_on(widths, flash, forced, seed)


def start_own(options: Options, stops: Stops) -> Update:
    """Start the student's game, and run it as far as its first picture."""
    start = ["start", _games[0]["name"], None, options, False]
    return step(trial_run.FIRST_PICTURE_MS, [["ask", start]], stops)


def replay(widths: LetterWidths, text: str, size: int, sources: list[ProjectFiles]) -> Update:
    """Begin a recording of `size` bytes, which may be of one of the student's own games."""
    global _replay_notice
    from picofair_portable import recording  # most visits never need it

    try:
        recording.check_size(size)
        parsed = recording.parse(text)
    except PicofairError as error:
        return {"refusal": str(error)}
    games = {menu_name(source["stem"]): source for source in reversed(sources)}
    name = recording.game_to_play(parsed, list(games))
    if name is None:
        return {"refusal": runs.unknown_game(parsed.game)}
    if name in games:
        _games.append(project_of(games[name]) | {"traced": True})
    _replay_notice = lambda progress: recording.notice(parsed, progress)  # noqa: E731
    load = ["recording", name, parsed.seed, parsed.options, parsed.steps, parsed.best]
    _replay_inputs.extend([load, ["replay"]])
    _power_on(widths, {}, {"panel": parsed.panel}, None)
    return step(0, _replay_inputs)


def halt(late: bool, cause: str) -> Update:
    """Show why the interpreter before this one had to be ended."""
    return step(0, [["halt", why_halted(late, cause), None]])


def why_halted(late: bool, cause: str) -> str:
    """Return the error to show for an interpreter that ran out of time, or else broke."""
    files = "".join(f"{title}: " for game in _games for title in game["titles"].values())
    return files + show(TIMED_OUT if late else message("MicroPython stopped: {cause}", cause=cause))


def step(ms: int, inputs: list[Input], stops: Stops | None = None) -> Update:
    """Take the emulator's inputs, let time pass, and return what has changed."""
    global _now_ms
    if progress := lockstep.board.read("playback"):  # the buttons can only start it over
        is_pressed = any(name == "switch" and arguments[1] for name, *arguments in inputs)
        inputs = _replay_inputs if is_pressed and progress["left"] is not None else []
        ms = ms if progress["left"] != 0 else 0
    _now_ms += ms
    has_reached(stops)
    result = lockstep.step(ms, inputs, True, _view.heap_bytes, may_collect=False)
    update = _update(result)
    update["isAtAStop"], update["hasGarbage"] = has_reached(stops), result["has_garbage"]
    return update


def collect_garbage() -> None:
    """Collect the heap. That is slow, so the page asks for it once a frame is on its way."""
    lockstep.collect_garbage()


def next_frame(inputs: list[Input]) -> Update:
    """Play exactly one frame. Frames are 16 or 17 ms long, so go a millisecond at a time."""
    global _now_ms
    board = lockstep.between_steps()
    events: list[Event] = []
    frame = board.read("frame")
    board.listener = lockstep.listener(events)
    board.step(0, [] if board.read("playback") else inputs)
    for _ in range(1000 // FPS + 2):
        if board.read("frame") == frame:
            board.step(1)
            _now_ms += 1
    result = lockstep.step(0, [], True)
    result["events"] = [in_hex(event) for event in events] + result["events"]
    return _update(result)


def go_on(is_rewound: bool) -> Update:
    """Return the whole view after a snapshot has been restored, as the page knows none of it."""
    global _replay_notice, _view
    if is_rewound:
        _replay_notice = None
    _view = View(_widths, is_replay=bool(_replay_notice))
    lockstep.between_steps()
    update = _update(lockstep.step(0, [["over"]] if is_rewound else [], True))
    if is_rewound:
        update["files"], update["isRestored"] = lockstep.reported_files(), True
    return update


def paused_view(outputs: Outputs) -> ViewChanges:
    """Return the whole view of a moment in the past, but for the meter, which runs only in play."""
    global _view
    _view = View(_widths, is_paused=True)
    view = _changes(outputs, None)
    del view["meter"]
    return view


def has_reached(stops: Stops | None) -> bool:
    """Return whether the game has reached one of these breakpoints since the last call."""
    global _stops, _stop_sites
    sandbox = lockstep.board.games.sandbox
    if not (stops and sandbox):
        return False
    if stops != _stops:
        _stops, _stop_sites = stops, set(sandbox.steps(stops))
    reached = sandbox.monitor.reached & _stop_sites
    sandbox.monitor.reached -= reached
    return bool(reached)


def _power_on(widths: LetterWidths, flash: Flash, forced: SettingChanges, seed: int | None) -> None:
    global _has_knob, _view
    _widths.update(widths)
    _view = View(widths, is_replay=bool(_replay_notice))
    gc.threshold(_MOST_GARBAGE)  # type: ignore[attr-defined]
    lockstep.prints_are_events = True
    lockstep.power_on(flash, forced, seed, None, _games)
    sandbox = lockstep.board.games.sandbox_of(_games[0]["name"]) if _games else None
    _has_knob = bool(sandbox and _reads_the_knob(sandbox))


def _update(result: StepResult) -> Update:
    progress, events = result["playback"], result["events"]
    notice = _replay_notice(progress) if _replay_notice and progress else None
    update: Update = {
        "view": _changes(result, notice),
        "events": runs.run_events(events),
        "printed": "".join([event[-1] for event in events if event[0] == "print"]),
    }
    if result.get("files"):
        update["files"] = result["files"]
    return update


def _changes(outputs: Outputs, notice: str | None) -> ViewChanges:
    console, sandbox = lockstep.board.console, lockstep.board.games.sandbox
    return _view.changes(
        _now_ms / 1000,
        outputs,
        notice,
        sandbox.own[0].name if sandbox and sandbox.own else None,
        knob=console.knob if sandbox and _has_knob else None,
        banner=console.script.banner if console.script else None,
    )


def _reads_the_knob(sandbox: Sandbox) -> bool:
    calls = [call for source in sandbox.own for call in source.tree.walk("Call")]
    return any(call.parts[0].text in ("knob", "ADC") for call in calls)

"""The page's emulated board. An interpreter is powered on once: by `play`, `replay` or
`begin_trial`.

A source is as `projects` describes it.
"""

from __future__ import annotations

import time

from picofair import FPS
from picofair.dice import SEEDS
from picofair_portable.emulator import lockstep, trial_run
from picofair_portable.emulator.playback import in_hex
from picofair_portable.errors import PicofairError
from picofair_portable.hints.runtime_errors import TIMED_OUT
from picofair_portable.messages import show
from picofair_portable.page import runs
from picofair_portable.page.projects import project_of
from picofair_portable.page.view import View
from picofair_portable.projects.naming import menu_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.emulator.types import StepResult, TrialOutcome


_view: View
_widths: dict[str, float] = {}
_stops: tuple[Any, set[int]] = None, set()  # as last given, and their sites
_now_ms = 0
_games: list[dict[str, Any]] = []
_again: list[Any] = []  # in a replay, the inputs that start it
_notice: Callable[[Any], str] | None = None  # and what to say of its progress


def play(
    widths: dict[str, float], flash: dict[str, Any], source: Any, is_hopeless: bool, forced: Any
) -> None:
    """Power on in the menu, with a student's game in it. Reading a hopeless one never ended."""
    global _view
    _widths.update(widths)
    _view = View(widths)
    if source:
        _games.append(dict(project_of(source), traced=True))
        if is_hopeless:
            _games[0]["refusal"] = why_halted(True, "")
    seed = time.time_ns() // 1_000_000 % SEEDS  # `random` comes back the same from a snapshot
    lockstep.prints_are_events = True
    lockstep.power_on(flash, forced, seed, None, _games)


def start_own(options: dict[str, Any], stops: Any) -> dict[str, Any]:
    start = ["start", _games[0]["name"], None, options, False]
    return step(trial_run.FIRST_PICTURE_MS, [["ask", start]], stops)


def replay(widths: dict[str, float], text: str, size: int, sources: list[Any]) -> dict[str, Any]:
    """Begin a recording of `size` bytes, which may be of one of the student's own games."""
    global _view, _notice
    from picofair_portable import recording  # most visits never need it

    try:
        recording.check_size(size)
        it = recording.parse(text)
    except PicofairError as error:
        return {"refusal": str(error)}
    games = {menu_name(it["stem"]): it for it in reversed(sources)}
    name = recording.game_to_play(it, list(games))
    if name is None:
        return runs.unopened(it.game)
    _games.extend([dict(project_of(games[name]), traced=True)] if name in games else [])
    _widths.update(widths)
    _view, _notice = View(widths, is_replay=True), lambda progress: recording.notice(it, progress)
    _again.extend([["recording", name, it.seed, it.options, it.steps, it.best], ["replay"]])
    lockstep.prints_are_events = True
    lockstep.power_on({}, {"panel": it.panel}, None, None, _games)
    return step(0, _again)


def begin_trial(source: dict[str, str]) -> list[Any]:
    """Before a game goes to a real board. Gives the steps for `try_step`."""
    _games.append(dict(project_of(source), board=trial_run.ANY_BOARD))
    lockstep.power_on({}, {}, 0, None, _games)
    return trial_run.steps(_games[0]["name"])


def try_step(ms: int, inputs: list[list[Any]]) -> None:
    """One at a time, as the heap is weighed only between calls."""
    board = lockstep.board  # `lockstep.read` would have the next step skip its weighing
    if not (board.read("error") or board.read("state")["result"]):
        lockstep.step(ms, inputs, False)


def end_trial(title: str) -> TrialOutcome:
    return trial_run.outcome(lockstep.read, title)


def halt(late: bool, cause: str) -> dict[str, Any]:
    """This board takes over from one that had to be ended."""
    return step(0, [["halt", why_halted(late, cause), None]])


def why_halted(late: bool, cause: str) -> str:
    files = "".join(f"{it}: " for game in _games for it in game["titles"].values())
    return files + (show(TIMED_OUT) if late else f"MicroPython stopped: {cause}")


def step(ms: int, inputs: list[list[Any]], stops: Any = None) -> dict[str, Any]:
    """Take the emulator's inputs, let time pass, and say what has changed."""
    global _now_ms
    if progress := lockstep.board.read("playback"):  # the buttons can only start it over
        pressed = any(it[0] == "switch" and it[2] for it in inputs)
        inputs = _again if pressed and progress["left"] is not None else []
        ms = ms if progress["left"] != 0 else 0
    _now_ms += ms
    has_reached(stops)
    return _told(lockstep.step(ms, inputs, True, _view.held), has_reached(stops))


def next_frame(inputs: list[list[Any]]) -> dict[str, Any]:
    """Frames are 16 or 17 ms long, so creep up on the next one."""
    global _now_ms
    board = lockstep.between_steps()
    events: list[list[Any]] = []
    frame = board.read("frame")
    board.listener = lockstep.listener(events)
    board.step(0, [] if board.read("playback") else inputs)
    for _ in range(1000 // FPS + 2):
        if board.read("frame") == frame:
            board.step(1)
            _now_ms += 1
    seen = lockstep.step(0, [], True)
    earlier = [in_hex(it) for it in events]
    seen["events"] = earlier + seen["events"]
    return _told(seen, False)


def go_on(is_rewound: bool) -> dict[str, Any]:
    """After a snapshot has been restored, the page knows nothing of the board."""
    global _notice, _view
    _notice = None if is_rewound else _notice
    _view = View(_widths, bool(_notice))
    lockstep.between_steps()
    seen = lockstep.step(0, [["over"]] if is_rewound else [], True)
    restored = {"files": lockstep.reported_files(), "isRestored": True} if is_rewound else {}
    return dict(_told(seen, False), **restored)


def afresh(seen: dict[str, Any]) -> dict[str, Any]:
    """The view of a moment in the past, but for the meter: the heap is weighed only in play."""
    global _view
    _view = View(_widths, is_paused=True)
    return {key: it for key, it in dict(_shown(seen), notice=None).items() if key != "meter"}


def has_reached(stops: Any) -> bool:
    """Since the last call. `stops` are [file, line], or "all". One between lines is on the next."""
    global _stops
    sandbox = lockstep.board.games.sandbox
    if not (stops and sandbox):
        return False
    if stops != _stops[0]:
        _stops = stops, set(sandbox.steps(stops))
    reached = sandbox.monitor.reached & _stops[1]
    sandbox.monitor.reached -= reached
    return bool(reached)


def _told(seen: StepResult, is_at_a_stop: bool) -> dict[str, Any]:
    seen["printed"] = "".join([event[2] for event in seen["events"] if event[0] == "print"])
    passing = {it: seen.get(it) for it in ("printed", "files") if seen.get(it)}
    return dict(
        _shown(dict(seen)), events=runs.noted(seen["events"]), isAtAStop=is_at_a_stop, **passing
    )


def _shown(seen: dict[str, Any]) -> dict[str, Any]:
    sandbox, fault = lockstep.board.games.sandbox, seen["fault"] or {}
    return _view.changes(
        _now_ms / 1000,
        seen,
        tone=seen["tone"],
        line=fault.get("line"),
        file=fault.get("file"),
        main=sandbox.own[0].name if sandbox and sandbox.own else None,
        notice=_notice(seen["playback"]) if _notice and seen["playback"] else None,
    )

"""The page's emulated board. An interpreter is powered on once: by `play`, `replay` or `trial`.

A source is a student's file: its `file` name, the `stem` of that, and its `text`.
"""

from __future__ import annotations

from picofair import FPS, LEFT, RIGHT, THRUST
from picofair_portable.emulator import lockstep
from picofair_portable.errors import PicofairError
from picofair_portable.page.view import View
from picofair_portable.student.faults import ENDED
from picofair_portable.student.naming import menu_name
from picofair_portable.student.script import GameError, check_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_FIRST_PICTURE_MS = 12  # less than a frame, but long enough for a WS2812 panel to take a picture

_view: View
_now_ms = 0
_games: list[dict[str, str]] = []
_again: list[Any] = []  # in a replay, the input that starts it
_notice: Callable[[Any], str] | None = None  # and what to say of its progress


def prepare() -> None:
    """Calling this has the module imported, which is most of the wait for a board."""


def play(widths: dict[str, float], flash: dict[str, Any], source: dict[str, str] | None) -> None:
    """Power on in the menu, with a student's game in it."""
    global _view
    _view = View(widths)
    if source:
        _games.append(_game(source))
    lockstep.power_on(flash, {}, None, None, _games)


def start_own(options: dict[str, Any]) -> dict[str, Any]:
    return step(_FIRST_PICTURE_MS, [["ask", ["start", _games[0]["name"], None, options, False]]])


def replay(widths: dict[str, float], text: str, size: int, sources: list[Any]) -> dict[str, Any]:
    """Begin a recording of `size` bytes, which may be of one of the student's own games."""
    global _view, _notice
    from picofair_portable import recording  # most visits never need it

    try:
        recording.check_size(size)
        it = recording.parse(text)
    except PicofairError as error:
        return {"refusal": str(error)}
    games = {game["name"]: game for game in map(_game, reversed(sources))}
    name = recording.game_to_play(it, list(games))
    if name is None:
        return {"refusal": f"'{it.game}' is not a built-in game: open its file in Write first"}
    _games.extend([games[name]] if name in games else [])
    _view, _notice = View(widths, is_replay=True), lambda progress: recording.notice(it, progress)
    _again.extend(["recording", name, it.seed, it.options, it.steps, it.best])
    lockstep.power_on({}, {"panel": it.panel}, None, None, _games)
    return step(0, [_again])


def trial(source: dict[str, str]) -> str | None:
    """Play a game for a moment before it goes to a real board. Returns what is wrong with it."""
    game = _game(source)
    lockstep.power_on({}, {}, 0, None, [game])
    board = lockstep.board
    board.step(_FIRST_PICTURE_MS, [["ask", ["start", game["name"], 0, {}, False]]])
    for button in (LEFT, RIGHT, THRUST) * 3:
        if board.look("state")["result"] is None:
            board.step(40, [["switch", button, True]])
            board.step(290, [["switch", button, False]])
    error: str | None = board.look("error")
    return None if (board.look("fault") or {}).get("needs_a_board") else error


def halt(late: bool, cause: str) -> dict[str, Any]:
    """This board takes over from one that had to be ended."""
    return step(0, [["halt", why_halted(late, cause), None]])


def why_halted(late: bool, cause: str) -> str:
    files = "".join(f"{game['file']}: " for game in _games)
    return files + (ENDED if late else f"MicroPython stopped: {cause}")


def step(ms: int, inputs: list[list[Any]]) -> dict[str, Any]:
    """Take the emulator's inputs, let time pass, and say what has changed."""
    global _now_ms
    if progress := lockstep.board.look("playback"):  # the buttons can only start it over
        pressed = any(it[0] == "switch" and it[2] for it in inputs)
        inputs = [_again] if pressed and progress["left"] is not None else []
        ms = ms if progress["left"] != 0 else 0
    _now_ms += ms
    seen = lockstep.step(ms, inputs, False)
    changes = _view.changes(
        _now_ms / 1000,
        seen,
        tone=seen["tone"],
        line=(seen["fault"] or {}).get("line"),
        notice=_notice(seen["playback"]) if _notice else None,
    )
    for passing in ("printed", "files"):
        if seen.get(passing):
            changes[passing] = seen[passing]
    return changes


def next_frame() -> dict[str, Any]:
    """Frames are 16 or 17 ms long, so creep up on the next one."""
    global _now_ms
    board = lockstep.board
    frame = board.look("frame")
    for _ in range(1000 // FPS + 2):
        if board.look("frame") == frame:
            board.step(1)
            _now_ms += 1
    return step(0, [])


def _game(source: dict[str, str]) -> dict[str, str]:
    game = dict(source, name=menu_name(source["stem"]))
    try:
        check_size(source["file"], len(source["text"].encode()))
    except GameError as error:
        game.update(text="", refusal=str(error))
    return game

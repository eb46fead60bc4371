"""Turns what a running game raised into a few words about the student's own line."""

import ast
import traceback

import picofair
from picofair_desktop.student import pico
from picofair_desktop.student.guard import PATIENCE_S, Stuck
from picofair_desktop.student.source import GameError, Source

_WHOLE = "positions, sizes and colours must be whole numbers; divide with // or use int()"
_TUNE = "a tune is a list of (hertz, milliseconds) pairs, as in self.beep([(440, 100)])"
BAD_COLOUR = "a colour must be one of OFF, RED, GREEN, YELLOW, BLUE, PURPLE, CYAN and WHITE"
# When our own code trips over what it was handed, Python's words are about our variables.
_MISUSE = {
    ("FrameBuffer", TypeError): _WHOLE,
    ("FrameBuffer", AttributeError): _WHOLE,
    ("Screen", TypeError): _WHOLE,
    ("Screen", AttributeError): 'screen.sprite draws a Sprite, as in Sprite(".#.", "###")',
    ("Sprite", TypeError): 'give a Sprite its rows one by one, as in Sprite(".#.", "###")',
    ("Speaker", TypeError): _TUNE,
    ("Speaker", ValueError): _TUNE,
    ("Game", KeyError): "the buttons are LEFT, RIGHT and THRUST",
    ("pack_max7219", ValueError): BAD_COLOUR,
}


def explain(error: BaseException, source: Source, filename: str) -> GameError:
    """`filename` is what the game was compiled as."""
    if isinstance(error, GameError):
        return error
    frames = list(traceback.walk_tb(error.__traceback__))
    own = [(frame, line) for frame, line in frames if frame.f_code.co_filename == filename]
    lines = [line for _, line in own]
    line = lines[-1] if lines else None
    if isinstance(error, Stuck):
        return source.fault(
            _outermost_while(source, lines) or line,
            f"stuck for {PATIENCE_S} seconds, which restarts a real board; do a little in each"
            " update() rather than loop or sleep",
        )
    if isinstance(error, SystemExit):
        return source.fault(line, "a game cannot exit; call self.finish(text) to end it")
    raised_in = frames[-1][0]
    cause = traceback.format_exception_only(error)[-1].strip()
    if not own or raised_in is not own[-1][0]:
        owner = raised_in.f_code.co_qualname.partition(".")[0]
        cause = _MISUSE.get((owner, type(error)), cause)
    elif isinstance(error, AttributeError) and error.name:
        cause += pico.suggestion(error.name, dir(error.obj))
    elif isinstance(error, NameError) and error.name:
        if hasattr(raised_in.f_locals.get("self"), error.name):
            cause += f"; did you mean self.{error.name}?"
        elif error.name in picofair.__all__:
            cause += f"; add it to the line: from picofair import {error.name}"
        else:
            cause += pico.suggestion(error.name, [*raised_in.f_locals, *raised_in.f_globals])
    return source.fault(line, cause)


def _outermost_while(source: Source, lines: list[int]) -> int | None:
    """Time runs out at any line, but this loop is the one to blame."""
    loops = [node for node in ast.walk(ast.parse(source.text)) if isinstance(node, ast.While)]
    around = (
        it.lineno for line in lines for it in loops if it.lineno <= line <= (it.end_lineno or 0)
    )
    return next(around, None)

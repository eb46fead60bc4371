"""Turns what a student's code raised into a few words about their own line."""

from __future__ import annotations

import picofair
from picofair.games.exercises import Unfinished
from picofair_portable.student import imports, syntax
from picofair_portable.student.advice import FINISH, advice
from picofair_portable.student.driver import exercise_in
from picofair_portable.student.guard import PATIENCE_S, Stuck
from picofair_portable.student.modules import NeedsABoard, plain_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picofair_portable.student.modules import Modules
    from picofair_portable.student.script import GameError, Script, Statement

STUCK = f"stuck for {PATIENCE_S} seconds, which restarts a real board"
ENDED = f"{STUCK}; look for one huge calculation"  # when the guard could not stop it
BAD_COLOUR = "a colour must be one of OFF, RED, GREEN, YELLOW, BLUE, PURPLE, CYAN and WHITE"
_WHOLE = "positions and sizes must be whole numbers; divide with // or use int()"
_TUNE = "a tune is a list of (hertz, milliseconds) pairs, as in self.beep([(440, 100)])"
_ONLY_DRAW = "only draw(self, screen) has the screen; keep what changed on self, and draw it there"
_PASS_IT = "draw(self, screen) is given the screen, and must pass it to its helpers"
_NO_SUCH_FILE = (2, 44)  # ENOENT, and what the WebAssembly build has for it
_CALLED = ["press", "update", "draw"]
_CLASSES = {it.__name__: it for it in (picofair.Screen, picofair.Game, str, list, dict, set, tuple)}


def trail(traceback: str) -> list[tuple[str, int, str]]:
    """The file, line and function of each call in a traceback, outermost first."""
    calls = []
    for row in traceback.split("\n"):
        path, found, place = row.rpartition('", line ')
        if found and row.startswith('  File "'):
            line, _, function = place.partition(", in ")
            calls.append((path[len('  File "') :], int(line), function))
    return calls


def explain(error: BaseException, traceback: str, script: Script, modules: Modules) -> GameError:
    calls = trail(traceback)
    lines = [line for path, line, _ in calls if path == script.path]
    line = lines[-1] if lines else None
    if (isinstance(error, Unfinished) or "callable" in str(error)) and (hidden := _hider(script)):
        return hidden
    if isinstance(error, Unfinished):
        return script.fault(_line_of(script, error.names), str(error))
    if isinstance(error, TypeError) and not line and "() " in str(error):  # as we called it
        line = _line_of(script, [str(error).partition("(")[0].rpartition(".")[2]])
    if isinstance(error, Stuck):
        cure = "do a little in each update() rather than loop or sleep"
        if exercise_in(script):
            cure = "see that each loop can end"
        return script.fault(_to_blame(script, lines, error.args[0]) or line, f"{STUCK}; {cure}")
    if isinstance(error, EOFError) and exercise_in(script):
        return script.fault(line, "a board has no keyboard; leave input() to the driver")
    statement = script.statement_at(line or 0)
    if "extra keyword" in str(error) and statement and "flush" in statement.words:
        return script.fault(line, "TypeError: a Pico's print has no flush; leave that out")
    cause = _stopped(error) or _missing(error, script, modules, calls)
    while any(path == script.path for path, _, _ in calls):
        calls.pop(0)
    if lines and calls:
        cause = _misuse(error, calls) or cause
    fault = script.fault(line, cause or said(error))
    fault.needs_a_board = isinstance(error, NeedsABoard)
    return fault


def said(error: BaseException) -> str:
    """The last line of a traceback."""
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__


def _hider(script: Script) -> GameError | None:
    """The line that gives a field the name of one of the class's methods."""
    methods = [it.words[1] for it in script.statements if it.keyword == "def" and it.parent]
    for it in script.statements:
        for word, after in zip(it.words, it.words[1:]):
            if after == "=" and word[:5] == "self." and word[5:] in methods + _CALLED:
                return script.fault(it.line, f"{word} is a method; give this field another name")
    return None


def _line_of(script: Script, names: Sequence[str]) -> int | None:
    """Where the last of these is defined, after those before it."""
    line = None
    for name in names:
        for it in script.statements:
            if it.keyword in ("class", "def") and it.words[1] == name and it.line > (line or 0):
                line = it.line
                break
    return line


def _stopped(error: BaseException) -> str | None:
    if isinstance(error, (SystemExit, KeyboardInterrupt)):
        return f"a game cannot exit, as {type(error).__name__} would; {FINISH}"
    if isinstance(error, (NeedsABoard, EOFError)):
        return str(error)
    if isinstance(error, MemoryError):
        return "MemoryError: this takes far more memory than a Pico has"
    if isinstance(error, OSError) and error.errno in _NO_SUCH_FILE:
        return "OSError: the board has no such file or folder; it has only those that games write"
    return None


def _missing(
    error: BaseException, script: Script, modules: Modules, calls: list[tuple[str, int, str]]
) -> str | None:
    """For a name that is not there. Both Pythons quote it last, after its owner."""
    quoted = str(error).replace("isn't", "is not").split("'")[1::2]
    if not (quoted and isinstance(error, (NameError, AttributeError))):
        return None
    name, owner = quoted[-1], quoted[0]
    is_drawing = any(function == "redraw" for _, _, function in calls)
    if owner == "picofair.screen" or (name == "screen" and isinstance(error, NameError)):
        return f"{said(error)}; {_PASS_IT}" if is_drawing else _ONLY_DRAW
    if name == "screen" and not is_drawing:
        return f"{said(error)}; {_ONLY_DRAW}"
    words = {word for statement in script.statements for word in statement.words}
    own = _members(script)
    if isinstance(error, AttributeError):
        if str(error).startswith("module") and (plain_name(owner) or owner == "picofair"):
            return imports.no_name(modules, owner, name)
        written = [it for it in script.statements if it.words[:2] == ["class", owner]]
        if written and "(" not in written[-1].words:  # it has only what is written in it
            return said(error) + advice(name, _members(script, written[-1]))
        known = dir(_CLASSES[owner]) if owner in _CLASSES else own + dir(picofair.Game)
        return said(error) + advice(f"{owner}.{name}", known)
    if cause := syntax.typeset(name):
        return cause
    if name in picofair.__all__:
        return f"{said(error)}; add it to the line: from picofair import {name}"
    if plain_name(name):
        return f"{said(error)}; begin the file with: import {name}"
    if name in own or name in ("width", "height", "frame", "state"):
        return f"{said(error)}; did you mean self.{name}?"
    return said(error) + advice(name, [word for word in words if "." not in word])


def _members(script: Script, head: Statement | None = None) -> list[str]:
    """The fields and methods of one class, or of them all."""
    found = [it for it in script.statements if head is None or head in it.around()]
    fields = [word.split(".")[1] for it in found for word in it.words if word.startswith("self.")]
    return fields + [it.words[1] for it in found if it.keyword == "def" and it.parent]


def _misuse(error: BaseException, calls: list[tuple[str, int, str]]) -> str | None:
    """When our own code trips over what it was handed, Python's words are about our variables."""
    ours = [
        (path.replace("\\", "/").rpartition("/picofair/")[2], function)
        for path, _, function in calls
    ]
    files = [file for file, _ in ours]
    if "speaker.py" in files and isinstance(error, (TypeError, ValueError)):
        return _TUNE
    if ("game.py", "held") in ours and isinstance(error, KeyError):
        return "the buttons are LEFT, RIGHT, THRUST, UP and DOWN"
    if "screen.py" not in files or not isinstance(error, (TypeError, AttributeError)):
        return None
    if ("screen.py", "__init__") in ours:
        return 'give a Sprite its rows one by one, as in Sprite(".#.", "###")'
    if "_image" in str(error):
        return 'screen.sprite draws a Sprite, as in Sprite(".#.", "###")'
    if "float" in str(error):
        return _WHOLE
    if "NoneType" in str(error):
        return "one of these is None, where a whole number or a colour belongs"
    return f"x, y, sizes and numbers take no quotes or brackets, and {BAD_COLOUR}"


def _to_blame(script: Script, lines: list[int], turning: Sequence[int]) -> int | None:
    """Time runs out at any line, but the cause is the outermost `while` that was still turning."""
    statements = [it for it in map(script.statement_at, lines) if it]
    loops = [it.line for at in statements for it in at.around() + [at] if it.keyword == "while"]
    return ([line for line in loops if line in turning] + loops + [None])[0]

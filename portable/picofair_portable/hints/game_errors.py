"""Mistakes with the game API: those that would give a blank panel, or fail in our own code."""

from __future__ import annotations

import picofair
from picofair import Game
from picofair_portable.hints.runtime_errors import error_line
from picofair_portable.hints.spelling import advice, nearest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.source.faults import GameError
    from picofair_portable.source.source import Source
    from picofair_portable.source.tree import Node

BAD_COLOUR = "a colour must be one of OFF, RED, GREEN, YELLOW, BLUE, PURPLE, CYAN and WHITE"
_WHOLE = "positions and sizes must be whole numbers; divide with // or use int()"
_TUNE = "a tune is a list of (hertz, milliseconds) pairs, as in self.beep([(440, 100)])"
_ONLY_DRAW = "only draw(self, screen) has the screen; keep what changed on self, and draw it there"
_PASS_IT = "draw(self, screen) is given the screen, and must pass it to its helpers"
_FIELDS = ("width", "height", "frame", "state", "options")
# What the console calls, and with what.
_CALLED = {
    "start": "self",
    "press": "self, button",
    "update": "self",
    "draw": "self, screen",
    "pilot": "self",
}


def is_a_script(source: Source) -> bool:
    """Rather than a game, or a try at one."""
    methods = [it.text for it in source.tree.walk("FunctionDef") if it.parent.kind == "ClassDef"]
    bases = [it.text for kind in source.tree.walk("ClassDef") for it in kind.all("bases")]
    imports = [it.text for it in source.tree.walk("ImportFrom", "alias")]
    names = [
        it for it in bases + imports if it.endswith("Game") or it in ("picofair", "picofair.games")
    ]
    return not (names or "draw" in methods)


def no_game(source: Source, games: list[type]) -> GameError:
    """The fault of a file that has these games, and not just one."""
    classes = source.tree.walk("ClassDef")
    if len(games) > 1:
        both = [it for it in classes if it.text in [game.__name__ for game in games]]
        names = " and ".join(sorted([it.__name__ for it in games])[:2])
        line = both[-1].line if both else None
        return source.fault(line, f"a file holds one game, but {names} are both Games")
    cause = "there is no Game class here; write one, as in: class MyGame(Game):"
    return source.fault(classes[-1].line if classes else None, cause)


def check(source: Source, names: dict[str, Any], game: type) -> None:
    """`game` is the project's, and `names` is all that running this file defined."""
    unwritten = [name for name in _CALLED if getattr(game, name) is getattr(Game, name)]
    used = {it.text for it in source.tree.walk("Name", "Attribute")}
    for it in source.tree.walk("FunctionDef"):
        owners = [names.get(block.text) for block in it.around() if block.kind == "ClassDef"]
        in_game = bool(owners) and isinstance(owners[-1], type) and issubclass(game, owners[-1])
        is_a_method, cause = [given.text for given in it.all("args")][:1] == ["self"], None
        if in_game and it.parent.kind == "ClassDef":
            marks = [mark.dotted() for mark in it.all("decorator_list")]
            if (
                "property" in marks
                and it.text in _FIELDS
                and f"{it.text}.setter" not in source.text
            ):
                cause = f"the console sets self.{it.text} itself; give this another name"
            elif not marks:  # or there is no telling how it is called
                cause = _misfit(source, it) or (
                    None if it.text in used else _misspelt(it, unwritten)
                )
        elif (
            (in_game or not owners) and it.text in unwritten and is_a_method and it.text not in used
        ):
            cause = f"{it.text} is never called; indent it just as far as the other methods"
            cause += f" of {game.__name__}"
        if cause:
            raise source.fault(it.line, cause)


def reworded(error: BaseException, traceback: str, fault: GameError, source: Source) -> GameError:
    """Better words than `fault`'s, if the API is what was misused. `source` is the fault's file."""
    quoted = str(error).replace("isn't", "is not").split("'")[1::2] or [""]
    name, is_drawing = quoted[-1], ", in redraw" in traceback
    cause, line = (
        _misuse(error, traceback.replace("\\", "/").rpartition(source.name)[2]),
        fault.line,
    )
    if isinstance(error, NameError) and "write self." not in fault.cause:
        if name == "screen":
            cause = f"{error_line(error)}; {_PASS_IT}" if is_drawing else _ONLY_DRAW
        elif name in picofair.__all__:
            cause = f"{error_line(error)}; add it to the line: from picofair import {name}"
        elif name in _FIELDS or name in ("held", "beep", "finish"):
            cause = f"{error_line(error)}; did you mean self.{name}?"
    elif isinstance(error, AttributeError) and not cause:
        if quoted[0] == "picofair.screen":
            cause = f"{error_line(error)}; {_PASS_IT}" if is_drawing else _ONLY_DRAW
        elif name == "screen" and not is_drawing:
            cause = f"{error_line(error)}; {_ONLY_DRAW}"
        elif fault.cause == error_line(error):
            kind = picofair.Screen if quoted[0] == "Screen" else Game
            cause = error_line(error) + advice(name, dir(kind) + list(_FIELDS))
    elif "callable" in str(error):
        for it in source.tree.walk("Attribute"):
            if it.text in _CALLED and it.is_target() and it.parts[0].text == "self":
                cause, line = f"self.{it.text} is a method; give this field another name", it.line
    return source.fault(line, cause) if cause else fault


def _misuse(error: BaseException, ours: str) -> str | None:
    """When our own code trips over what it was handed, Python's words are about our variables."""
    if "picofair/speaker.py" in ours and isinstance(error, (TypeError, ValueError)):
        return _TUNE
    if ", in held" in ours and isinstance(error, KeyError):
        return "the buttons are LEFT, RIGHT, THRUST, UP and DOWN"
    if "picofair/screen.py" not in ours or not isinstance(error, (TypeError, AttributeError)):
        return None
    if ", in redraw" in ours:
        return None
    if ", in __init__" in ours:
        return 'give a Sprite its rows one by one, as in Sprite(".#.", "###")'
    if "_image" in str(error):
        return 'screen.sprite draws a Sprite, as in Sprite(".#.", "###")'
    if "float" in str(error):
        return _WHOLE
    if "NoneType" in str(error):
        return "one of these is None, where a whole number or a colour belongs"
    return f"x, y, sizes and numbers take no quotes or brackets, and {BAD_COLOUR}"


def _misspelt(method: Node, unwritten: list[str]) -> str | None:
    """Only where a game can hardly do without the method: this may be a helper, not yet used."""
    meant = nearest(method.text, unwritten)
    if not meant or not _takes(method, len(_CALLED[meant].split())):
        return None
    if method.text.lower() != meant and meant not in ("draw", "update"):
        return None
    return f"nothing ever calls {method.text}; did you mean {meant}?"


def _misfit(source: Source, method: Node) -> str | None:
    name = method.text
    if name == "__init__":
        fits = _takes(method, 3) and ".__init__(" in source.text
        return None if fits else "set a game up in def start(self): rather than in __init__"
    if name in _CALLED and not _takes(method, len(_CALLED[name].split())):
        return f"this should be def {name}({_CALLED[name]}):"
    return None


def _takes(method: Node, count: int) -> bool:
    """Can this be called with so many arguments?"""
    given = method.all("args")
    plain = [it for it in given if it.text[0] != "*"]
    needed = [it for it in plain if not it.parts]
    return len(needed) <= count and (len(plain) >= count or len(plain) < len(given))

"""Mistakes in a Game class that would give a blank panel, or fail on no line of the student's."""

from __future__ import annotations

from picofair import Game
from picofair_portable.student.advice import nearest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.student.script import GameError, Script, Statement

# What the console calls, and with what.
_CALLED = {
    "start": "self",
    "press": "self, button",
    "update": "self",
    "draw": "self, screen",
    "pilot": "self",
}


def no_game(script: Script, games: list[type]) -> GameError:
    """The fault of a file that has these games, and not just one."""
    classes = [it for it in script.statements if it.keyword == "class"]
    both = [it for it in classes if it.words[1] in [game.__name__ for game in games]]
    if len(both) > 1:
        names = f"{both[0].words[1]} and {both[1].words[1]}"
        return script.fault(both[1].line, f"a file holds one game, but {names} are both Games")
    cause = "there is no Game class here; write one, as in: class MyGame(Game):"
    return script.fault(classes[-1].line if classes else None, cause)


def check(script: Script, names: dict[str, Any], game: type) -> None:
    """`game` is the file's, and `names` is all that running the file defined."""
    unwritten = [name for name in _CALLED if getattr(game, name) is getattr(Game, name)]
    before = ""
    for it in script.statements:
        owners = [names.get(block.words[1]) for block in it.around() if block.keyword == "class"]
        in_game = bool(owners) and isinstance(owners[-1], type) and issubclass(game, owners[-1])
        cause = None
        if it.keyword == "def" and in_game and it.parent and it.parent.keyword == "class":
            if before != "@":  # or there is no telling how it is called
                cause = _misspelt(script, it, unwritten) or _misfit(script, it)
        elif it.keyword == "def" and (in_game or not owners) and _strayed(script, it, unwritten):
            cause = f"{it.words[1]} is never called; indent it just as far as the other methods"
            cause += f" of {game.__name__}"
        if cause:
            raise script.fault(it.line, cause)
        before = it.keyword


def _strayed(script: Script, function: Statement, unwritten: list[str]) -> bool:
    name = function.words[1]
    is_used = any(name in it.words for it in script.statements if it is not function)
    return name in unwritten and function.words[3:4] == ["self"] and not is_used


def _misspelt(script: Script, method: Statement, unwritten: list[str]) -> str | None:
    """Only where a game can hardly do without the method: this may be a helper, not yet used."""
    name = method.words[1]
    meant = nearest(name, unwritten)
    if not meant or f".{name}" in script.text or not _takes(method, len(_CALLED[meant].split())):
        return None
    if name.lower() != meant and meant not in ("draw", "update"):
        return None
    return f"nothing ever calls {name}; did you mean {meant}?"


def _misfit(script: Script, method: Statement) -> str | None:
    name = method.words[1]
    if name == "__init__":
        fits = _takes(method, 3) and ".__init__(" in script.text
        return None if fits else "set a game up in def start(self): rather than in __init__"
    if name in _CALLED and not _takes(method, len(_CALLED[name].split())):
        return f"this should be def {name}({_CALLED[name]}):"
    return None


def _takes(method: Statement, count: int) -> bool:
    """Can this be called with so many arguments?"""
    depth, outline = 0, ""  # its parameters, without what is inside their own brackets
    for word in method.words[3:]:
        depth += (word in ("(", "[", "{")) - (word in (")", "]", "}"))
        if depth < 0:
            break
        outline += "" if depth else word
    parameters = [it for it in outline.split(",") if it]
    needed = [it for it in parameters if "=" not in it and it[0] != "*"]
    return len(needed) <= count and (len(parameters) >= count or "*" in outline)

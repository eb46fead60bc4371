"""Mistakes with the game API: those that would give a blank panel, or fail in our own code."""

from __future__ import annotations

import picofair
from picofair import Game
from picofair_portable.hints.common_errors import with_hint
from picofair_portable.hints.missing_names import quoted
from picofair_portable.hints.runtime_errors import field_hides_method
from picofair_portable.hints.spelling import nearest, suggestion
from picofair_portable.messages import message, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.source.faults import GameError
    from picofair_portable.source.source import Source
    from picofair_portable.source.tree import Node
    from picofair_portable.types import Message

BAD_COLOUR = message(
    "A colour must be one of OFF, RED, GREEN, YELLOW, BLUE, PURPLE, CYAN and WHITE."
)
_ONLY_DRAW = message(
    "Only draw(self, screen) has the screen. Keep what changed on self, and draw it there."
)
_PASS_THE_SCREEN = message(
    "draw(self, screen) is given the screen, and must pass it to its helpers."
)
_FIELDS = ("width", "height", "frame", "state", "options")
# The methods that the console calls.
_PARAMETERS = {
    "start": "self",
    "press": "self, button",
    "update": "self",
    "draw": "self, screen",
    "pilot": "self",
}


def no_game(source: Source, games: list[type]) -> GameError:
    """Return the fault of a file that has no game, or has several."""
    classes = source.tree.walk("ClassDef")
    cause = message("There is no Game class here. Write one, like this: class MyGame(Game):")
    if len(games) > 1:
        names = sorted([game.__name__ for game in games])
        classes = [node for node in classes if node.text in names]
        cause = message(
            "A file holds one game, but {one} and {other} are both Games.",
            one=names[0],
            other=names[1],
        )
    return source.fault(classes[-1].line if classes else None, cause)


def check(source: Source, names: dict[str, object], game: type) -> None:
    """Raise a fault at a method that the console cannot call. `names` are the file's globals."""
    unwritten = [name for name in _PARAMETERS if getattr(game, name) is getattr(Game, name)]
    used = {node.text for node in source.tree.walk("Name", "Attribute")}
    for function in source.tree.walk("FunctionDef"):
        owners = [names.get(node.text) for node in function.around() if node.kind == "ClassDef"]
        in_game = bool(owners) and isinstance(owners[-1], type) and issubclass(game, owners[-1])
        takes_self = [parameter.text for parameter in function.all("args")][:1] == ["self"]
        could_be = [] if function.text in used else unwritten
        if in_game and function.parent.kind == "ClassDef":
            if cause := _bad_method(source, function, could_be):
                raise source.fault(function.line, cause)
        elif (in_game or not owners) and takes_self and function.text in could_be:
            cause = message(
                "{name} is never called. Indent it just as far as the other methods of {game}.",
                name=function.text,
                game=game.__name__,
            )
            raise source.fault(function.line, cause, "indenting")


def reworded(error: BaseException, traceback: str, fault: GameError, source: Source) -> GameError:
    """Return a better fault than `fault`, if the API was misused. `source` is the fault's file."""
    names, is_drawing = quoted(error) or [""], ", in redraw" in traceback
    owner, name = names[0], names[-1]
    no_screen = with_hint(error, _PASS_THE_SCREEN) if is_drawing else _ONLY_DRAW
    cause = bad_argument(error, traceback, source)
    if isinstance(error, NameError) and fault.code != "forgot-self":
        if name == "screen":
            cause = no_screen
        elif name in picofair.__all__:
            hint = message("Add it to the line: from picofair import {name}", name=name)
            cause = with_hint(error, hint)
        elif name in ("sleep", "scroll", "pressed", "wait_for_press"):
            hint = message(
                "{name} is for scripts. A Game does a little in each update().", name=name
            )
            cause = with_hint(error, hint)
        elif name in _FIELDS or name in ("held", "beep", "music", "finish", "knob"):
            cause = with_hint(error, message("Did you mean {name}?", name=f"self.{name}"))
    elif isinstance(error, AttributeError) and not cause:
        if owner == "picofair.screen":
            cause = no_screen
        elif name == "screen" and not is_drawing:
            cause = with_hint(error, _ONLY_DRAW)
        elif fault.message == with_hint(error, None):
            members = dir(picofair.Screen if owner == "Screen" else Game) + list(_FIELDS)
            cause = with_hint(error, suggestion(name, members))
    elif "callable" in str(error):
        for field in reversed(source.tree.walk("Attribute")):
            if field.text in _PARAMETERS and field.is_target() and field.parts[0].text == "self":
                return field_hides_method(source, field)
    return source.fault(fault.line, cause) if cause else fault


def bad_argument(error: BaseException, traceback: str, source: Source) -> Message | None:
    """Say what was wrong with an argument, as Python's own words are about our variables."""
    our_calls = traceback.replace("\\", "/").rpartition(source.name)[2]
    if ", in hertz_of" in our_calls or ", in _milliseconds_of" in our_calls:
        return message(
            'One of these is not a note. Write notes like this: "C4 F#5 Bb3". R is a rest, and '
            "C4:500 lasts for 500 milliseconds."
        )
    is_a_tune = "picofair/speaker.py" in our_calls or "picofair/tunes.py" in our_calls
    if is_a_tune and isinstance(error, (TypeError, ValueError)):
        return message(
            "A tune is a list of (hertz, milliseconds) pairs, like this: self.beep([(440, 100)])"
        )
    if ", in held" in our_calls and isinstance(error, KeyError):
        return message("The buttons are LEFT, RIGHT, THRUST, UP and DOWN.")
    is_drawing = "picofair/screen.py" in our_calls or ", in fill" in our_calls
    is_in_screen = is_drawing and ", in redraw" not in our_calls
    if not (is_in_screen and isinstance(error, (TypeError, AttributeError))):
        return None
    if ", in __init__" in our_calls:
        return message('Give a Sprite its rows one by one, like this: Sprite(".#.", "###")')
    if "_image" in str(error):
        return message('screen.sprite draws a Sprite, like this: Sprite(".#.", "###")')
    if "float" in str(error):
        return message("Positions and sizes must be whole numbers. Divide with // or use int().")
    if "NoneType" in str(error):
        return message("One of these is None, where a whole number or a colour belongs.")
    return sentences(message("x, y, sizes and numbers take no quotes or brackets."), BAD_COLOUR)


def _bad_method(source: Source, method: Node, could_be: list[str]) -> Message | None:
    """Say what is wrong with a game's method. It `could_be` a misspelling of some others."""
    name = method.text
    decorators = [node.dotted() for node in method.all("decorator_list")]
    if "property" in decorators and name in _FIELDS and f"{name}.setter" not in source.text:
        return message("The console sets self.{name} itself. Give this another name.", name=name)
    if decorators:  # so there is no knowing how it is called
        return None
    if name == "__init__" and not (_takes(method, 3) and ".__init__(" in source.text):
        return message("Set up your game in def start(self): and not in __init__.")
    if name in _PARAMETERS and not _fits(method, name):
        return message("This should be def {name}({list}):", name=name, list=_PARAMETERS[name])
    meant = nearest(name, could_be)
    # It may be a helper that is not used yet, so only where a game can hardly do without it.
    if meant and _fits(method, meant) and meant in (name.lower(), "draw", "update"):
        return message("Nothing ever calls {name}. Did you mean {meant}?", name=name, meant=meant)
    return None


def _fits(method: Node, name: str) -> bool:
    """Could the console call this as it calls the method of that name?"""
    return _takes(method, len(_PARAMETERS[name].split()))


def _takes(method: Node, count: int) -> bool:
    """Can this be called with so many arguments?"""
    parameters = method.all("args")
    plain = [node for node in parameters if node.text[0] != "*"]
    needed = [node for node in plain if not node.parts]
    return len(needed) <= count and (len(plain) >= count or len(plain) < len(parameters))

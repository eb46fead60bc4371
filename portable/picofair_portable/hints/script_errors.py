"""Mistakes with the script API."""

from __future__ import annotations

import picofair
from picofair.script import NAMES
from picofair_portable.hints import game_errors
from picofair_portable.hints.common_errors import with_hint
from picofair_portable.hints.missing_names import quoted
from picofair_portable.hints.spelling import suggestion
from picofair_portable.instrumentation.coroutines import CannotWaitError
from picofair_portable.instrumentation.monitor import Stuck
from picofair_portable.messages import message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.source.faults import GameError
    from picofair_portable.source.source import Source
    from picofair_portable.types import Message

# Where each of the screen's methods takes its colour.
COLOUR_ARGUMENTS = {
    "fill": 0,
    "pixel": 2,
    "line": 4,
    "box": 4,
    "sprite": 3,
    "number": 3,
    "text": 3,
}
_MOVE_IT = message(
    "The emulator cannot wait inside a sort key, a property, a generator or a method such as "
    "__str__. Move this line out of it."
)


def reworded(error: BaseException, traceback: str, fault: GameError, source: Source) -> GameError:
    """Return a better fault than `fault`, if the API was misused. `source` is the fault's file."""
    cause = _cause(error, source) or game_errors.bad_argument(error, traceback, source)
    return source.fault(fault.line, cause, fault.code) if cause else fault


def forgotten_game(sources: list[Source]) -> GameError | None:
    """Return the fault of a class that is written like a game, but is not built on `Game`."""
    for source in sources:
        for method in source.tree.walk("FunctionDef"):
            parameters = [parameter.text for parameter in method.all("args")]
            if method.text == "draw" and parameters == ["self", "screen"]:
                return game_errors.no_game(source, [])
    return None


def _colours_given(source: Source) -> list[str]:
    """Return what is written where one of the screen's methods takes its colour."""
    positions = {f"screen.{name}": position for name, position in COLOUR_ARGUMENTS.items()}
    calls = [(call, positions.get(call.parts[0].dotted())) for call in source.tree.walk("Call")]
    return [node.text for call, at in calls if at is not None for node in call.all("args")[at:][:1]]


def _cause(error: BaseException, source: Source) -> Message | None:
    names = quoted(error) or [""]
    owner, name = names[0], names[-1]
    if isinstance(error, CannotWaitError):
        return _MOVE_IT
    if isinstance(error, EOFError):
        return with_hint(error, message("There are no more lines for input() to read."))
    if isinstance(error, Stuck):
        return message("This goes on too long. Make sure that each loop can end.")
    if isinstance(error, NameError):
        if name in ("exit", "quit"):
            return message("A Pico has no {name}(). To end a script, write finish()", name=name)
        if name in NAMES or name in picofair.__all__:
            return with_hint(error, message("Begin the file with: from picofair import *"))
        is_imported = "picofair" in source.text
        if is_imported and (hint := suggestion(name, list(NAMES) + picofair.__all__)):
            return with_hint(error, hint)
        if name in _colours_given(source):
            return with_hint(error, game_errors.BAD_COLOUR)
    if isinstance(error, AttributeError) and owner == "Canvas":
        hint = suggestion(name, dir(picofair.Screen))
        return with_hint(AttributeError(f"screen has no attribute '{name}'"), hint)
    return None

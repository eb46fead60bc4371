"""Where the cat and the mouse start: from words or named values to a checked start."""

from __future__ import annotations

from picofair.models import Chase
from picofair_portable.errors import PicofairError
from picofair_portable.parsing import number, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    Start = tuple[float, float, float]  # cat radius, cat angle, mouse angle: Chase's arguments
else:
    Start = tuple

PARAMS = ("catradius", "catangle", "mouseangle")


def start_of(chase: Chase) -> Start:
    """Return the start that would put the animals where they are now."""
    radius, angle = chase.cat.position.polar()
    return radius, angle, chase.mouse.position.polar()[1]


def checked(radius: float, cat: float, mouse: float) -> Start:
    """Return a start with its angles within one turn, or raise PicofairError."""
    try:
        return start_of(Chase(radius, cat, mouse))
    except ValueError as error:
        raise PicofairError(str(error))


def from_words(words: list[str]) -> list[float]:
    """Read a recording's start. The numbers stay as they are, so that it replays exactly."""
    if len(words) != 3:
        raise PicofairError("a start is the cat's radius, the cat's angle and the mouse's angle")
    start = [number(word, "each part of a start") for word in words]
    checked(*start)
    return start


def param_name(name: str) -> str:
    """Return a parameter's name in lower case, with no spaces."""
    return "".join(name.lower().split())


def from_params(params: Iterable[tuple[str, str, int]]) -> Start:
    """Read a start from an applet's parameters: each a name, a value and a line (or 0)."""
    values: dict[str, float] = {}
    others = []
    for given, text, line in params:
        name = param_name(given)
        if name not in PARAMS:
            others.append(given)
            continue
        where = f"line {line}: {name}" if line else name
        value = number(text, where)
        if values.setdefault(name, value) != value:
            raise PicofairError(f"{where} is given again, with another value: keep only one")
    missing = " or ".join(name for name in PARAMS if name not in values)
    if missing:
        has = "; it has " + ", ".join(quoted(other) for other in others[-2:]) if others else ""
        raise PicofairError(f"the applet has no <param> named {missing}{has}")
    return checked(*(values[name] for name in PARAMS))

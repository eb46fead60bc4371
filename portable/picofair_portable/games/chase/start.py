"""Where the cat and the mouse start: from words or named values to a checked start."""

from __future__ import annotations

from picofair.models import Chase
from picofair_portable.errors import PicofairError
from picofair_portable.messages import any_of, message, show, translated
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
        if radius < 1:
            raise PicofairError(
                translated(
                    "a radius must be at least 1, the statue's own, not {radius}", radius=radius
                )
            )
        raise PicofairError(str(error))


def from_words(words: list[str]) -> list[float]:
    """Read a recording's start. The numbers stay as they are, so that it replays exactly."""
    if len(words) != 3:
        raise PicofairError(
            translated("a start is the cat's radius, the cat's angle and the mouse's angle")
        )
    start = [number(word, translated("each part of a start")) for word in words]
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
        where = translated("line {line}: {name}", line=line, name=name) if line else name
        value = number(text, where)
        if values.setdefault(name, value) != value:
            raise PicofairError(
                translated("{name} is given again, with another value: keep only one", name=where)
            )
    missing = any_of([name for name in PARAMS if name not in values])
    if missing and others:
        has = ", ".join(quoted(other) for other in others[-2:])
        raise PicofairError(
            show(
                message(
                    "the applet has no <param> named {names}; it has {others}",
                    names=missing,
                    others=has,
                )
            )
        )
    if missing:
        raise PicofairError(show(message("the applet has no <param> named {names}", names=missing)))
    return checked(*(values[name] for name in PARAMS))

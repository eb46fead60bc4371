"""What the page's editor suggests and says of each name, read from the API's own source."""

from __future__ import annotations

import inspect
import re
from typing import TYPE_CHECKING

import picofair
from picofair import Game, Screen, script

if TYPE_CHECKING:
    from picofair_desktop.web.types import Completion

_NOT_FOR_GAMES = ("_", "redraw", "pixels")


def texts() -> list[str]:
    return [name["info"] for names in (*for_games().values(), for_scripts()) for name in names]


def for_games() -> dict[str, list[Completion]]:
    """Return the names that may follow each prefix."""
    return {
        "self.": _members(Game),
        "screen.": _members(Screen),
        "": [_completion(name, getattr(picofair, name)) for name in picofair.__all__],
    }


def for_scripts() -> list[Completion]:
    """Return the names that only a script has."""
    waits = [(name, value) for name, value in vars(script.Waits).items() if name[0] != "_"]
    functions = waits + [(name, getattr(Game, name)) for name in script.FROM_GAME]
    return [_completion(name, value) for name, value in functions] + [_completion("screen", None)]


def _members(kind: type) -> list[Completion]:
    methods = [
        _completion(name, value) for name, value in vars(kind).items() if inspect.isfunction(value)
    ]
    constructor = inspect.getsource(vars(kind)["__init__"])
    fields: list[Completion] = [
        {"label": name, "type": "property", "detail": "", "info": comment}
        for name, comment in re.findall(r"self\.(\w+)[^#\n]*=[^#\n]*(?:# (.*))?", constructor)
    ]
    return [member for member in methods + fields if not member["label"].startswith(_NOT_FOR_GAMES)]


def _completion(name: str, value: object) -> Completion:
    if not callable(value):
        return {"label": name, "type": "constant", "detail": "", "info": ""}
    parameters = [
        str(parameter.replace(annotation=parameter.empty, default=parameter.empty))
        for parameter in inspect.signature(value).parameters.values()
        if parameter.name not in ("self", "color")
    ]
    return {
        "label": name,
        "type": "class" if inspect.isclass(value) else "method",
        "detail": f"({', '.join(parameters)})",
        "info": " ".join((value.__doc__ or "").split()),
    }

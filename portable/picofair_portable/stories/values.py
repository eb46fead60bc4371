"""Writes a story's plain values as Python would."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.stories.types import Plain

    Letters = dict[int, str]  # the name that each object goes by, by its number

_MOST_SHOWN = 120


def value_text(value: Plain, letters: Letters | None = None) -> str:
    """Return a plain value as Python would write it."""
    if isinstance(value, list):
        text = "[" + ", ".join([value_text(item, letters) for item in value]) + "]"
    elif isinstance(value, dict):
        kind, inside = next(iter(value.items()))
        text = _tagged_text(kind, inside, letters or {})
    else:
        text = _decimal(value) if isinstance(value, float) else repr(value)
    return text if len(text) <= _MOST_SHOWN else text[:_MOST_SHOWN] + "..."


def _tagged_text(kind: str, inside: Plain, letters: Letters) -> str:
    if kind == "object":
        class_name, number = inside
        return letters.get(number) or f"a {class_name}"
    if kind == "named":
        name, value = inside
        return f"{name}={value_text(value, letters)}"
    if kind == "dict":
        pairs = [f"{value_text(key)}: {value_text(value, letters)}" for key, value in inside]
        return "{" + ", ".join(pairs) + "}"
    if kind in ("tuple", "set", "changed"):
        items = value_text(inside, letters)[1:-1]
        return {"tuple": "(" + items + ")", "set": "{" + items + "}"}.get(kind, items)
    return str(inside)


def _decimal(value: float) -> str:
    """Return seven figures, unless those would pass for a whole number."""
    short = f"{value:.7g}"
    return short if "." in short and "e+" not in short else repr(value)

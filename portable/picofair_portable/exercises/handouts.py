"""Fills a handout in from its answer's constants, so that the two cannot drift apart."""

from __future__ import annotations

from picofair_portable.hints.spelling import suggestion
from picofair_portable.messages import message, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.source.source import Source

_SIGNS = "+-*/%() "


def filled(handout: Source, constants: dict[str, str]) -> str:
    """Return its text with each {{GRAVITY}} or {{2 * GRAVITY}} worked out. Other braces stay."""
    lines = []
    for number, line in enumerate(handout.lines, 1):
        first, *pieces = line.split("{{")
        for piece in pieces:
            inside, closed, rest = piece.partition("}}")
            words = _words(inside)
            if not (closed and all(map(_is_capitals, words)) and any(map(str.isupper, words))):
                first += "{{" + piece
                continue
            for name in [word for word in words if word.isupper() and word not in constants]:
                cause = message("The answer has no number called {name}, or has two.", name=name)
                raise handout.fault(number, sentences(cause, suggestion(name, constants)))
            try:
                value = _evaluate(
                    inside,
                    {word: _evaluate(constants[word], {}) for word in words if word.isupper()},
                )
            except (SyntaxError, ArithmeticError, TypeError, NameError, AttributeError):
                raise handout.fault(
                    number, message("{sum} cannot be calculated.", sum="{{" + inside + "}}")
                )
            first += (f"{value:.10g}" if isinstance(value, float) else str(value)) + rest
        lines.append(first)
    return "\n".join(lines)


def _words(text: str) -> list[str]:
    return "".join([" " if mark in _SIGNS else mark for mark in text]).split()


def _is_capitals(word: str) -> bool:
    """Is this a constant's name, or a number?"""
    return all("A" <= letter <= "Z" or letter in "_.0123456789" for letter in word)


def _evaluate(text: str, values: dict[str, float]) -> float:
    """Work a sum out. There is no sandbox, so give it only numbers, their names and signs."""
    if "**" in text or "<<" in text:  # which could take for ever
        raise ArithmeticError
    return eval(text.strip(), dict(values, __builtins__={}))  # type: ignore[no-any-return]

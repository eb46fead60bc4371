"""Fills a handout in from its answer's constants, so that the two cannot drift apart."""

from __future__ import annotations

from picofair_portable.hints.spelling import advice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.source.source import Source

_SIGNS = "+-*/%() "


def filled(handout: Source, constants: dict[str, str]) -> str:
    """With each {{GRAVITY}} or {{2 * GRAVITY + 1}} worked out. Other braces are left alone."""
    lines = []
    for number, line in enumerate(handout.lines, 1):
        first, *pieces = line.split("{{")
        for piece in pieces:
            inside, closed, rest = piece.partition("}}")
            words = _words(inside)
            if not (closed and all(map(_is_capitals, words)) and any(map(str.isupper, words))):
                first += "{{" + piece
                continue
            for name in [it for it in words if it.isupper() and it not in constants]:
                cause = (
                    f"the answer has no number called {name}, or has two{advice(name, constants)}"
                )
                raise handout.fault(number, cause)
            try:
                value = _sum(inside, {it: _sum(constants[it], {}) for it in words if it.isupper()})
            except (SyntaxError, ArithmeticError, TypeError, NameError, AttributeError):
                raise handout.fault(number, "{{" + inside + "}} cannot be worked out")
            first += (f"{value:.10g}" if isinstance(value, float) else str(value)) + rest
        lines.append(first)
    return "\n".join(lines)


def _words(text: str) -> list[str]:
    return "".join([" " if it in _SIGNS else it for it in text]).split()


def _is_capitals(word: str) -> bool:
    """A constant's name, or a number."""
    return all("A" <= it <= "Z" or it in "_.0123456789" for it in word)


def _sum(text: str, values: dict[str, float]) -> float:
    """This runs outside any sandbox, and is given only numbers, their names and signs."""
    if "**" in text or "<<" in text:  # which could take for ever
        raise ArithmeticError
    return eval(text.strip(), dict(values, __builtins__={}))  # type: ignore[no-any-return]

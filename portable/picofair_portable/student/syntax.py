"""Says why a file would not compile. MicroPython itself says little but "invalid syntax"."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.student.script import GameError, Script, Statement

_BLOCKS = "class def elif else except finally for if try while with".split()  # noqa: SIM905
_TYPESET = "\u201c\u201d\u2018\u2019\u2013\u2212\u00a0"  # quotes, dashes and a hard space


def explain(script: Script, line: int | None, said: str) -> GameError:
    """`said` is the interpreter's own complaint about that line."""
    if script.unclosed and line and line >= script.unclosed:
        return script.fault(script.unclosed, "SyntaxError: a bracket or quote here is never closed")
    statement = script.statement_at(line or 0)
    cause = _cause(statement) if statement and "syntax" in said.lower() else None
    after: list[Statement | None] = list(script.statements[1:])
    after.append(None)
    for head, body in zip(script.statements, after):
        is_empty = head.words[-1] == ":" and not (body and body.parent is head)
        if is_empty and not cause and line and head.line <= line <= (body.line if body else line):
            words = f"expected an indented block after the {head.keyword} on line {head.line}"
            cause = f"IndentationError: {words}"
    if cause is None and said.endswith("invalid syntax"):
        cause = f"{said}; MicroPython cannot read this line, so look for a slip, or simplify it"
    return script.fault(line, cause or said)


def is_good_python(fault: GameError) -> bool:
    """Is this only something that MicroPython lacks?"""
    return fault.cause.startswith("MicroPython")


def typeset(code: str) -> str | None:
    """MicroPython takes these marks for letters, so they may not fail until they run."""
    for letter in _TYPESET:
        if letter in code:
            return f"invalid character {letter} from a word processor; type it again"
    return None


def _cause(statement: Statement) -> str | None:
    words, keyword = statement.words, statement.keyword
    if cause := typeset(statement.code):
        return cause
    if keyword == "match" and words[-1] == ":":
        return "MicroPython has no match statement; use if and elif"
    if words[:2] == ["except", "*"]:
        return "MicroPython has no except*; use a plain except"
    if keyword in _BLOCKS and statement.colon() < 0:
        return f"SyntaxError: a line that begins with {keyword} ends with a colon"
    if keyword == "print" and words[1:2] != ["("]:
        return "SyntaxError: print needs brackets, as in print(score)"
    inside = [""]  # the brackets that are open, with "call" for those after a name
    for before, word, after in zip([""] + words, words, words[1:] + [""]):
        if word in ("(", "[", "{"):
            is_call = word == "(" and (before[-1:].isalpha() or before[-1:] in ("_", ")", "]"))
            inside.append("call" if is_call else word)
        elif word in (")", "]", "}"):
            inside = inside[:-1] or inside
        elif word == "*" and before in ("(", "[", "{", ",") and inside[-1] != "call":
            if after == "*":
                return "MicroPython cannot unpack with ** here; use the dict's update method"
            return "MicroPython cannot unpack with * here; join lists with + instead"
        elif word == "/" and before == "," and keyword == "def":
            return "MicroPython has no / among parameters; leave it out"
        elif word == "=" and keyword in ("if", "elif", "while") and inside == [""]:
            return "SyntaxError: compare with ==, as one = sets a value"
        elif word == ":" and inside == [""]:
            keyword = ""  # the rest of the line is a block's body
    return None

"""Which of a student's statements run. Portable, and it needs no `sys.settrace`."""

from __future__ import annotations

from picofair_portable.student.script import Script

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picofair_portable.student.script import Statement

REACH = "__reach__"  # what the marked program calls, with a line's number
_CONTINUATIONS = ("elif", "else", "except", "finally")
_BLOCKS = _CONTINUATIONS + ("class", "def", "for", "if", "try", "while", "with")
_DO_NOTHING = ("'", '"', "@", "class", "def", "global", "nonlocal")


def marked(script: Script, is_supplied: Callable[[str, str], bool]) -> tuple[Script, list[int]]:
    """The same program, which now reports each statement of its functions; and their lines.

    `is_supplied` takes a class's name (or "") and a function's, and has that function left out.
    """
    texts, lines = [], []
    for it in script.statements:
        text = _mark(it) if _counts(it, is_supplied) else it.text
        texts.append(text)
        if text != it.text:
            lines.append(it.line)
    return Script(script.name, "\n".join(texts) + "\n", script.path), lines


def _counts(statement: Statement, is_supplied: Callable[[str, str], bool]) -> bool:
    owner = ""
    for block in statement.around() + [statement]:
        if block.keyword == "class":
            owner = block.words[1]
        elif block.keyword == "def":
            return not is_supplied(owner, block.words[1])
    return False


def _mark(it: Statement) -> str:
    text, call = it.text, f"{REACH}({it.line})"
    colon = it.colon() if it.keyword in _BLOCKS else -1
    if colon >= 0 and it.words[-1] != ":":  # a block on one line counts once its body has run
        return f"{text[: colon + 1]} {call};{text[colon + 1 :]}"
    if it.keyword == "elif":
        start = it.indent + len("elif")
        return f"{text[:start]} {call} or ({text[start:colon]}){text[colon:]}"
    if it.keyword in _CONTINUATIONS or it.keyword in _DO_NOTHING:
        return text
    return f"{text[: it.indent]}{call}\n{text}"

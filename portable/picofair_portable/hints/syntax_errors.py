"""Explains why a file does not compile, from its text.

MicroPython itself says little but "invalid syntax", and lets some of these mistakes through.
"""

# ruff: noqa: RUF001 (the marks that it looks for)

from __future__ import annotations

from picofair_portable.hints import desktop_only
from picofair_portable.hints.layout import Layout, as_error, code_lines, words
from picofair_portable.hints.spelling import nearest
from picofair_portable.messages import message, verbatim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.source.faults import GameError
    from picofair_portable.source.source import Source
    from picofair_portable.types import Message

_BLOCKS = "class def elif else except finally for if try while with".split()  # noqa: SIM905
_KEYWORDS = _BLOCKS + "and as break from global import in is lambda not or pass return".split()  # noqa: SIM905
_INVISIBLE = {
    "\u00a0": message("a non-breaking space"),
    "\u00ad": message("a soft hyphen"),
    "\u200b": message("a zero-width space"),
    "\u200c": message("a zero-width non-joiner"),
    "\u200d": message("a zero-width joiner"),
    "\u200e": message("a left-to-right mark"),
    "\u2003": message("an em space"),
    "\u2009": message("a thin space"),
    "\u202f": message("a narrow non-breaking space"),
    "\u2060": message("a word joiner"),
    "\u3000": message("a full-width space"),
    "\ufeff": message("a byte order mark"),
}
# Marks from a word processor or another keyboard, by what was meant.
_PASTED = {
    '"': "“”",
    "'": "‘’",
    "-": "–—−",
    "*": "×",
    "/": "÷",
    "<=": "≤",
    ">=": "≥",
    "!=": "≠",
    "(": "（",
    ")": "）",
    ":": "：",
    ",": "，",
    "=": "＝",
}
_BRACES = message("Python marks a block with a colon and indenting, not with { and }.")
_USE_DEF = message("A method begins with def.")
# Habits from other languages, at the start of a line that will not compile.
_FOREIGN_STARTS = (
    (("else if", "elseif", "elsif"), message("Write elif in place of else if.")),
    (("//",), message("A comment begins with # in place of // here.")),
    (("}", "{"), _BRACES),
    (("function ", "void ", "public ", "private ", "static "), _USE_DEF),
    (
        ("var ", "let ", "const ", "final "),
        message("Leave the first word out, like this: score = 0"),
    ),
    (
        ("int ", "float ", "double ", "boolean ", "String "),
        message("Leave the type out, like this: score = 0"),
    ),
    (("catch",), message("Write except in place of catch.")),
    (("throw ",), message("Write raise in place of throw.")),
    (("for (", "for("), message("Count like this: for i in range(10):")),
    (("print ",), message("print needs brackets, like this: print(score)")),
    ((">>>",), message("Leave out the >>>, which is only Python's prompt.")),
)
# And anywhere on such a line.
_FOREIGN_MARKS = (
    ("&&", message("Write and in place of && here.")),
    ("||", message("Write or in place of || here.")),
    ("++", message("Python has no ++. Write += 1 instead.")),
    ("===", message("Compare with == in place of === here.")),
    ("!==", message("Write != in place of !== here.")),
    ("<>", message("Write != in place of <> here.")),
    ("=<", message("Write <= in place of =< here.")),
    ("=>", message("Write >= in place of => here.")),
    ("/*", message("A comment begins with # in place of /* here.")),
    ("?", message("Python has no ? sign. Write this: a if test else b")),
    ("$", message("A name cannot have a $ in it.")),
)


def hidden(source: Source) -> GameError | None:
    """Return a fault for what is hard to see, and MicroPython would take for something else."""
    if not _is_ascii(source.text):
        for line, code in enumerate(code_lines(source), 1):
            for letter in "" if _is_ascii(code) else code:
                if cause := _pasted(letter):
                    return source.fault(line, cause, "pasted-text")
    return Layout(source).bad_indent(tabs_only=True) if "\t" in source.text else None


def uncompiled(source: Source, line: int | None, complaint: str) -> GameError:
    """Return the fault for a line that does not compile. `complaint` is the interpreter's own."""
    if "outside" in complaint:  # as in "'return' outside function"
        cause = message("{error}. Indent it, so that it is inside one.", error=complaint)
        return source.fault(line, cause, "indenting")
    if not line:
        return source.fault(None, verbatim(complaint), "indenting")
    layout = Layout(source)
    indent = layout.bad_indent()
    if indent and ("Indent" in complaint or (indent.line or 0) <= line):
        return indent
    first, code = layout.statement_at(line)
    if hint := _other_language(code):
        return source.fault(first, as_error("SyntaxError", hint), "other-language")
    if layout.unmatched and (layout.unmatched.line or 0) <= line:
        return layout.unmatched
    if hint := _desktop_syntax(code):
        return source.fault(first, hint, desktop_only.CODE)
    if hint := _mistyped(code):
        return source.fault(first, as_error("SyntaxError", hint), "punctuation")
    if not complaint.endswith("invalid syntax"):
        return source.fault(line, verbatim(complaint), "punctuation")
    cause = message(
        "{error}. MicroPython cannot read this line. Look for a missing comma, quote or sign.",
        error=complaint,
    )
    return source.fault(line, cause, "invalid-syntax")


def is_desktop_python(source: Source, fault: GameError) -> bool:
    """Could desktop Python compile what MicroPython has just refused? Lezer reads that grammar."""
    if fault.code not in (desktop_only.CODE, "invalid-syntax"):
        return False
    return not source.tree.walk("Error") and not Layout(source).bad_indent()


def _is_ascii(text: str) -> bool:
    return len(text.encode()) == len(text)


def _pasted(letter: str) -> Message | None:
    if letter in _INVISIBLE:
        return message(
            "There is an invisible character here, {name} (U+{number}). "
            "Delete this line and type it again.",
            name=_INVISIBLE[letter],
            number=f"{ord(letter):04X}",
        )
    for meant, marks in _PASTED.items():
        if letter in marks:
            return message(
                "The invalid character {letter} comes from a word processor. Type {meant} again.",
                letter=letter,
                meant=meant,
            )
    return None


def _other_language(code: str) -> Message | None:
    """Return a hint for a habit from Java, JavaScript or C."""
    for starts, hint in _FOREIGN_STARTS:
        if code.startswith(starts) and not (code.startswith("for") and " in " in code):
            return hint
    for mark, hint in _FOREIGN_MARKS:
        if mark in code:
            return hint
    if code.rstrip(";").endswith("--"):
        return message("Python has no --. Write -= 1 instead.")
    if "!" in code.replace("!=", ""):
        return message("Write not in place of ! here.")
    if " new " in code:
        return message("Leave out new, like this: dog = Dog()")
    if words(code)[0] in _BLOCKS and "{" in code.partition(":")[0] and "in {" not in code:
        return _BRACES
    return None


def _desktop_syntax(code: str) -> Message | None:
    """Return a hint for good Python that MicroPython does not have."""
    tight = code.replace(" ", "")
    if words(code)[0] == "match" and ":" in code:
        return message(
            "Desktop Python has the match statement, but a Pico does not. Use if and elif."
        )
    if tight.startswith("except*"):
        return message("Desktop Python has except*, but a Pico does not. Use a plain except.")
    if "{**" in tight or ("{" in tight and ",**" in tight):
        return message(
            "Desktop Python can unpack with ** here, but a Pico cannot. Use dict's update."
        )
    if any(marks in tight for marks in ("[*", "{*", "=(*")) or ("[" in tight and ",*" in tight):
        return message(
            "Desktop Python can unpack with * here, but a Pico cannot. Join lists with + instead."
        )
    if code.startswith("def ") and ",/" in tight:
        return message(
            "Desktop Python allows / among parameters, but a Pico does not. Leave it out."
        )
    return None


def _mistyped(code: str) -> Message | None:
    """Return a hint for a statement with a word or a sign that is wrong or missing."""
    names = words(code)
    first = names[0]
    head, colon, _ = _outside_brackets(code).partition(":")
    for sign in ("==", "<=", ">=", "!="):
        head = head.replace(sign, " ")
    if first in _KEYWORDS and code[len(first) :].lstrip().startswith("= "):
        return message("{word} is one of Python's own words. Choose another name.", word=first)
    if first == "def" and "(" not in code:
        name = names[1] if names[1:] else "tick"
        return message("A method needs brackets, like this: def {name}(self):", name=name)
    if first in ("def", "class") and len(words(code.partition("(")[0])) > 2:
        return message("A name cannot have a space in it. Join its words with _ instead.")
    if first == "else" and head.strip() != "else":
        return message("An else takes no test. Write elif, or else: alone.")
    if first in ("if", "elif", "while") and "=" in head:
        return message("Compare with == here. One = sets a value.")
    if first in _BLOCKS and not colon:
        return message("A line that begins with {word} ends with a colon.", word=first)
    if first in ("else", "elif", "except", "finally"):
        return message(
            "This {word} must line up with its {partner}, with only that block between.",
            word=first,
            partner="if" if first in ("else", "elif") else "try",
        )
    if first == "for" and "in" not in names:
        return message("A for needs its in, like this: for i in range(10):")
    if first not in _KEYWORDS and (meant := nearest(first, _KEYWORDS)) and "=" not in head:
        return message("Did you mean {name}?", name=meant)
    if code.endswith(":") and "(self" in code and first not in _KEYWORDS:
        return _USE_DEF
    if first[:1].isdigit() and "=" in head:
        return message("The name goes on the left of the =, and cannot begin with a digit.")
    return None


def _outside_brackets(code: str) -> str:
    outside, depth = "", 0
    for mark in code:
        depth += (mark in "([{") - (mark in ")]}")
        outside += "" if depth else mark
    return outside

"""Slips that can be told from a file's text, each with its cure.

MicroPython itself says little but "invalid syntax", and lets some of these through.
"""

# ruff: noqa: RUF001 (the marks that it looks for)

from __future__ import annotations

from picofair_portable.hints import desktop_only
from picofair_portable.hints.spelling import nearest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.source.faults import GameError
    from picofair_portable.source.source import Source
    from picofair_portable.source.tree import Node

_BLOCKS = "class def elif else except finally for if try while with".split()  # noqa: SIM905
_KEYWORDS = _BLOCKS + "and as break from global import in is lambda not or pass return".split()  # noqa: SIM905
_UNSEEN = {
    "\u00a0": "a non-breaking space",
    "\u00ad": "a soft hyphen",
    "\u200b": "a zero-width space",
    "\u200c": "a zero-width non-joiner",
    "\u200d": "a zero-width joiner",
    "\u200e": "a left-to-right mark",
    "\u2003": "an em space",
    "\u2009": "a thin space",
    "\u202f": "a narrow non-breaking space",
    "\u2060": "a word joiner",
    "\u3000": "a full-width space",
    "\ufeff": "a byte order mark",
}
# Each mark from a word processor or another keyboard, and then what was meant.
_TYPESET = [
    '“"',
    '”"',
    "‘'",
    "’'",
    "–-",
    "—-",
    "−-",
    "×*",
    "÷/",
    "≤<=",
    "≥>=",
    "≠!=",
    "（(",
    "）)",
    "：:",
    "，,",
    "＝=",
]
# Marks from other languages, wherever they are on a line that will not compile.
_FOREIGN = (
    ("&&", "write and in place of &&"),
    ("||", "write or in place of ||"),
    ("++", "Python has no ++; write += 1"),
    ("===", "compare with ==, not ==="),
    ("!==", "write != in place of !=="),
    ("<>", "write != in place of <>"),
    ("=<", "write <= in place of =<"),
    ("=>", "write >= in place of =>"),
    ("/*", "a comment begins with #, not /*"),
    ("?", "Python has no ?; write: a if test else b"),
    ("$", "a name cannot have a $ in it"),
)
# And at the start of such a line.
_OPENERS = (
    (("else if", "elseif", "elsif"), "write elif in place of else if"),
    (("//",), "a comment begins with #, not //"),
    (("}", "{"), "Python marks a block with a colon and indenting, not with { and }"),
    (("function ", "void ", "public ", "private ", "static "), "a method begins with def"),
    (("var ", "let ", "const ", "final "), "leave the first word out, as in: score = 0"),
    (("int ", "float ", "double ", "boolean ", "String "), "leave the type out, as in: score = 0"),
    (("catch",), "write except in place of catch"),
    (("throw ",), "write raise in place of throw"),
    (("for (", "for("), "count like this: for i in range(10):"),
    (("print ",), "print needs brackets, as in print(score)"),
    ((">>>",), "leave out the >>>, which is only Python's prompt"),
)
_PAIRS = {")": "(", "]": "[", "}": "{"}
_NO_IDEA = "; MicroPython cannot read this line, so look for a missing comma, quote or sign"
_INDENTING, _SYNTAX = "indenting", "punctuation"


def hidden(source: Source) -> GameError | None:
    """What cannot be seen, and which MicroPython would take for something else."""
    if len(source.text.encode()) != len(source.text):
        for number, code in enumerate(code_lines(source), 1):
            for letter in code if len(code.encode()) != len(code) else ():
                if letter in _UNSEEN:
                    cause = f"there is an invisible character here, {_UNSEEN[letter]}"
                    cause += f" (U+{ord(letter):04X}); delete this line and type it again"
                    return source.fault(number, cause, "pasted-text")
                if meant := [it[1:] for it in _TYPESET if it[0] == letter]:
                    cause = f"invalid character {letter} from a word processor"
                    return source.fault(number, f"{cause}; type {meant[0]} again", "pasted-text")
    return _misplaced(source, tabs_only=True) if "\t" in source.text else None


def uncompiled(source: Source, line: int | None, said: str) -> GameError:
    """`said` is the interpreter's own complaint about that line."""
    lines = code_lines(source)
    if "outside" in said or not line:  # as in "'return' outside function"
        cure = "; indent it, so that it is inside one" if "outside" in said else ""
        return source.fault(line, said + cure, _INDENTING)
    starts, unmatched = _statements(lines)
    first = max([it for it in starts if it <= line] + [1])
    indent = _misplaced(source)
    if indent and ("Indent" in said or (indent.line or 0) <= line):  # it blames an earlier line
        return indent
    last = min([it for it in starts if it > line] + [len(lines) + 1])
    code = " ".join(it.strip() for it in lines[first - 1 : last - 1]).strip()
    if cause := _foreign(code):
        return source.fault(first, f"SyntaxError: {cause}", "other-language")
    if unmatched and unmatched[0] <= line:
        return source.fault(unmatched[0], f"SyntaxError: {unmatched[1]}", _SYNTAX)
    if cause := _lacking(code):
        return source.fault(first, cause, desktop_only.CODE)
    if cause := _mistyped(code):
        return source.fault(first, f"SyntaxError: {cause}", _SYNTAX)
    if said.endswith("invalid syntax"):
        said += _NO_IDEA
    return source.fault(line, said, _SYNTAX)


def is_desktop_python(source: Source, fault: GameError) -> bool:
    """Could desktop Python compile what MicroPython has just refused? Lezer reads that grammar."""
    is_known = fault.code == desktop_only.CODE or fault.cause.endswith(_NO_IDEA)
    return is_known and not source.tree.walk("Error") and not _misplaced(source)


def suspects(source: Source) -> list[GameError]:
    """What is good Python, but can hardly be what was meant."""
    found = []
    for node in source.tree.walk("Expr", "FunctionDef", "Assign"):
        if told := _idle(source, node) or _not_a_constructor(node):
            found.append(source.fault(node.line, *told))
    return found


def code_lines(source: Source) -> list[str]:
    """With comments gone, and each string filled with "_"."""
    lines = list(source.lines)
    for node in source.tree.walk("Str", "Comment"):
        is_open = node.kind == "Str" and _is_open(source, node)
        for at in range(node.line - 1, node.end[0]):
            text = lines[at]
            left = node.column if at == node.line - 1 else 0
            right = node.end[1] if at == node.end[0] - 1 else len(text)
            fill = " " if node.kind == "Comment" else '"' if is_open else "_"
            more = "\\" if at < node.end[0] - 1 and right == len(text) else ""
            lines[at] = text[:left] + fill * (right - left) + text[right:] + more
    return [it.rstrip(" \t") for it in lines]


def _is_open(source: Source, string: Node) -> bool:
    written = source.lines[string.end[0] - 1][: string.end[1]]
    opening = source.text_of(string).lstrip("rRbBfFuU")
    is_one_line = string.line == string.end[0]
    return written[-1:] not in ("'", '"') or (is_one_line and len(opening) < 2)


def _statements(lines: list[str]) -> tuple[list[int], tuple[int, str] | None]:
    """The lines on which one begins, and the first bracket or quote that has no partner."""
    starts: list[int] = []
    opened: list[tuple[str, int]] = []
    goes_on = False
    for number, code in enumerate(lines, 1):
        if code.strip() and not (opened or goes_on):
            starts.append(number)
        goes_on = code.endswith("\\")
        if '"' in code or "'" in code:
            return starts, (number, "a quote here is never closed")
        for letter in code:
            if letter in "([{":
                opened.append((letter, number))
            elif letter in _PAIRS and not opened:
                return starts, (number, f"this {letter} closes nothing")
            elif letter in _PAIRS and opened[-1][0] != _PAIRS[letter]:
                return starts, (opened[-1][1], f"a {opened[-1][0]} here is closed by a {letter}")
            elif letter in _PAIRS:
                opened.pop()
    return starts, (opened[-1][1], f"a {opened[-1][0]} here is never closed") if opened else None


def _misplaced(source: Source, tabs_only: bool = False) -> GameError | None:
    """The first line whose indent fits no block."""
    lines = code_lines(source)
    starts = _statements(lines)[0]
    margins, head = [""], 0  # of the open blocks; and the line of one that is yet to begin
    for at, number in enumerate(starts):
        code = lines[number - 1]
        margin, cause = code[: len(code) - len(code.lstrip(" \t"))], None
        if not (margin.startswith(margins[-1]) or margins[-1].startswith(margin)):
            mixed = "tabs among spaces" if "\t" in margin else "spaces among tabs"
            cause = f"this line is indented with {mixed}; indent every line with spaces alone"
            return source.fault(number, f"TabError: {cause}", _INDENTING)
        if head and len(margin) > len(margins[-1]):
            margins.append(margin)
        elif head:
            word = _words(lines[head - 1])[0]
            cause = f"expected an indented block after the {word} on line {head}; indent this line"
        elif len(margin) > len(margins[-1]):
            cause = f"this line is indented too far; line it up with line {starts[at - 1]}"
            cause = cause if at else "the first line may not be indented"
        elif margin not in margins:
            near = " or ".join([str(len(it)) for it in margins if abs(len(it) - len(margin)) < 4])
            cause = f"this line is indented by {len(margin)}, which fits no block; make it {near}"
        else:
            del margins[margins.index(margin) + 1 :]
        if cause:
            return (
                None
                if tabs_only
                else source.fault(number, f"IndentationError: {cause}", _INDENTING)
            )
        end = starts[at + 1] - 1 if starts[at + 1 :] else len(lines)
        head = number if "".join(lines[number - 1 : end]).endswith(":") else 0
    if head and not tabs_only:
        cause = f"expected an indented block after the {_words(lines[head - 1])[0]} on line {head}"
        return source.fault(head, f"IndentationError: {cause}; write one, or pass", _INDENTING)
    return None


def _words(code: str) -> list[str]:
    return "".join(
        it if it.isalpha() or it.isdigit() or it == "_" else " " for it in code
    ).split() or [""]


def _foreign(code: str) -> str | None:
    for starts, cure in _OPENERS:
        if code.startswith(starts) and not (code.startswith("for") and " in " in code):
            return cure
    for mark, cure in _FOREIGN:
        if mark in code:
            return cure
    if code.rstrip(";").endswith("--"):
        return "Python has no --; write -= 1"
    if "!" in code.replace("!=", ""):
        return "write not in place of !"
    if " new " in code:
        return "leave out new, as in: dog = Dog()"
    if _words(code)[0] in _BLOCKS and ("{" in code.partition(":")[0]) and "in {" not in code:
        return _OPENERS[2][1]
    return None


def _lacking(code: str) -> str | None:
    """Good Python, which MicroPython does not have."""
    tight = code.replace(" ", "")
    if _words(code)[0] == "match" and ":" in code:
        return "desktop Python has the match statement, but a Pico does not; use if and elif"
    if tight.startswith("except*"):
        return "desktop Python has except*, but a Pico does not; use a plain except"
    if "{**" in tight or ("{" in tight and ",**" in tight):
        return "desktop Python can unpack with ** here, but a Pico cannot; use dict's update"
    if any(it in tight for it in ("[*", "{*", "=(*")) or ("[" in tight and ",*" in tight):
        return "desktop Python can unpack with * here, but a Pico cannot; join lists with + instead"
    if code.startswith("def ") and ",/" in tight:
        return "desktop Python allows / among parameters, but a Pico does not; leave it out"
    return None


def _mistyped(code: str) -> str | None:
    words = _words(code)
    first, outside, depth = words[0], "", 0  # the code that is outside all brackets
    for letter in code:
        depth += (letter in "([{") - (letter in ")]}")
        outside += "" if depth else letter
    head, colon, _ = outside.partition(":")
    for sign in ("==", "<=", ">=", "!="):
        head = head.replace(sign, " ")
    if first in _KEYWORDS and code[len(first) :].lstrip().startswith("= "):
        return f"{first} is one of Python's own words; choose another name"
    if first == "def" and "(" not in code:
        return f"a method needs brackets, as in: def {(words + ['tick'])[1]}(self):"
    if first in ("def", "class") and len(_words(code.partition("(")[0])) > 2:
        return "a name cannot have a space in it; join its words with _"
    if first == "else" and head.strip() != "else":
        return "else takes no test; write elif, or else: alone"
    if first in ("if", "elif", "while") and "=" in head:
        return "compare with ==, as one = sets a value"
    if first in _BLOCKS and not colon:
        return f"a line that begins with {first} ends with a colon"
    if first in ("else", "elif", "except", "finally"):
        head = "if" if first in ("else", "elif") else "try"
        return f"this {first} must line up with its {head}, with only that block between"
    if first == "for" and "in" not in words:
        return "a for needs its in, as in: for i in range(10):"
    if first not in _KEYWORDS and (meant := nearest(first, _KEYWORDS)) and "=" not in head:
        return f"did you mean {meant}?"
    if code.endswith(":") and "(self" in code and first not in _KEYWORDS:
        return "a method begins with def"
    if first[:1].isdigit() and "=" in head:
        return "the name goes on the left of the =, and cannot begin with a digit"
    return None


def _idle(source: Source, node: Node) -> tuple[str, str] | None:
    """A statement that does nothing, or not what it seems to."""
    value = node.one("value")
    if not value or node.kind == "FunctionDef":
        return None
    written = source.text_of(node)
    if node.kind == "Assign":
        if value.kind == "UnaryOp" and value.text == "+" and "=+" in written:
            return "=+ sets a value; to add to one, write +=", _SYNTAX
    elif written.startswith(("++", "--")):
        return (
            f"Python has no {written[:2]}; write {written[2:]} {written[0]}= 1",
            "other-language",
        )
    elif value.kind == "Compare" and value.text == "==":
        return "== only compares, so this line does nothing; set a value with one =", "equals"
    elif value.kind == "BinOp" and value.parts[0].dotted():
        return (
            f"this works a value out and drops it; to keep it, write {value.text}=",
            "dropped-result",
        )
    elif value.kind == "Attribute" and source.tree.walk("FunctionDef"):
        methods = [it for it in source.tree.walk("FunctionDef") if it.text == value.text]
        if methods and not methods[0].one("decorator_list"):
            return f"this does not call {value.text}; add brackets: {written}()", "not-called"
    return None


def _not_a_constructor(node: Node) -> tuple[str, str] | None:
    if node.kind != "FunctionDef" or node.parent.kind != "ClassDef":
        return None
    name = node.text
    is_near = name.strip("_").lower() in ("init", "int", "innit", "inti") and "_" in name
    if not (is_near or name in (node.parent.text, "constructor", "init")):
        return None
    names = [it.text for it in node.around()[0].walk("Attribute")]
    if name in names or "__init__" in [it.text for it in node.parent.all("body")]:
        return None
    cure = "a constructor is called __init__, with two underscores on each side"
    return f"nothing calls {name}; {cure}", "constructor"

"""Tells an exercise from a game, and parts its classes from the driver that tries them out."""

from __future__ import annotations

from picofair.games.exercises import EXERCISES
from picofair_portable.student.script import Script, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.student.script import Statement

_DEFINITIONS = ("class", "def")
_HEADS = ("if", "elif", "else", "for", "while", "with", "try", "except", "finally")
_OUTSIDE = {"input", "exit", "quit", "__name__", "sys.argv", "sys.stdin", "sys.exit"}


def exercise_in(script: Script) -> str | None:
    """The exercise whose class a file writes or builds on, unless the file is a game."""
    heads = [it.words for it in script.statements if it.keyword == "class" and not it.parent]
    for it in script.statements:
        origin = it.words[1] if it.keyword in ("from", "import") and it.words[1:] else ""
        if origin.startswith("picofair") and not origin.startswith("picofair.models"):
            bases = [word for head in heads for word in head[2:]]
            if any(base.endswith("Game") for base in bases) or "as" in it.words:
                return None
    for exercise, classes in EXERCISES:
        if any(classes[0] in head for head in heads):
            return exercise
    return None


def without_driver(script: Script) -> Script:
    """The same lines, but blank except for the exercises' classes and what those need."""
    blocks: list[_Block] = []
    for statement in script.statements:
        joins = statement.parent or statement.keyword in ("elif", "else", "except", "finally")
        if not (blocks and (joins or blocks[-1].statements[-1].keyword == "@")):
            blocks.append(_Block())
        blocks[-1].statements.append(statement)
    for block in blocks:
        block.read()

    barred = set(_OUTSIDE)  # and whatever is worked out from those
    for block in blocks:
        if block.kind == "while" or (block.kind != "class" and block.uses & barred):
            barred |= block.sets
            block.is_driver = block.kind != "def"

    classes = {name for _, names in EXERCISES for name in names}
    defined = {name for it in blocks if it.is_definition for name in it.sets}
    needed, kept = set(classes), []
    while more := [it for it in blocks if it not in kept and it.is_for(needed, classes, defined)]:
        kept += more
        for block in more:  # a local name hides a driver's variable; all else is harmless to keep
            needed |= block.uses | (block.mentions & defined)
    lines = [""] * len(script.lines)
    for block in kept:
        first, last = block.statements[0].line - 1, block.statements[-1].last_line
        lines[first:last] = script.lines[first:last]
    return Script(script.name, "\n".join(lines), script.path)


def for_a_board(name: str, text: str) -> str:
    """What to send of a file: a board would wait for ever at a driver's `input()`."""
    script = Script(name, text)
    return without_driver(script).text if exercise_in(script) else text


class _Block:
    """A top-level statement, with all that is inside it."""

    def __init__(self) -> None:
        self.statements: list[Statement] = []
        self.sets: set[str] = set()
        self.changes: set[str] = set()  # by calling one of their methods
        self.mentions: set[str] = set()
        self.uses: set[str] = set()  # those that are not its functions' own
        self.is_driver = False

    def read(self) -> None:
        self.head = next((it for it in self.statements if it.keyword != "@"), self.statements[0])
        self.kind = self.head.keyword
        self.is_definition = self.kind in _DEFINITIONS or "import" in self.head.words
        locals_of: dict[int, set[str]] = {}  # by the line of each function
        for it in self.statements:
            if it.keyword == "def":
                head = words(it.code[: it.colon()])
                marks = [head[at : at + 2] for at in range(2, len(head) - 1)]
                locals_of[it.line] = {word for before, word in marks if before in ("(", ",", "*")}
            inside = [block.line for block in it.around() if block.keyword in _DEFINITIONS]
            if inside:
                locals_of.setdefault(inside[-1], set()).update(_targets(it, plain=True))
            else:
                self.sets |= _targets(it, plain=False)
                self.changes.add(it.keyword.partition(".")[0] if "." in it.keyword else "")
        for it in self.statements:
            own = [locals_of.get(block.line, set()) for block in it.around() + [it]]
            used = {name for word in _mentions(it) for name in (word, word.partition(".")[0])}
            self.mentions |= used
            hidden = own[1:] if self.kind == "class" else own  # methods do not see the class's own
            self.uses |= {name for name in used if not any(name in names for names in hidden)}
        self.uses |= {word for it in self.statements if it.keyword == "global" for word in it.words}

    def is_for(self, needed: set[str], classes: set[str], defined: set[str]) -> bool:
        head = self.head.words
        if self.is_driver:
            return False
        if self.kind == "class" and classes.intersection(head):
            return True
        is_constant = self.kind.isupper() and self.sets and not self.mentions & classes
        is_star = head[-2:] == ["import", "*"]
        return bool(is_constant or is_star or (self.sets | (self.changes - defined)) & needed)


def _targets(statement: Statement, plain: bool) -> set[str]:
    """The names that a statement sets. Unless `plain`, setting a part of one counts too."""
    found, keyword = statement.words, statement.keyword
    if keyword in _DEFINITIONS:
        return set(found[1:2])
    if "import" in found:
        return {word.partition(".")[0] for word in found[found.index("import") + 1 :]} - {","}
    depth, targets = 0, set()
    names: list[str] = []
    for at, word in enumerate(found):
        if word == "for" and "in" in found[at:] and (plain or not at):
            targets.update(found[at + 1 : found.index("in", at)])
    for word, after in zip(found, found[1:] + [""]):
        if word == "=" and not depth:
            targets.update(names)
        elif not depth and (word == ";" or (word == ":" and keyword in _HEADS)):
            names = []
        elif not depth and _is_name(word) and not (plain and ("." in word or after == "[")):
            names.append(word.partition(".")[0])
        depth += (word in ("(", "[", "{")) - (word in (")", "]", "}"))
    return {name for name in targets if _is_name(name)}


def _mentions(statement: Statement) -> list[str]:
    """Its names, with those in the braces of its f-strings."""
    return [word for word in statement.words + statement.words_in_braces() if _is_name(word)]


def _is_name(word: str) -> bool:
    return word[0].isalpha() or word[0] == "_"

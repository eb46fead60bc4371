"""Advice on how a student's work reads. It changes no verdict.

Each kind of advice is given once, where it is first needed, and never on the starter's lines.
"""

from __future__ import annotations

from picofair_portable.messages import all_of, message, plural
from picofair_portable.source.tree import DEFINITIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.judging.types import Remark
    from picofair_portable.source.source import Source
    from picofair_portable.source.tree import Node
    from picofair_portable.types import Message, Value

    Found = list[tuple[int, Any]]  # a line, and what the advice says of it

_MOST_NAMED = 5
_VAGUE = ("foo", "stuff", "temp", "thing", "tmp", "var", "variable")
_COUNTERS = ("i", "j", "k")


def remarks(sources: list[Source], starter: str) -> list[Remark]:
    """Return the advice on these files."""
    supplied = {line.strip() for line in starter.split("\n")} | {""}
    # After a syntax error the tree is a guess, and the student has more to worry about.
    files = [_File(source, supplied) for source in sources if not source.tree.walk("Error")]
    advice: list[Remark] = []
    for find, describe in _CHECKS:
        found = [(file.name, line, what) for file in files if file.own for line, what in find(file)]
        if found:
            name, line, _ = found[0]
            words = describe([what for _, _, what in found])
            advice.append({"kind": "style", "file": name, "line": line, "message": words})
    return advice


class _File:
    def __init__(self, source: Source, supplied: set[str]) -> None:
        self.name, self.lines, self.tree = source.name, source.lines, source.tree
        self.own = {at for at, line in enumerate(self.lines, 1) if line.strip() not in supplied}
        self.statements = [node for node in self.tree.walk() if node.is_statement()]
        self.comments = {node.line for node in self.statements if node.is_comment()}
        for node in self.tree.all("asides"):
            words = source.text_of(node)
            if words.strip("#-=* \t") and not words.startswith(("#!", "# -*-")):
                self.comments.add(node.line)

    def margin(self, line: int) -> str:
        text = self.lines[line - 1]
        return text[: len(text) - len(text.lstrip())]

    def begins_a_line(self, node: Node) -> bool:
        return node.column == len(self.margin(node.line))

    def is_introduced(self, node: Node) -> bool:
        """Say whether there is a comment just above this function."""
        line = min([decorator.line for decorator in node.all("decorator_list")] + [node.line]) - 1
        while line and not self.lines[line - 1].strip().strip("#-=* "):
            line -= 1
        if node.line in self.own and line not in self.own:  # "Your methods go here"
            return False
        is_alone = self.lines[line - 1].lstrip().startswith("#")
        return line in self.comments and is_alone and len(self.margin(line)) <= node.column


def _headless(file: _File) -> Found:
    code = [
        node for node in file.tree.all("body") if not (node.is_comment() or "Import" in node.kind)
    ]
    return (
        [(1, file.name)] if code and not any(line < code[0].line for line in file.comments) else []
    )


def _uncommented(file: _File) -> Found:
    found = []
    for node in file.statements:
        if node.kind == "FunctionDef" and (not node.scope or node.scope.kind == "ClassDef"):
            lines = set(range(node.line, node.end[0] + 1))
            has_comment = bool(lines & file.comments) or file.is_introduced(node)
            if node.text == "__init__" and node.scope:  # what is said of its class will do
                has_comment = has_comment or node.scope.one("body").is_comment()
            if lines & file.own and not has_comment:
                found.append((node.line, node.text))
    return found


def _badly_named(file: _File) -> Found:
    given = []
    for node in file.tree.walk("Name", "Attribute", "arg", *DEFINITIONS):
        name = node.text if node.kind == "Attribute" and node.is_target() else node.binds()
        if name:
            given.append((name, node))
    # A parameter that the starter names is not the student's choice, wherever it is changed.
    excused = {(node.scope, name) for name, node in given if node.line not in file.own}
    bare = {name.strip("_0123456789") for name, _ in given}
    plain = ("x", "y") if "x" in bare and "y" in bare else ()
    found = []
    for name, node in given:
        stem = name.strip("_0123456789").lower()
        is_letter = "a" <= stem[:1] <= "z" and stem == stem[0] * len(stem)
        is_vague = (is_letter or stem in _VAGUE) and stem not in plain
        if is_vague and (node.scope, name) not in excused and not _is_short_lived(name, node):
            found.append((node.line, name))
    return found


def _is_short_lived(name: str, node: Node) -> bool:
    """Say whether this is a loop's counter, or a name that lives for a line."""
    holder = node.parent.parent if node.parent.kind in ("Tuple", "List") else node.parent
    is_counter = node.kind == "Name" and name in _COUNTERS
    return is_counter or holder.kind in ("For", "comprehension", "Lambda")


def _uneven(file: _File) -> Found:
    steps: dict[str, list[int]] = {}
    for node in file.statements:
        if node.parent.parent and file.begins_a_line(node) and node.parent.one(node.role) is node:
            step = file.margin(node.line)[len(file.margin(node.parent.line)) :]
            steps.setdefault(step, []).append(node.line)
    steps.pop("", None)  # an elif
    if not steps:
        return []
    usual = min(steps, key=lambda step: (-len(steps[step]), steps[step][0]))
    odd = [(line, step) for step in steps for line in steps[step] if line in file.own]
    if usual == " " and odd:
        return [(min(odd)[0], message("Indent by 4 spaces. 1 space is hard to see."))]
    for line, step in sorted(odd):
        if step != usual:
            advice = message(
                "Indent each block the same. This block has {odd}, and others have {usual}.",
                odd=_width(step),
                usual=_width(usual),
            )
            return [(line, advice)]
    return []


def _width(step: str) -> Message:
    if len(set(step)) > 1:
        return message("tabs and spaces")
    if "\t" in step:
        return plural("{count} tab", "{count} tabs", len(step))
    return plural("{count} space", "{count} spaces", len(step))


def _crowded(file: _File) -> Found:
    own = [node for node in file.statements if node.line in file.own]
    return [(node.line, "") for node in own if not file.begins_a_line(node)]


def _listed(names: list[str]) -> Value:
    """Return the first few different names, and how many more there are."""
    different = [name for index, name in enumerate(names) if name not in names[:index]]
    more = len(different) - _MOST_NAMED
    if more < 2:
        return all_of(different)
    return message("{names} and {count} more", names=", ".join(different[:_MOST_NAMED]), count=more)


# What finds each kind of fault, and what makes one piece of advice from all that it found.
_CHECKS: list[tuple[Callable[[_File], Found], Callable[[list[Any]], Message]]] = [
    (
        _headless,
        lambda files: message(
            "Begin {files} with a comment that says what it is.", files=_listed(files)
        ),
    ),
    (
        _uncommented,
        lambda names: message(
            "Put a comment on each def, to say what it does. There is none on {names}.",
            names=_listed(names),
        ),
    ),
    (
        _badly_named,
        lambda names: message(
            "Choose names that say what they hold, in place of {names}.", names=_listed(names)
        ),
    ),
    (_uneven, lambda advice: advice[0]),
    (
        _crowded,
        lambda _: message(
            "Do only one thing on each line. After a colon, start a new line and indent it."
        ),
    ),
]

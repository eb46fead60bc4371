"""Advice on how a student's work reads. It changes no verdict.

Each kind of advice is given once, where it is first needed, and never on the starter's lines.
"""

from __future__ import annotations

from picofair_portable.source.tree import DEFINITIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.source.source import Source
    from picofair_portable.source.tree import Node

    Found = list[tuple[int, str]]  # a line, and what is to be named there

_MOST_NAMED = 5
_VAGUE = ("foo", "stuff", "temp", "thing", "tmp", "var", "variable")
_COUNTERS = ("i", "j", "k")


def remarks(sources: list[Source], starter: str) -> list[dict[str, Any]]:
    """As a result holds them."""
    supplied = {it.strip() for it in starter.split("\n")} | {""}
    # Where there is a slip, the tree is a guess, and the student has more to worry about.
    files = [_File(it, supplied) for it in sources if not it.tree.walk("Error")]
    said = []
    for find, words in (
        (_headless, "Begin {} with a comment that says what it is"),
        (_uncommented, "Put a comment on each method, to say what it does. There is none on {}"),
        (_badly_named, "Choose names that say what they hold, in place of {}"),
        (_uneven, "Indent evenly: {}"),
        (_crowded, "Give each statement a line of its own, indented under what it belongs to"),
    ):
        found = [(it.name, line, what) for it in files if it.own for line, what in find(it)]
        if found:
            named = [it[2] for it in (found[:1] if find is _uneven else found)]
            words = words.format(_listed(named)) + "."
            said.append({"kind": "style", "file": found[0][0], "line": found[0][1], "words": words})
    return said


class _File:
    def __init__(self, source: Source, supplied: set[str]) -> None:
        self.name, self.lines, self.tree = source.name, source.lines, source.tree
        self.own = {at for at, it in enumerate(self.lines, 1) if it.strip() not in supplied}
        self.statements = [it for it in self.tree.walk() if it.is_statement()]
        self.comments = {it.line for it in self.statements if it.is_comment()}
        for it in self.tree.all("asides"):
            words = source.text_of(it)
            if words.strip("#-=* \t") and not words.startswith(("#!", "# -*-")):
                self.comments.add(it.line)

    def margin(self, line: int) -> str:
        text = self.lines[line - 1]
        return text[: len(text) - len(text.lstrip())]

    def begins_a_line(self, node: Node) -> bool:
        return node.column == len(self.margin(node.line))

    def is_introduced(self, node: Node) -> bool:
        """Is there a comment just above this function?"""
        line = min([it.line for it in node.all("decorator_list")] + [node.line]) - 1
        while line and not self.lines[line - 1].strip().strip("#-=* "):
            line -= 1
        if node.line in self.own and line not in self.own:  # "Your methods go here"
            return False
        is_alone = self.lines[line - 1].lstrip().startswith("#")
        return line in self.comments and is_alone and len(self.margin(line)) <= node.column


def _headless(file: _File) -> Found:
    code = [it for it in file.tree.all("body") if not (it.is_comment() or "Import" in it.kind)]
    return [(1, file.name)] if code and not any(it < code[0].line for it in file.comments) else []


def _uncommented(file: _File) -> Found:
    found = []
    for it in file.statements:
        if it.kind == "FunctionDef" and (not it.scope or it.scope.kind == "ClassDef"):
            lines = set(range(it.line, it.end[0] + 1))
            is_told = bool(lines & file.comments) or file.is_introduced(it)
            if it.text == "__init__" and it.scope:  # what is said of its class will do
                is_told = is_told or it.scope.one("body").is_comment()
            if lines & file.own and not is_told:
                found.append((it.line, it.text))
    return found


def _badly_named(file: _File) -> Found:
    given = []
    for it in file.tree.walk("Name", "Attribute", "arg", *DEFINITIONS):
        name = it.text if it.kind == "Attribute" and it.is_target() else it.binds()
        if name:
            given.append((name, it))
    # A parameter that the starter names is not the student's choice, wherever it is changed.
    excused = {(it.scope, name) for name, it in given if it.line not in file.own}
    bare = {name.strip("_0123456789") for name, _ in given}
    plain = ("x", "y") if "x" in bare and "y" in bare else ()
    found = []
    for name, it in given:
        stem = name.strip("_0123456789").lower()
        is_letter = "a" <= stem[:1] <= "z" and stem == stem[0] * len(stem)
        is_vague = (is_letter or stem in _VAGUE) and stem not in plain
        if is_vague and (it.scope, name) not in excused and not _is_passing(name, it):
            found.append((it.line, name))
    return found


def _is_passing(name: str, node: Node) -> bool:
    """A loop's counter, or a name that lives for a line."""
    holder = node.parent.parent if node.parent.kind in ("Tuple", "List") else node.parent
    is_counter = node.kind == "Name" and name in _COUNTERS
    return is_counter or holder.kind in ("For", "comprehension", "Lambda")


def _uneven(file: _File) -> Found:
    steps: dict[str, list[int]] = {}
    for it in file.statements:
        if it.parent.parent and file.begins_a_line(it) and it.parent.one(it.role) is it:
            step = file.margin(it.line)[len(file.margin(it.parent.line)) :]
            steps.setdefault(step, []).append(it.line)
    steps.pop("", None)  # an elif
    if not steps:
        return []
    usual = min(steps, key=lambda it: (-len(steps[it]), steps[it][0]))
    odd = [(line, step) for step in steps for line in steps[step] if line in file.own]
    if usual == " " and odd:
        return [(min(odd)[0], "1 space is hard to see, so use 4")]
    odd = sorted([it for it in odd if it[1] != usual])
    if not odd:
        return []
    return [
        (odd[0][0], f"this block goes in by {_width(odd[0][1])}, and others by {_width(usual)}")
    ]


def _width(step: str) -> str:
    unit = "tab" if "\t" in step else "space"
    return "tabs and spaces" if len(set(step)) > 1 else f"{len(step)} {unit}{'s' * (len(step) > 1)}"


def _crowded(file: _File) -> Found:
    own = [it for it in file.statements if it.line in file.own]
    return [(it.line, "") for it in own if not file.begins_a_line(it)]


def _listed(names: list[str]) -> str:
    shown: list[str] = []
    for it in names:
        if it not in shown and len(shown) < _MOST_NAMED:
            shown.append(it)
    if rest := set(names).difference(shown):
        shown.append(f"{len(rest)} more" if len(rest) > 1 else rest.pop())
    return f"{', '.join(shown[:-1])} and {shown[-1]}" if shown[1:] else shown[0]

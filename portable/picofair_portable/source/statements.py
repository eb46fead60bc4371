"""Splits a file into its top-level statements."""

from __future__ import annotations

from picofair_portable.source.tree import DEFINITIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from picofair_portable.source.source import Source
    from picofair_portable.source.tree import Node

IMPORTS = ("Import", "ImportFrom")


class Statement:
    """The lines from `first` to `last`. Statements that share a line count as one."""

    def __init__(self, source: Source, nodes: list[Node], first: int, last: int) -> None:
        self.source, self.nodes, self.first, self.last = source, nodes, first, last
        self.alias: Node | None = None  # `import a, b` is a statement for each name
        self.code: Any = None  # compiled, or else the GameError that says why it could not be

    def text(self, lines: list[str]) -> str:
        """Return it alone, on its own line numbers. `lines` are the file's, perhaps with hooks."""
        node = self.nodes[0]
        if self.alias:
            name = " as ".join([self.alias.text] + [part.text for part in self.alias.parts])
            body = f"from {node.text} import {name}" if node.text else f"import {name}"
        else:
            body = "\n".join(lines[self.first - 1 : self.last])
        is_a_call = node.kind == "Assign" and node.parts[-1].kind == "Call"
        if is_a_call and node.parts[-1].parts[0].dotted() == "const":
            body = body.replace("const(", "(", 1)  # or no later statement would see `_SIZE`
        return "\n" * (self.first - 1) + body + "\n"

    def names(self) -> set[str]:
        """Return the global names that it gives values to."""
        tops = [self.alias] if self.alias else self.nodes
        return {node.binds() for top in tops for node in top.walk() if not node.scope} - {""}

    def is_definition(self) -> bool:
        return self.nodes[0].kind in DEFINITIONS


def split(source: Source) -> list[Statement]:
    """Split a file. One that the parser stumbled on is left whole."""
    body = source.tree.all("body")
    groups: list[tuple[int, list[Node]]] = []
    can_split = not source.tree.walk("Error")
    for node in body:
        if not groups or (can_split and node.column == 0):
            decorated = [mark.line for mark in node.all("decorator_list")]
            groups.append((min(decorated + [node.line]) if can_split else 1, []))
        groups[-1][1].append(node)
    ends = [first - 1 for first, _ in groups[1:]] + [len(source.lines)]
    found = []
    for (first, nodes), last in zip(groups, ends):
        is_import = can_split and len(nodes) == 1 and nodes[0].kind in IMPORTS
        for alias in nodes[0].parts if is_import and nodes[0].parts[1:] else [None]:
            found.append(Statement(source, nodes, first, last))
            found[-1].alias = alias
    return found


def used_statements(sources: list[Source], names: Iterable[str]) -> list[Statement]:
    """Return those that define these names, or names that those mention, and so on.

    With no names, as for a script, all are used. The rest only try the work out.
    This is for advice alone: it never decides what runs.
    """
    every = [statement for source in sources for statement in split(source)]
    waiting = list(names)
    if not waiting:
        return every
    by_name: dict[str, list[Statement]] = {}
    for statement in every:
        for name in statement.names():
            by_name.setdefault(name, []).append(statement)
    used: set[Statement] = set()
    while waiting:
        for statement in by_name.pop(waiting.pop(), ()):
            used.add(statement)
            waiting += _mentions(statement, by_name)
    return [statement for statement in every if statement in used]


def _mentions(statement: Statement, among: dict[str, list[Statement]]) -> list[str]:
    nodes = [node for top in statement.nodes for node in top.walk("Name", "Attribute", "alias")]
    return [node.text for node in nodes if node.text in among]


def without(source: Source, dropped: list[Statement]) -> str:
    """Return a file's text with these statements left out, and the rest on their own lines."""
    lines = list(source.lines)
    for statement in dropped:
        lines[statement.first - 1 : statement.last] = [""] * (statement.last - statement.first + 1)
    firsts = {statement.first for statement in dropped if statement.alias}
    aliases = [statement.alias for statement in dropped]
    for statement in split(source) if firsts else ():
        if statement.first in firsts and statement.alias not in aliases:
            lines[statement.first - 1] += statement.text([]).strip() + "; "
    return "\n".join(lines)

"""A file's syntax tree. Lezer makes it for MicroPython, and `own_parser.py` for CPython.

A node's `kind`, and its `role` in its parent, are named as in Python's `ast`, but there are fewer:

- whatever is assigned to has the role "targets", and any other operand is a "value";
- every comprehension is a "Comp", and every string a "Str", with {} for each value in it;
- `text` is a node's name, its operator, its module or its string; the keyword of a "Global", which
  may be `nonlocal`; and "from" for a "Yield" that has it;
- a Module's "asides" are each "Comment", and each "Error" that the parser stepped over.

Nothing here recurses, as MicroPython allows few nested calls and a tree may be deep.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.source.types import RawNode

DEFINITIONS = ("ClassDef", "FunctionDef")
LOOPS = ("While", "For")
_BLOCKS = ("body", "orelse", "finalbody")
_SCOPES = DEFINITIONS + ("Lambda", "Comp")


class Node:
    def __init__(self, raw: RawNode, parent: Node | None, every: list[Node]) -> None:
        self.kind: str = raw[0]
        self.role: str = raw[1]
        self.line: int = raw[2]
        self.column: int = raw[3]
        self.end: tuple[int, int] = raw[4], raw[5]
        self.text: str = raw[6]
        self.parent: Node = parent  # type: ignore[assignment]  # only the Module has None
        self.parts: list[Node] = []
        # The function, class or comprehension that it is in.
        self.scope: Node | None = parent and (parent if parent.kind in _SCOPES else parent.scope)
        self._every, self._index = every, len(every)  # the whole tree in order, for `walk`

    def all(self, role: str) -> list[Node]:
        """Return the parts that have this role."""
        return [part for part in self.parts if part.role == role]

    def one(self, role: str) -> Any:
        """Return the first part that has this role, or None."""
        for part in self.parts:
            if part.role == role:
                return part
        return None

    def walk(self, *kinds: str) -> list[Node]:
        """Return this node and all inside it, in order; or only those of some kinds."""
        last = self
        while last.parts:
            last = last.parts[-1]
        found = self._every[self._index : last._index + 1]
        return [node for node in found if node.kind in kinds] if kinds else found

    def around(self) -> list[Node]:
        """Return the nodes that this is inside, outermost first."""
        found, node = [], self.parent
        while node:
            found.append(node)
            node = node.parent
        found.reverse()
        return found

    def is_statement(self) -> bool:
        return self.role in _BLOCKS

    def is_comment(self) -> bool:
        """Is this statement only a string?"""
        return self.kind == "Expr" and [part.kind for part in self.parts] == ["Str"]

    def is_target(self) -> bool:
        """Is this being assigned to?"""
        node = self
        while node.parent.kind in ("Tuple", "List"):
            node = node.parent
        return node.role == "targets"

    def dotted(self) -> str:
        """Return "self.position.polar" or the like, or "" for anything but names and dots."""
        names, node = "", self
        while node.kind == "Attribute":
            names, node = f".{node.text}{names}", node.parts[0]
        return node.text + names if node.kind == "Name" else ""

    def root(self) -> Node:
        """Return the `grid` of `grid[y].cells`."""
        node = self
        while node.kind in ("Attribute", "Subscript"):
            node = node.parts[0]
        return node

    def binds(self) -> str:
        """Return the name that this node gives a value to, if it does."""
        kind = self.kind
        if kind == "Name":
            return self.text if self.is_target() else ""
        if kind == "alias":
            return "" if self.parts else self.text.partition(".")[0]
        if kind in ("arg", "ExceptHandler", "ClassDef", "FunctionDef"):
            return self.text.lstrip("*")
        return ""


def unparsed(asides: list[RawNode]) -> RawNode:
    """Return what a parser gives for a file that it cannot read at all."""
    error: RawNode = ("Error", "asides", 1, 0, 1, 0, "", [])
    return ("Module", "", 1, 0, 1, 0, "", [error] + asides)


def build_tree(raw: RawNode) -> Node:
    """Return the root of the tree that a parser gave."""
    every: list[Node] = []
    waiting: list[tuple[RawNode, Node | None]] = [(raw, None)]
    while waiting:
        raw, parent = waiting.pop()
        node = Node(raw, parent, every)
        every.append(node)
        if parent:
            parent.parts.append(node)
        for part in reversed(raw[7]):
            waiting.append((part, node))
    return every[0]


def is_empty(function: Node) -> bool:
    """Is its body only `pass`, `...`, strings, or a NotImplementedError?"""
    return all(
        statement.kind == "Pass"
        or statement.is_comment()
        or [part.text for part in statement.walk()[1:]][-1:] in (["..."], ["Ellipsis"])
        or (
            statement.kind == "Raise"
            and "NotImplementedError" in [part.text for part in statement.walk()]
        )
        for statement in function.all("body")
    )


def locals_of(top: Node) -> dict[Node, set[str]]:
    """Return the names that are each function's or comprehension's own."""
    found: dict[Node, set[str]] = {}
    for node in top.walk():
        if node.scope and node.scope.kind != "ClassDef" and (name := node.binds()):
            found.setdefault(node.scope, set()).add(name)
    for node in top.walk("Global"):
        if node.scope in found:
            found[node.scope].difference_update([variable.text for variable in node.parts])
    return found


def is_local(name: Node, own: dict[Node, set[str]]) -> bool:
    """Is this name a local variable? `own` is what `locals_of` gave."""
    scope = name.scope
    while scope and name.text not in own.get(scope, ()):
        scope = scope.scope
    return scope is not None

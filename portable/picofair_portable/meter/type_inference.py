"""Which of a project's expressions may be floats, and which strings. A Pico is slow to make both.

A value is followed through assignments, containers, arguments and returns. Fields, functions and
globals go by their names alone, and a container stands for all that is in it.
"""

from __future__ import annotations

from picofair_portable.source.tree import locals_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.source.tree import Node

MAKE_STRINGS = "decode format join lower readline replace repr split str strip upper"
_MAKE_FLOATS = "acos asin atan atan2 cos degrees exp fabs float log pi radians sin sqrt tan uniform"
_PASSING_NODES = ("BinOp", "UnaryOp", "IfExp", "List", "Tuple", "Set", "Comp")
_PASSING_FUNCTIONS = {
    "abs",
    "choice",
    "enumerate",
    "list",
    "max",
    "min",
    "pow",
    "sorted",
    "sum",
    "zip",
}
_STORING_METHODS = {"add", "append", "extend", "insert"}
_FETCHING_METHODS = {"copy", "get", "items", "pop", "values"}


class Flow:
    """Finds the nodes that may be `floats` or `strings`, and the names of the `functions`."""

    def __init__(self, trees: list[Node]) -> None:
        self._floats: list[Any] = list(_MAKE_FLOATS.split())
        self._strings: list[Any] = list(MAKE_STRINGS.split())
        self.functions: set[str] = set()
        self._edges: dict[Any, list[Any]] = {}  # from a node or a name, to where its value goes
        for tree in trees:
            self._read(tree)
        self.floats, self.strings = self._follow(self._floats), self._follow(self._strings)
        self._edges.clear()

    def _follow(self, waiting: list[Any]) -> set[Any]:
        found: set[Any] = set()
        while waiting:
            key = waiting.pop()
            if key not in found:
                found.add(key)
                waiting += self._edges.get(key, ())
        return found

    def _read(self, tree: Node) -> None:
        self._own = locals_of(tree)
        for node in tree.walk():
            kind, parts = node.kind, node.parts
            if kind in ("Name", "Attribute", "Subscript"):
                self._add_edge(self._name(node), node)
            elif kind == "Constant":
                if "." in node.text or "e-" in node.text:
                    self._floats.append(node)
            elif kind == "Str":
                self._strings.append(node)
            elif kind in _PASSING_NODES:
                for part in parts:
                    self._add_edge(part, node)
            elif kind == "Call":
                self._call(node)
            elif kind in ("Assign", "AugAssign", "For", "comprehension"):
                value = node.one("value") or node.one("iter")
                for target in node.all("targets") if value else ():
                    self._assign(target, value)
                    self._add_edge(target, node)
            elif kind == "Dict":
                parts = sorted(parts, key=lambda part: part.end)  # the two parsers differ
                for key, value in zip(parts[::2], parts[1::2]):
                    if key.kind == "Str":
                        self._add_edge(value, key.text)
            elif kind == "FunctionDef":
                self._define(node)
            elif kind == "Return" and parts and node.scope:
                self._add_edge(parts[0], node.scope.text)
            if node.text == "/" and kind in ("BinOp", "AugAssign"):
                self._floats += [node] + [self._name(stored) for stored in node.all("targets")]

    def _add_edge(self, source: Any, to: Any) -> None:
        if source and to:
            self._edges.setdefault(source, []).append(to)

    def _name(self, node: Node) -> Any:
        """Return the key of the variable, field or container that a node stands for."""
        while node.kind == "Subscript":
            if node.parts[-1].kind == "Str":
                return node.parts[-1].text
            node = node.parts[0]
        scope = node.scope if node.kind == "Name" else None
        while scope and node.text not in self._own.get(scope, ()):
            scope = scope.scope
        if scope:
            return scope, node.text
        return node.text if node.kind in ("Name", "Attribute") else None

    def _assign(self, target: Node, value: Node) -> None:
        if target.kind == value.kind == "Tuple":
            pairs = list(zip(target.parts, value.parts))
        elif value.kind == "Call" and value.parts[0].text == "enumerate" and target.parts:
            pairs = [(target.parts[-1], value)]
        else:
            pairs = [(target, value)]
        for place, given in pairs:
            for part in place.parts if place.kind in ("Tuple", "List") else [place]:
                self._add_edge(given, self._name(part))

    def _call(self, node: Node) -> None:
        function, arguments = node.parts[0], node.parts[1:]
        name = function.text
        owner = self._name(function.parts[0]) if function.kind == "Attribute" else None
        self._add_edge(owner if name in _FETCHING_METHODS else name, node)
        if name == "random" and not arguments:
            self._floats.append(node)
        for index, argument in enumerate(arguments):
            if argument.kind == "keyword":
                self._add_edge(argument.one("value"), (name, argument.text))
            else:
                self._add_edge(argument, (name, index))
                self._add_edge(
                    argument,
                    node
                    if name in _PASSING_FUNCTIONS
                    else owner
                    if name in _STORING_METHODS
                    else None,
                )

    def _define(self, node: Node) -> None:
        self.functions.add(node.text)
        is_a_method = node.parent.kind == "ClassDef"
        name = node.parent.text if node.text == "__init__" else node.text
        for index, parameter in enumerate(node.all("args")[is_a_method:]):
            for source in [(name, index), (name, parameter.text)] + parameter.parts:
                self._add_edge(source, (node, parameter.text))

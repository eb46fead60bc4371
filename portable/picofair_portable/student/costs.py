"""How long a Pico takes over each part of a statement. docs/performance.md has the method."""

from __future__ import annotations

from picofair_portable.student.tree import is_local, locals_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.student.tree import Node

# All are in microseconds, on an RP2040 at 125 MHz.
_LOCAL, _GLOBAL, _FLOAT, _RAISING = 0.5, 2.0, 9.0, 100.0
_ENTERING = {"FunctionDef": 6.0, "Lambda": 6.0, "For": 2.5, "Comp": 3.0, "comprehension": 2.5}
_NODES = {
    "Attribute": 2.5,
    "AugAssign": 1.2,
    "BinOp": 1.2,
    "BoolOp": 0.5,
    "Call": 4.0,
    "Comp": 30.0,
    "Compare": 1.3,
    "Constant": 0.4,
    "Dict": 20.0,
    "For": 10.0,
    "If": 0.6,
    "List": 14.0,
    "Pass": 1.5,
    "Subscript": 3.0,
    "Tuple": 7.0,
    "UnaryOp": 0.8,
    "While": 1.5,
}
# What these do besides being called, by the last word of their names.
_CALLS = {
    "box": 35.0,
    "cos": 35.0,
    "get_pixel": 18.0,
    "held": 30.0,
    "line": 35.0,
    "number": 150.0,
    "pixel": 18.0,
    "print": 100.0,
    "random": 60.0,
    "sin": 35.0,
    "sprite": 60.0,
    "sqrt": 15.0,
    "text": 350.0,
}
_EMITTERS = {"micropython.native": 0.5, "micropython.viper": 0.1}


def costs(tree: Node) -> tuple[dict[Node, float], dict[Node, float]]:
    """Of running each statement; and of entering each function, or going round each loop."""
    own, floats = locals_of(tree), _floats(tree)
    running: dict[Node, float] = {}
    entering: dict[Node, float] = {}
    charged = {tree: (running, tree, 1.0)}  # where each node's cost goes, and what share of it
    for node in tree.walk()[1:]:
        parent = node.parent
        book, payer, share = charged[parent]
        if node.is_statement():
            book, payer, share = running, node, _speed(node.scope)
        elif _is_each_time(node):
            book, payer = entering, parent
        elif parent.kind in ("BoolOp", "IfExp") and node is not parent.parts[0]:
            share *= 0.6  # it may be skipped
        if parent.kind == "ExceptHandler" and node is parent.one("body"):
            running[node] = _RAISING
        charged[node] = book, payer, share
        book[payer] = book.get(payer, 0) + share * _cost(node, own, floats)
        if node.kind in _ENTERING:
            entering[node] = entering.get(node, 0) + share * _ENTERING[node.kind]
    return running, entering


def _is_each_time(node: Node) -> bool:
    kind = node.parent.kind
    if kind in ("For", "comprehension"):
        return node.role in ("targets", "test")
    return kind in ("Lambda", "Comp") and node.role == "value"


def _cost(node: Node, own: dict[Node, set[str]], floats: set[str]) -> float:
    kind = node.kind
    if kind == "Name":
        return _LOCAL if is_local(node, own) else _GLOBAL
    cost = _NODES.get(kind, 0)
    if kind == "Call":
        return cost + _CALLS.get(node.parts[0].text, 0)
    if kind == "Str":
        return 0.5 + 40 * len(node.parts)
    if kind in ("BinOp", "AugAssign") and _has_floats(node, floats):
        return cost + _FLOAT
    return cost


def _speed(function: Node | None) -> float:
    marks = [it.dotted() for it in function.all("decorator_list")] if function else []
    return min([_EMITTERS.get(it, 1.0) for it in marks] + [1.0])


def _floats(tree: Node) -> set[str]:
    """The names and fields that seem to hold floats, each of which takes a place on the heap."""
    found: set[str] = set()
    assignments = tree.walk("Assign", "AugAssign")
    for node in assignments + assignments:  # twice, for those that are worked out from later ones
        if _has_floats(node, found):
            found.update([it.text for target in node.all("targets") for it in target.walk()[:1]])
    return found - {""}


def _has_floats(node: Node, floats: set[str]) -> bool:
    waiting = [node]
    while waiting:
        it = waiting.pop()
        if it.kind in ("BinOp", "AugAssign", "Assign", "UnaryOp"):
            if it.text == "/":
                return True
            waiting += it.parts
        elif it.kind == "Call":
            if it.parts[0].dotted().startswith(("math.", "float", "sin", "cos", "sqrt")):
                return True
        elif it.text in floats or (it.kind == "Constant" and "." in it.text):
            return True
    return False

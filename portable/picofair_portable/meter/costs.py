"""How long a Pico takes over each part of a statement.

All are microseconds on the emulated RP2040, read off `python -m bench.costs`.
"""

from __future__ import annotations

from picofair_portable.meter.type_inference import MAKE_STRINGS
from picofair_portable.source.tree import is_local, locals_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.meter.type_inference import Flow
    from picofair_portable.source.tree import Node

_LOCAL, _GLOBAL, _STORING, _FLOAT, _RAISING = 0.3, 1.2, 2.5, 7.5, 100.0
NEW_STRING = 130.0  # it is first sought among all the names that MicroPython knows
_METHOD, _ARGUMENT, _ADDING = 7.0, 1.0, 30.0  # the last is to a dict or a set that is growing
_STACK_SLOTS, _BORROWING = 11, 25.0  # a call that needs more slots than this finds them in the heap
_ENTERING = {"FunctionDef": 3.0, "Lambda": 6.0, "For": 2.0, "Comp": 2.5, "comprehension": 2.0}
_PAIRING = 5.5  # each turn of these:
_PAIRS = ("enumerate", "items", "zip")
_NODES = {
    "Attribute": 1.5,
    "AugAssign": 1.5,
    "BinOp": 0.8,
    "BoolOp": 0.5,
    "Call": 3.5,
    "Comp": 18.0,
    "Compare": 0.9,
    "Constant": 0.3,
    "Dict": 15.0,
    "For": 3.0,
    "If": 0.5,
    "IfExp": 0.6,
    "Lambda": 12.0,
    "List": 11.5,
    "Pass": 0.5,
    "Set": 14.0,
    "Subscript": 1.3,
    "Tuple": 7.0,
    "UnaryOp": 0.5,
    "While": 1.0,
    "keyword": 2.5,
}
# What these do besides being called, by the last word of their names. Any other costs nothing more.
_CALLS = {
    name: cost
    for cost, names in (
        (5.0, "choice float floor ceil get int randint randrange round"),
        (9.0, "divmod enumerate isinstance max min range reversed uniform zip"),
        (13.0, "sqrt"),
        (24.0, "fill get_pixel pixel"),
        (29.0, "acos asin atan atan2 cos exp log sin tan"),
        (50.0, "box held line"),
        (100.0, "beep random sprite"),
        (NEW_STRING, MAKE_STRINGS + " print text"),
        (220.0, "number"),
        (600.0, "Sprite"),
    )
    for name in names.split()
}
_FIXED = ("Constant", "Str", "UnaryOp")  # a tuple of these is made as its file is compiled
_EMITTERS = {"micropython.native": 0.5, "micropython.viper": 0.1}


def costs(tree: Node, flow: Flow) -> tuple[dict[Node, float], dict[Node, float]]:
    """Return the cost of running each statement, and of entering each function or loop's turn."""
    own = locals_of(tree)
    defined = {function.text for function in tree.walk("FunctionDef")}
    running: dict[Node, float] = {}
    entering: dict[Node, float] = {}
    owners = {tree: (running, tree, 1.0)}  # where each node's cost goes, and what share of it
    for node in tree.walk()[1:]:
        parent, kind = node.parent, node.kind
        table, owner, share = owners[parent]
        if node.is_statement():
            table, owner, share = running, node, _speed(node.scope)
        elif _is_each_time(node):
            table, owner = entering, parent
        elif parent.kind in ("BoolOp", "IfExp") and node is not parent.parts[0]:
            share *= 0.6  # it may be skipped
        if parent.kind == "ExceptHandler" and node is parent.one("body"):
            running[node] = _RAISING
        owners[node] = table, owner, share
        if kind == "Name":
            cost = _LOCAL if is_local(node, own) else _GLOBAL
        elif kind == "Call":
            cost = _call(node, defined)
        else:
            cost = _operation(node, flow)
        table[owner] = table.get(owner, 0) + share * cost
        if kind in _ENTERING:
            entering[node] = entering.get(node, 0) + share * _entry(node, own)
    return running, entering


def _is_each_time(node: Node) -> bool:
    kind = node.parent.kind
    if kind in ("For", "comprehension"):
        return node.role in ("targets", "test")
    return kind in ("Lambda", "Comp") and node.role == "value"


def _call(node: Node, defined: set[str]) -> float:
    name = node.parts[0].text
    is_ours = name not in defined and (name != "random" or node.parts[1:])  # not random.random()
    return _NODES["Call"] + (_CALLS.get(name, 0) if is_ours else 0)


def _operation(node: Node, flow: Flow) -> float:
    kind = node.kind
    cost = _NODES.get(kind, 0)
    if kind == "Str":
        return 2 * NEW_STRING + 15 * len(node.parts) if node.parts else _LOCAL
    if kind in ("BinOp", "AugAssign", "UnaryOp") and node.text != "not":
        is_a_number = kind == "UnaryOp" and node.parts[0].kind == "Constant"
        return cost + _FLOAT * (node in flow.floats and not is_a_number)
    if kind in ("Attribute", "Subscript") and node.is_target():
        return cost + _STORING
    if kind in ("Tuple", "List") and node.is_target():
        return 0.5
    if kind == "Tuple":
        is_swap = node.parent.kind == "Assign" and node.parent.parts[0].kind == "Tuple"
        return 0 if is_swap or all([part.kind in _FIXED for part in node.parts]) else cost
    return cost


def _entry(node: Node, own: dict[Node, set[str]]) -> float:
    cost = _ENTERING[node.kind]
    if node.kind == "FunctionDef":
        cost += _METHOD * bool(node.parent.kind == "ClassDef") + _ARGUMENT * len(node.all("args"))
        widest = max([len(call.parts) + 1 for call in node.walk("Call")] + [3])
        loops = [
            sum([outer.kind == "For" for outer in loop.around()]) + 1 for loop in node.walk("For")
        ]
        slots: int = len(own.get(node, ())) + widest + 3 * max(loops + [0])
        return cost + _BORROWING * (slots > _STACK_SLOTS)
    if node.kind == "Comp":
        cost += _ADDING * (node.text == "dict")
    loop = node.one("generators") or node
    over = loop.one("iter") if node.kind != "comprehension" else None
    return cost + _PAIRING * bool(over and over.kind == "Call" and over.parts[0].text in _PAIRS)


def _speed(function: Node | None) -> float:
    marks = [decorator.dotted() for decorator in function.all("decorator_list")] if function else []
    return min([_EMITTERS.get(mark, 1.0) for mark in marks] + [1.0])

"""Places calls in a file, by which it is watched as it runs. Lines keep their numbers.

Each call gives the number of a site, which stands for a node of the tree:

    def fall(self):                 def fall(self):
        while self.y:                   while __turn__(1) or __nest__(0) or (self.y):
            self.y -= 1                     __step__(2); self.y -= 1

Unlike a trace hook, these see a loop on one line, can stop one that catches every exception, and
leave a debugger alone.
"""

from __future__ import annotations

from picofair_portable.student.tree import DEFINITIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.student.source import Source
    from picofair_portable.student.tree import Node

STEP = "__step__"  # a statement is about to run
TURN = "__turn__"  # a loop goes round
NEST = "__nest__"  # a function has been called, or a comprehension goes round
ANY_ORDER = "__any_order__"  # takes each dict as it is made
SIZE = "__size__"  # has a function for each use of a value, which takes it and gives it back
_HEADS = {"If": "test", "While": "test", "For": "iter", "With": "value"}
_UNMARKED = DEFINITIONS + ("Try", "Match", "Global", "Other")


def placed(
    source: Source, site: Callable[[str, Node], int], uses: dict[Node, list[int]], dicts: bool
) -> str:
    """`site` numbers each call. With `dicts`, each dict also passes through ANY_ORDER."""
    opening: list[Any] = []
    closing: list[Any] = []
    owed: list[Node] = []  # functions and loops whose own calls wait for a statement to take them

    def wrap(node: Node, before: str) -> None:
        is_tight = source.lines[node.line - 1][: node.column][-1:].isalpha()  # as in return{}
        opening.append(((node.line, node.column), " " * is_tight + before + "("))
        closing.append((node.end, ")"))

    def call(name: str, node: Node) -> str:
        return f"{name}({site(name, node)})"

    in_strings = {it for text in source.tree.walk("Str") if text.parts for it in text.walk()}
    for node in source.tree.walk():
        kind, parent = node.kind, node.parent
        for use in uses.get(node, ()) if parent not in in_strings else ():
            wrap(node, f"{SIZE}[{use}]")
        if node in in_strings:
            continue
        if dicts and makes_a_dict(node):
            wrap(node, ANY_ORDER)
        if kind == "Lambda" and node.one("value"):
            wrap(node.one("value"), call(NEST, node) + " or ")
        elif kind in ("Comp", "comprehension"):
            if each := node.one("value" if kind == "Comp" else "test"):
                wrap(each, call(NEST, node) + " or ")
        elif node.is_statement():
            if parent.kind in ("FunctionDef", "For") and node is parent.one("body"):
                owed.append(parent)
            elif parent.kind == "ExceptHandler" and node is parent.one("body"):
                # A `for` may have its call in the `try`, where being stopped would be caught.
                loops = [it for it in node.around() if it.kind == "For" and it.scope is node.scope]
                owed += loops[-1:]
            head = node.one(_HEADS[kind]) if kind in _HEADS else node
            if kind in _UNMARKED or node.is_comment() or not head:
                continue
            calls = []
            if owed := [it for it in owed if it.end >= node.end]:
                blocks = [it for it in owed if node.scope is (it.scope if it.kind == "For" else it)]
                calls = [call(TURN if it.kind == "For" else NEST, it) for it in blocks]
                owed = [it for it in owed if it not in blocks]
            calls.append(call(TURN if kind == "While" else STEP, node))
            if kind == "While":
                calls.reverse()  # so that it is seen to turn, even once the game has been stopped
            if head is node:
                opening.append(((node.line, node.column), "; ".join(calls) + "; "))
            else:
                wrap(head, " or ".join(calls) + " or ")
    return source.edited((at, at, text) for at, text in closing + opening)


def makes_a_dict(node: Node) -> bool:
    if node.kind == "Call":
        return bool(node.parts[0].dotted() in ("dict", "dict.fromkeys"))
    return node.kind == "Dict" or (node.kind == "Comp" and node.text == "dict")

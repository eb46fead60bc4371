"""Places calls in a file, by which it is watched as it runs. Lines keep their numbers.

Each call gives the number of a site, which stands for a node of the tree:

    def fall(self):                 def fall(self):
        while self.y:                   while __turn__(1) or __nest__(0) or (self.y):
            self.y -= 1                     __step__(2); self.y -= 1

Unlike a trace hook, these see a loop on one line, can stop one that catches every exception, and
leave a debugger alone. MicroPython cannot list a function's variables, so for the page's debugger
each is also handed over as it gets a value, which costs a test when nobody is looking:

    __step__(3); dy = self.speed(); __seen__ and __seen__((4, dy))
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
SEEN = "__seen__"  # None, or it hears of variables, and that a statement with a call has ended
ANY_ORDER = "__any_order__"  # takes each dict as it is made
SIZE = "__size__"  # has a function for each use of a value, which takes it and gives it back
_HEADS = {"If": "test", "While": "test", "For": "iter", "With": "value"}
_OWING = {"FunctionDef": NEST, "For": TURN, "With": "", "ExceptHandler": ""}
_SIMPLE = ("Assign", "AugAssign", "Delete", "Expr")
_UNMARKED = DEFINITIONS + ("Try", "Match", "Global", "Other")


def placed(
    source: Source,
    site: Callable[[str, Node], int],
    uses: dict[Node, list[int]],
    dicts: bool,
    names: dict[int, list[str]] | None,
) -> str:
    """`site` numbers each call. With `dicts`, each dict also passes through ANY_ORDER.

    With `names`, there are calls of SEEN, and the variables that each is given are noted there.
    """
    opening: list[Any] = []
    closing: list[Any] = []
    following: list[Any] = []
    owed: list[Node] = []  # functions and loops whose own calls wait for a statement to take them

    def wrap(node: Node, before: str) -> None:
        is_tight = source.lines[node.line - 1][: node.column][-1:].isalpha()  # as in return{}
        opening.append(((node.line, node.column), " " * is_tight + before + "("))
        closing.append((node.end, ")"))

    def call(name: str, node: Node) -> str:
        return f"{name}({site(name, node)})"

    def seen(node: Node) -> list[str]:
        if names is None:
            return []
        scope = node if node.kind == "FunctionDef" else node.scope
        is_in_a_function = scope and scope.kind == "FunctionDef"
        own = [it for it in _bound(node) if is_in_a_function and (scope, it) not in shared]
        if not (own or scope is node or (node.kind in _SIMPLE and node.walk("Call"))):
            return []
        number = site(SEEN, node)
        names[number] = own
        return [f"{SEEN} and {SEEN}(({number}, {', '.join(own)}))"]

    shared = {(it.scope, name.text) for it in source.tree.walk("Global") for name in it.parts}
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
            if parent.kind in _OWING and node is parent.one("body"):
                owed.append(parent)
            if parent.kind == "ExceptHandler" and node is parent.one("body"):
                # A `for` may have its call in the `try`, where being stopped would be caught.
                loops = [it for it in node.around() if it.kind == "For" and it.scope is node.scope]
                owed += [it for it in loops if it.all("body")[-1].end >= node.end][-1:]  # no else
            head = node.one(_HEADS[kind]) if kind in _HEADS else node
            if not (head and _is_marked(node)):
                continue
            blocks = []
            if owed := [it for it in owed if it.end >= node.end]:
                blocks = [it for it in owed if node.scope in (it, it.scope)]
                blocks = [it for it in blocks if (it.kind == "FunctionDef") == (node.scope is it)]
                owed = [it for it in owed if it not in blocks]
            calls = [call(_OWING[it.kind], it) for it in blocks if _OWING[it.kind]]
            calls.append(call(TURN if kind == "While" else STEP, node))
            if kind == "While":
                calls.reverse()  # so that it is seen to turn, even once the game has been stopped
            calls = [text for it in blocks for text in seen(it)] + calls
            if kind in _SIMPLE:
                following += [(node.end, f"; {it}") for it in seen(node)]
            if head is node:
                opening.append(((node.line, node.column), "; ".join(calls) + "; "))
            else:
                wrap(head, " or ".join(calls) + " or ")
    return source.edited((at, at, text) for at, text in closing + following + opening)


def riders(tree: Node) -> set[Node]:
    """The blocks that begin with a `while`, and so have their own calls made at its every turn."""
    found = set()
    for loop in tree.walk("While"):
        for block in [it for it in loop.around() if it.kind in _OWING]:
            inside = [it for it in block.walk()[1:] if it.is_statement() and _is_marked(it)]
            if [it for it in inside if it.scope is loop.scope][:1] == [loop]:
                found.add(block)
    return found


def _is_marked(statement: Node) -> bool:
    return not (statement.kind in _UNMARKED or statement.is_comment())


def _bound(node: Node) -> list[str]:
    """The variables that are sure to have values once a statement, or a block's head, has run."""
    if node.kind == "FunctionDef":
        return [it.binds() for it in node.all("args") if it.binds()]
    if node.kind == "ExceptHandler":
        return [node.text] if node.text else []
    if node.kind == "Delete" or (node.kind == "Assign" and not node.one("value")):
        return []
    names = [it for target in node.all("targets") for it in target.walk("Name")]
    return [it.text for it in names if it.is_target() and it.scope is node.scope]


def makes_a_dict(node: Node) -> bool:
    if node.kind == "Call":
        return bool(node.parts[0].dotted() in ("dict", "dict.fromkeys"))
    return node.kind == "Dict" or (node.kind == "Comp" and node.text == "dict")

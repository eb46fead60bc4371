"""Places calls in a file, by which it is watched as it runs. Lines keep their numbers.

Each call gives the number of a site, which stands for a node of the tree:

    def fall(self):                 def fall(self):
        while self.y:                   while __turn__(1) or __nest__(0) or (self.y):
            self.y -= 1                     __step__(2); self.y -= 1

Unlike a trace hook, these see a loop on one line, can stop one that catches every exception, and
leave a debugger alone. For the page's debugger there are also reports, of each statement's end and
of the variables that it set. Each costs one test when nobody is looking:

    __step__(3); dy = self.speed(); __seen__ and __seen__(4, dy)
    __step__(5); __result__ = dy * 2; __seen__ and __seen__(6); return __result__

MicroPython compiles some code by its form: `const(...)`, `for name in range(...)` and `if False`.
No call may change such a form, or the program would not do what it does on a Pico.
"""

from __future__ import annotations

from picofair_portable.source.tree import DEFINITIONS
from picofair_portable.source.variables import Variables

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picofair_portable.source.source import Place, Source
    from picofair_portable.source.tree import Node

    Edit = tuple[Place, Place, str]

STEP = "__step__"  # a statement is about to run
TURN = "__turn__"  # a loop goes round
NEST = "__nest__"  # a function has been called, or a comprehension goes round
SEEN = "__seen__"  # None, or the debugger's function that takes the reports below
ANY_ORDER = "__any_order__"  # takes each dict as it is made
SIZE = "__size__"  # has a function for each use of a value, which takes it and gives it back

# The kinds of report.
ENTERED = "entered"  # the body of a function, a `for` or a `with` begins
FINISHED = "finished"  # a statement has run, or the test of an `if` or a `while` was false
LEAVING = "leaving"  # a function is about to return or yield
READERS = "readers"  # here is a function for each live variable, which reads it

HEADS = {"If": "test", "While": "test", "For": "iter", "With": "value"}
_OWING = {"FunctionDef": NEST, "For": TURN, "With": ""}
_SIMPLE = ("Assert", "Assign", "AugAssign", "Delete", "Expr", "Import", "ImportFrom")
_UNMARKED = DEFINITIONS + ("Try", "Match", "Global", "Other")
_TRUTHS = {"False": False, "0": False, "None": False, "True": True, "1": True}


def instrument(
    source: Source,
    site: Callable[[str, Node], int],
    uses: dict[Node, list[int]],
    dicts: bool,
    names: dict[int, list[str]] | None,
    may_suspend: bool,
) -> str:
    """The file's text with the calls in it. `site` numbers each call.

    With `dicts`, each dict also passes through ANY_ORDER. With `names`, there are reports, and the
    variables that each is given are noted there. If a call `may_suspend`, all of them are live.
    """
    tree = source.tree
    opening: list[Edit] = []
    closing: list[Edit] = []
    following: list[Edit] = []
    owed: list[Node] = []  # blocks whose own calls wait for a statement to take them
    reports = None if names is None else _Reports(source, site, names, may_suspend)

    def wrap(node: Node, before: str, after: str = ")") -> None:
        is_tight = source.lines[node.line - 1][: node.column][-1:].isalpha()  # as in return{}
        start = node.line, node.column
        opening.append((start, start, " " * is_tight + before + "("))
        closing.append((node.end, node.end, after))

    def call(name: str, node: Node) -> str:
        return f"{name}({site(name, node)})"

    constants = [node for node in tree.walk("Call") if node.parts[0].dotted() == "const"]
    verbatim = constants + [text for text in tree.walk("Str") if text.parts]
    untouched = {node for outer in verbatim for node in outer.walk()}
    left_out = _left_out(tree)
    for node in tree.walk():
        kind, parent = node.kind, node.parent
        if parent not in untouched and node not in constants:
            for use in uses.get(node, ()):  # a bare tuple or a `yield` needs brackets of its own
                wrap(node, f"{SIZE}[{use}](", "))")
        if node in untouched:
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
            head = _head(node)
            if not (head and _is_marked(node)) or node in left_out:
                continue
            owed = [block for block in owed if block.end >= node.end]
            blocks = [block for block in owed if _is_directly_in(node, block)]
            owed = [block for block in owed if block not in blocks]
            counted = blocks + [loop for loop in _loop_of_handler(node) if loop not in blocks]
            calls = [call(_OWING[block.kind], block) for block in counted if _OWING[block.kind]]
            calls.append(call(TURN if kind == "While" else STEP, node))
            if kind == "While":
                calls.reverse()  # so that it is seen to turn, even once the game has been stopped
            if reports:
                calls = reports.before(node, blocks) + calls
            if head is node:
                start = node.line, node.column
                opening.append((start, start, "; ".join(calls) + "; "))
            else:
                wrap(head, " or ".join(calls) + " or ")
            if reports:
                opening += reports.keyword_edits(node)
                following.append((head.end, head.end, reports.after(node)))
    return source.edited(closing + following + opening)


class _Reports:
    """Writes the calls of SEEN."""

    def __init__(
        self,
        source: Source,
        site: Callable[[str, Node], int],
        names: dict[int, list[str]],
        all_live: bool,
    ) -> None:
        self._source, self._site, self._names = source, site, names
        self._variables = Variables(source.tree, all_live)
        self._generators = {node.scope for node in source.tree.walk("Yield")}

    def before(self, statement: Node, blocks: list[Node]) -> list[str]:
        """The reports to make before a statement, which is the first in these blocks."""
        found, variables = [], self._variables
        for block in blocks:
            found.append(self._report(ENTERED, block, variables.reported(block)))
            if block.kind == "FunctionDef":
                # These never run. Without them, MicroPython would have the reader read a global.
                found += [f"{SEEN} == 0 and ({name} := 0)" for name in variables.leaked(block)]
                found += self._readers(block)
        is_cleanup = statement.role == "finalbody" or statement.parent.kind == "ExceptHandler"
        if is_cleanup and statement.scope in self._generators:  # `close` resumes one here
            found = self._readers(statement.scope) + found
        return found

    def keyword_edits(self, statement: Node) -> list[Edit]:
        """Have a `return` or a `yield` keep its value until the report has been made."""
        keyword = self._exit_keyword(statement)
        if not keyword:
            return []
        end = statement.line, statement.column + len(keyword)
        text = "__result__ =" if statement.end > end else "__result__ = None"
        return [((statement.line, statement.column), end, text)]

    def after(self, statement: Node) -> str:
        """The text to put after a simple statement, or after the test of a compound one."""
        if statement.kind in ("If", "While"):
            return " or " + self._report(FINISHED, statement, [])
        found = []
        if keyword := self._exit_keyword(statement):
            is_last = keyword == "yield" or not _has_cleanup(statement)
            found.append(self._report(LEAVING if is_last else FINISHED, statement, []))
            found.append(f"{keyword} __result__")
        if statement.kind in _SIMPLE:
            if statement.scope in self._generators and statement.walk("Yield"):
                found += self._readers(statement.scope)
            found.append(self._report(FINISHED, statement, self._variables.reported(statement)))
        return "".join([f"; {text}" for text in found])

    def _exit_keyword(self, statement: Node) -> str:
        if statement.kind == "Return":
            return "return"
        value = statement.kind == "Expr" and statement.one("value")
        is_yield = value and value.kind == "Yield" and value.text != "from"
        return "yield" if is_yield and self._source.text_of(statement).startswith("yield") else ""

    def _readers(self, function: Node | None) -> list[str]:
        if not function or function.kind != "FunctionDef":
            return []
        live = self._variables.live(function)
        return [self._report(READERS, function, live, "lambda: ")] if live else []

    def _report(self, kind: str, node: Node, variables: list[str], prefix: str = "") -> str:
        site = self._site(kind, node)
        self._names[site] = variables
        arguments = ", ".join([str(site)] + [prefix + name for name in variables])
        return f"{SEEN} and {SEEN}({arguments})"


def blocks_starting_with_while(tree: Node) -> dict[Node, Node]:
    """Each block that begins with a `while`, and that loop. The block's calls run at every turn."""
    found = {}
    for loop in tree.walk("While"):
        for block in [outer for outer in loop.around() if outer.kind in _OWING]:
            inside = [node for node in block.walk()[1:] if node.is_statement() and _is_marked(node)]
            if [node for node in inside if node.scope is loop.scope][:1] == [loop]:
                found[block] = loop
    return found


def makes_a_dict(node: Node) -> bool:
    if node.kind == "Call":
        return bool(node.parts[0].dotted() in ("dict", "dict.fromkeys"))
    return node.kind == "Dict" or (node.kind == "Comp" and node.text == "dict")


def _is_marked(statement: Node) -> bool:
    return not (statement.kind in _UNMARKED or statement.is_comment())


def _is_directly_in(statement: Node, block: Node) -> bool:
    """Is it run by the block itself, and not by a function or a class that is defined there?"""
    return statement.scope is (block if block.kind == "FunctionDef" else block.scope)


def _head(statement: Node) -> Node | None:
    """The part of a statement that runs first, and so takes its calls."""
    if statement.kind not in HEADS:
        return statement
    head: Node | None = statement.one(HEADS[statement.kind])
    if not (statement.kind == "For" and head and head.kind == "Call"):
        return head
    arguments = head.all("args")
    if head.parts[0].dotted() != "range" or not arguments or arguments[0].kind == "keyword":
        return head
    # MicroPython makes this a counting loop if any step is constant, and reads the end first.
    is_counting = all([not step.walk("Name") for step in arguments[2:]])
    return arguments[:2][-1] if is_counting else arguments[0]


def _loop_of_handler(statement: Node) -> list[Node]:
    """The `for`, if any, whose call is made again before an `except`'s first statement.

    Its own call may be in the `try`, where being stopped would be caught.
    """
    if not (statement.parent.kind == "ExceptHandler" and statement is statement.parent.one("body")):
        return []
    loops = [node for node in statement.around() if node.kind == "For"]
    loops = [loop for loop in loops if loop.scope is statement.scope]
    return [loop for loop in loops if loop.all("body")[-1].end >= statement.end][-1:]  # no else


def _has_cleanup(statement: Node) -> bool:
    """May a `finally` or a `with` have more to do after this `return`?"""
    blocks = [node for node in statement.around() if node.scope is statement.scope]
    return any([block.kind == "With" or block.one("finalbody") for block in blocks])


def _left_out(tree: Node) -> set[Node]:
    """The statements that get no calls: each constant test that hides something, and its dead code.

    MicroPython does not compile that code, so a `yield` or an assignment in it makes no generator
    and no local variable. With a call in the test, it would.
    """
    values = {}
    for call in tree.walk("Call"):
        if call.parent.kind == "Assign" and call.parts[0].dotted() == "const":
            values[call.parent.parts[0].text] = call.parts[-1].text
    found: set[Node] = set()
    for branch in tree.walk("If", "While"):
        test = branch.one("test")
        if not (branch.scope and test and test.kind in ("Constant", "Name")):
            continue
        truth = _TRUTHS.get(values.get(test.text, test.text))
        if truth is None or (truth and branch.kind == "While"):
            continue
        dead = {node for part in branch.all("orelse" if truth else "body") for node in part.walk()}
        rest = [node for node in branch.scope.walk("Name", "arg") if node not in dead]
        only_read = {node.text for node in rest} - {node.binds() for node in rest}
        if any([node.kind == "Yield" or node.binds() in only_read for node in dead]):
            found.update(dead | {branch})
    return found

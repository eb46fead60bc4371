"""Rewrites a script's file so that it can be suspended at any wait, with its state on the heap.

The emulator cannot block: it hears keys, takes snapshots and collects garbage only between calls
into the interpreter. So the top level and each function that might wait become generators:

    def blink():                    def __body__():
        sleep(1)                     @__resumable__
    blink()                          def blink():
                                         (yield from __invoke__(sleep)(1))
                                     (yield from __invoke__(blink)())

`coroutines.py` has the functions that this calls. Each loop also checks whether a frame's time has
passed. This works on text that has its hooks already, and says where each line came from.
Wherever it may be suspended, it notes the site of its statement, for the debugger.
"""

from __future__ import annotations

from picofair_portable.instrumentation.hooks import HEADS, NEST, SEEN, STEP, TURN
from picofair_portable.source.source import Source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from picofair_portable.instrumentation.hooks import Edit
    from picofair_portable.source.source import Parse
    from picofair_portable.source.source import Place as Position
    from picofair_portable.source.tree import Node

BODY = "__body__"  # the top level, as a generator function
_PAUSE = " or __due__ and ({}(yield from __pause__())))"
_THUNK = "[lambda: __returns__((yield from ()) or (", "))]"
# These read a generator expression at once, so a list of as much as they would read will do.
_CONSUMERS = {"any": "__until_true__", "all": "__until_false__"}
for _name in ("dict", "extend", "join", "list", "max", "min", "set", "sorted", "sum", "tuple"):
    _CONSUMERS[_name] = "__list_of__"


def callable_names(sources: Iterable[Source]) -> set[str]:
    """Return every name under which a project could keep one of its functions or classes."""
    names = set()
    for node in [node for source in sources for node in source.tree.walk()]:
        if node.kind == "Attribute" and node.is_target():
            names.add(node.text)
        elif node.kind != "alias":
            names.add(node.binds())
    return names - {""}


def rewrite(text: str, parse: Parse, may_wait: set[str]) -> tuple[str, list[int]]:
    """Return the new text, and for each of its lines, the number that it had.

    A call is suspended only if its function has one of the names that `may_wait`, or no name.
    """
    source = Source("", text, parse)
    rewriter = _Rewriter(source, may_wait)
    edited = source.edited(rewriter.edits()).split("\n")
    in_strings = {
        line for node in source.tree.walk("Str") for line in range(node.line + 1, node.end[0] + 1)
    }
    names = ", ".join(sorted(_global_names(source.tree)))
    lines = [f"def {BODY}():", " " + f"global {names}; " * bool(names) + "yield from ()"]
    numbers = [1, 1]
    decorated = {node.line: node for node in rewriter.suspended if node.kind == "FunctionDef"}
    for number, line in enumerate(edited, 1):
        if number in decorated:
            lines.append(" " + line[: decorated[number].column] + "@__resumable__")
            numbers.append(number)
        lines.append(line if number in in_strings else " " + line)
        numbers.append(number)
    return "\n".join(lines) + "\n", numbers


class _Rewriter:
    def __init__(self, source: Source, may_wait: set[str]) -> None:
        self.suspended: set[Node] = set()  # the functions that become generators
        self._source, self._may_wait = source, may_wait
        self._openings: list[Edit] = []
        self._closings: list[Edit] = []
        self._sites: dict[Node | None, str] = {}  # of each function's latest statement
        self._unrolled: set[Node] = set()  # the comprehensions that are run item by item
        # The function whose generator would yield for each node. None where Python allows no yield.
        self._owners: dict[Node, Node | None] = {source.tree: source.tree}

    def edits(self) -> list[Edit]:
        nodes = self._source.tree.walk()[1:]
        for node in nodes:
            owner = self._owners[node] = self._owner_of(node)
            if owner and node.kind == "Comp" and self._can_unroll(node):
                self._unrolled.add(node)
            if owner and (self._is_suspended(node) or _hook_of(node) == TURN):
                self.suspended.add(owner)
        for node in nodes:
            if node.kind == "Lambda" and node in self.suspended:
                self._wrap(node, " __resumable_lambda__(", ")")
            elif (
                node.role == "value"
                and node.parent.kind == "Lambda"
                and node.parent in self.suspended
            ):
                self._wrap(node, "__returns__((", "))")
            if self._owners[node] in self.suspended:
                self._edit(node)
        return self._closings[::-1] + self._openings

    def _edit(self, node: Node) -> None:
        parent, owner = node.parent, self._owners[node]
        if node.is_statement() and (own_site := _site_of(node)):
            self._sites[owner] = own_site
        site = self._sites.get(owner)
        if parent in self._unrolled and node.role == "value":
            self._wrap(node, *_THUNK)
        elif parent.parent in self._unrolled and node.role == "test":
            self._wrap(node, " __only_if__(" + _THUNK[0], _THUNK[1] + ")")
        if node in self._unrolled:
            self._unroll(node)
        elif _hook_of(node) in (TURN, NEST):
            self._wrap(node, "(", _PAUSE.format(f"__at__({site}) or " if site else ""))
        elif _hook_of(node) == SEEN and node.parts[-1].kind == "Lambda":
            start = node.line, node.column - len(f"{SEEN} and ")
            arguments = self._source.text_of(node)[len(SEEN) :]
            self._openings.append((start, start, f"__keep__{arguments} or "))
        elif node.kind == "Call" and self._is_suspended(node):
            self._wrap(node, "(yield from ", ")")
            self._wrap(node.parts[0], "__invoke__(", f", {site})")
        elif self._is_suspended(node):
            self._import(node, site)

    def _is_suspended(self, node: Node) -> bool:
        if node.kind == "Call":
            function = node.parts[0]
            if function.kind == "Subscript" and function.parts[0].text.startswith("__"):
                return False  # one of the hooks
            return function.kind not in ("Name", "Attribute") or function.text in self._may_wait
        return node.kind in ("Import", "ImportFrom")

    def _owner_of(self, node: Node) -> Node | None:
        parent: Node = node.parent
        if parent.kind in ("FunctionDef", "Lambda"):
            is_inside = node.role in ("body", "value")
            return parent if is_inside and self._can_be_a_generator(parent) else None
        if parent.kind == "ClassDef" or (parent.kind == "Str" and parent.line != parent.end[0]):
            return None
        is_unrolled = parent in self._unrolled or parent.parent in self._unrolled
        if parent.kind == "Comp" and node.role == "value" and not is_unrolled:
            return None
        if parent.kind == "comprehension":
            loops = parent.parent.all("generators")
            is_first_iterable = node.role == "iter" and parent is loops[0]
            is_last_test = node.role == "test" and parent is loops[-1] and is_unrolled
            return self._owners[parent] if is_first_iterable or is_last_test else None
        return self._owners[parent]

    def _can_be_a_generator(self, function: Node) -> bool:
        """One that is a generator already cannot, nor can StopIteration leave one."""
        first = function.one("body") or function.one("value")
        if first in self._owners:  # its first statement has asked
            return self._owners[first] is not None
        if self._source.text_of(function).startswith("async"):
            return False
        inside = [node for node in function.walk("Yield", "Raise") if node.scope is function]
        names = [name.text for node in inside for name in node.walk("Name")]
        return "StopIteration" not in names and not any(node.kind == "Yield" for node in inside)

    def _can_unroll(self, comprehension: Node) -> bool:
        parent = comprehension.parent
        if self._bracket(comprehension) == "(" and not (
            parent.kind == "Call" and parent.parts[0].text in _CONSUMERS
        ):
            return False
        is_in_a_string = any(outer.kind == "Str" for outer in comprehension.around())
        if is_in_a_string or comprehension.walk("NamedExpr"):
            return False
        parts = comprehension.all("value") + comprehension.all("generators")[-1].all("test")
        return any(self._is_suspended(call) for part in parts for call in part.walk("Call"))

    def _unroll(self, comprehension: Node) -> None:
        """Make it yield a small generator function for each item, for a collector to run."""
        bracket = self._bracket(comprehension)
        collector = "__set_of__" if bracket == "{" else "__list_of__"
        if bracket == "(":
            collector = _CONSUMERS[comprehension.parent.parts[0].text]
        if comprehension.text == "dict":
            collector = "__dict_of__"
            self._replace(self._colon_after(comprehension.all("value")[0]), "+")
        line, column = comprehension.end
        self._replace((comprehension.line, comprehension.column), f"((yield from {collector}((")
        self._replace((line, column - 1), "))))")

    def _import(self, node: Node, site: str | None) -> None:
        """A file of the project's may wait as it is imported. A function cannot import *."""
        start = node.line, node.column
        names = [f"{node.text}.{part.text}" if node.text else part.text for part in node.parts]
        preload = f"__at__({site}); yield from __preload__({names!r}); "
        self._openings.append((start, start, preload))
        if node.parts[0].text == "*":
            self._openings.append((start, node.end, f"__import_all__({node.text!r}, globals())"))

    def _bracket(self, node: Node) -> str:
        return self._source.lines[node.line - 1][node.column]

    def _colon_after(self, key: Node) -> Position:
        line, column = key.end
        while (found := self._source.lines[line - 1].find(":", column)) < 0:
            line, column = line + 1, 0
        return line, found

    def _wrap(self, node: Node, before: str, after: str) -> None:
        start = node.line, node.column
        self._openings.append((start, start, before))
        self._closings.append((node.end, node.end, after))

    def _replace(self, position: Position, text: str) -> None:
        self._openings.append((position, (position[0], position[1] + 1), text))


def _hook_of(node: Node) -> str:
    return node.parts[0].dotted() if node.kind == "Call" else ""


def _site_of(statement: Node) -> str | None:
    """Return the site in a statement that is a hook, or in the head of a compound one."""
    if statement.kind not in HEADS and statement.kind != "Expr":
        return None
    calls = statement.one(HEADS.get(statement.kind, "value")).walk("Call")
    found = [call for name in (STEP, TURN) for call in calls if _hook_of(call) == name]
    return found[0].parts[-1].text if found else None


def _global_names(tree: Node) -> set[str]:
    names = set()
    for node in tree.walk():
        scope = node.scope
        while scope and scope.kind == "Comp":  # where := still sets a global
            scope = scope.scope
        if not scope:
            names.add(node.binds())
    return names - {"", "*"}

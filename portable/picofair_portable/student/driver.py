"""Parts an exercise's classes, and the set-up that they need, from the driver that tries them."""

from __future__ import annotations

from picofair_portable.student.modules import plain_name
from picofair_portable.student.tree import DEFINITIONS, is_local, locals_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from picofair_portable.student.source import Source
    from picofair_portable.student.tree import Node

_IMPORTS = ("Import", "ImportFrom")
_OUTSIDE = {"input", "exit", "quit", "__name__", "sys.argv", "sys.stdin", "sys.exit"}


def without_drivers(
    sources: dict[str, Source], classes: Iterable[str], more: Iterable[str] = ()
) -> dict[str, tuple[str, list[int]]]:
    """By path: each file's text with only what these classes, and any `more` names, need; and the
    lines at which something would have run. Lines keep their numbers.
    """
    files = {path: _blocks(source, set(classes)) for path, source in sources.items()}
    modules = {path[:-3].replace("/", ".") for path in sources}
    needed = set(classes).union(more)
    waiting = [it for blocks in files.values() for it in blocks if not it.is_driver]
    while serving := [it for it in waiting if it.serves(needed, modules)]:
        for block in serving:
            block.is_kept = True
            needed |= block.reads
            for alias in block.node.walk("alias"):
                if block.node.kind == "ImportFrom":
                    needed.add(alias.text)
                elif alias.text in modules:
                    modules.update([it.text for it in alias.parts])
        needed |= {it.split(".")[1] for it in needed if "." in it and it.split(".")[0] in modules}
        waiting = [it for it in waiting if not it.is_kept]
    return {path: _cut(sources[path], blocks, needed) for path, blocks in files.items()}


class _Block:
    """A top-level statement, with all that is inside it."""

    def __init__(self, node: Node, own: dict[Node, set[str]]) -> None:
        self.node = node
        self.is_driver = self.is_kept = False
        self.reads: set[str] = set()
        self.sets: set[str] = set()
        self.changes: set[str] = set()  # in place, or through `global`
        self.calls: set[str] = set()
        for it in node.walk():
            if not it.scope and (name := it.binds()):
                self.sets.add(name)
            if it.kind == "Name" and not is_local(it, own):
                self._note(it)

    def serves(self, needed: set[str], modules: set[str]) -> bool:
        node = self.node
        if "*" in self.sets:
            return bool(plain_name(node.text)) or node.text in modules or "picofair" in node.text
        if node.kind == "Assign" and self.sets and not self.calls and _is_constant(self.sets):
            return True  # the rules may ask for it, though the class does not
        return bool((self.sets if node.kind in DEFINITIONS else self.sets | self.changes) & needed)

    def _note(self, name: Node) -> None:
        whole = name
        while whole.parent.kind in ("Attribute", "Subscript") and whole is whole.parent.parts[0]:
            whole = whole.parent
        if whole is not name or not name.is_target() or name.parent.kind == "AugAssign":
            self.reads.add(name.text)
        if name.parent.kind == "Attribute":
            self.reads.add(name.parent.dotted())
        if whole.role == "func":
            self.calls.add(name.text)
        if whole.is_target() or (whole.role == "func" and whole is not name):
            self.changes.add(name.text)


def _is_constant(names: set[str]) -> bool:
    return all(it.isupper() for it in names)


def _blocks(source: Source, classes: set[str]) -> list[_Block]:
    own = locals_of(source.tree)
    blocks = [_Block(it, own) for it in source.tree.all("body")]
    functions = {it.node.text: it for it in blocks if it.node.kind == "FunctionDef"}
    fixed = {name for it in blocks if it.node.kind in DEFINITIONS + ("Import",) for name in it.sets}
    last = max([it.node.line for it in blocks if it.node.text in classes] + [0])
    barred, given = set(_OUTSIDE), set()  # what comes from outside; and what has a value so far
    has_begun = False  # the driver has
    for block in blocks:
        node = block.node
        targets = {it.dotted() for it in node.all("targets")} - {""}
        if node.kind == "ClassDef":
            given.update([f"{node.text}.{it.binds()}" for it in node.walk() if it.scope is node])
        if node.kind not in DEFINITIONS + _IMPORTS:
            reads, calls = _through(block, functions)
            block.changes -= fixed - {it.partition(".")[0] for it in targets}
            is_literal = node.kind == "AugAssign" or not block.reads - block.changes - targets
            is_again = bool(targets & given) and node.line > last > 0 and is_literal
            tries_out = bool(calls & classes) and not _is_constant(block.sets or {""})
            if reads & barred:
                barred |= block.sets
            is_late = has_begun and bool((targets | block.changes) & given)
            block.is_driver = bool(reads & barred) or is_again or is_late
            block.is_driver |= tries_out and node.kind != "Assign"
            has_begun |= node.line > last > 0 and (block.is_driver or tries_out or "print" in calls)
        given |= targets | (block.sets - fixed)
    return blocks


def _through(block: _Block, functions: dict[str, _Block]) -> tuple[set[str], set[str]]:
    """What it reads and calls, by way of the file's functions too. It takes on their changes."""
    reads, calls, seen = set(block.reads), set(block.calls), set()
    while names := [it for it in calls if it in functions and it not in seen]:
        for name in names:
            seen.add(name)
            reads |= functions[name].reads
            calls |= functions[name].calls
            block.changes |= functions[name].changes
    return reads, calls


def _cut(source: Source, blocks: list[_Block], needed: set[str]) -> tuple[str, list[int]]:
    kept_lines = {line for it in blocks if it.is_kept for line in (it.node.line, it.node.end[0])}
    edits: list[Any] = []
    unrun = []
    for block in blocks:
        node = block.node
        start = min(
            [(it.line, 0) for it in node.all("decorator_list")] + [(node.line, node.column)]
        )
        if block.is_kept:
            wanted = [it for it in node.parts if (it.parts or [it])[0].binds() in needed]
            if node.kind == "Import" and len(wanted) < len(node.parts):
                names = [" as ".join([it.text] + [own.text for own in it.parts]) for it in wanted]
                edits.append((start, node.end, "import " + ", ".join(names)))
        elif not node.is_comment():
            if node.line in kept_lines or node.end[0] in kept_lines:
                edits.append((start, node.end, "pass"))
            elif not (edits and edits[-1][1][0] == node.line):
                edits.append((start, (node.end[0], len(source.lines[node.end[0] - 1])), ""))
            if block.calls and node.kind not in DEFINITIONS:
                unrun.append(node.line)
    return source.edited(edits), unrun

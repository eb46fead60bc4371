"""What is left of some work without its names, comments, strings, layout and order of methods.

It is a sorted list of pieces: one for each statement, and one for each statement with the one that
leads to it. A piece is a number, which holds a hash of its shape and its `size`.
"""

from __future__ import annotations

import hashlib

from picofair_portable.source import statements

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.source.source import Source
    from picofair_portable.source.tree import Node

    Token = tuple[str, str]  # what kind of node, and any name that the student chose

_SIZES = 32  # so that a piece is still one of MicroPython's small ints
_IDLE = ("Import", "ImportFrom", "Pass", "Global", "ClassDef", "FunctionDef")
_NAMED = ("Name", "arg", "keyword", "FunctionDef", "ClassDef", "ExceptHandler")


def pieces(sources: list[Source], asked: list[str], supplied: list[int] | None = None) -> list[int]:
    """Return the pieces of what the `asked` names use, without those that are `supplied`."""
    used = statements.used_statements(sources, asked)
    nodes = [node for statement in used for top in statement.nodes for node in top.walk()]
    names = {it.binds() for it in nodes if "Import" not in it.parent.kind}
    fields = {it.text for it in nodes if it.kind == "Attribute" and it.is_target()}
    fields.update([it.binds() for it in nodes if it.scope and it.scope.kind == "ClassDef"])
    heads: dict[Node, list[Token]] = {}  # of each statement, all but the statements inside it
    head: list[Token] = []
    runs: list[tuple[list[Token], list[Token]]] = []
    last: dict[tuple[Node, str], list[Token]] = {}
    for it in nodes:
        if it.is_statement() or it.role == "handlers":
            heads[it] = head = []
            if not _is_idle(it):
                block = it.parent, it.role
                runs.append((last.get(block) or heads.get(it.parent, []), head))
                last[block] = head
        if it.kind == "Attribute" and it.text in fields:
            head.append(("Attribute", "." + it.text))
        elif it.kind in _NAMED and (name := it.text.lstrip("*")) in names:
            head.append((it.kind, name))
        else:
            head.append((it.kind + ("" if it.kind == "Str" else it.text), ""))
    found = {_piece(own) for _, own in runs} | {_piece(before + own) for before, own in runs}
    return sorted(found.difference(supplied or ()))


def shown(texts: dict[str, str], names: list[str]) -> str:
    """These files, as one side of a comparison."""
    if not names[1:]:
        return texts[names[0]]
    return "\n".join([f"# ---- {it} ----\n{texts[it].rstrip()}\n" for it in names])


def size(piece: int) -> int:
    return piece % _SIZES


def digest(outline: list[int]) -> str:
    """It knows this very outline again. Unlike a list of pieces, it cannot be guessed in parts."""
    return hashlib.sha256(str(outline).encode()).digest()[:12].hex()


def _is_idle(node: Node) -> bool:
    """Does it say nothing of who wrote it? Constants are mostly given by the exercise."""
    is_outer = not node.scope or node.scope.kind == "ClassDef"
    is_constant = is_outer and node.kind == "Assign"
    return is_constant or node.kind in _IDLE or node.is_comment()


def _piece(tokens: list[Token]) -> int:
    """Names are numbered as they first come, so it matters only which of them are the same."""
    numbers = {"": 0}
    words = [f"{kind} {numbers.setdefault(name, len(numbers))}" for kind, name in tokens]
    hashed = int.from_bytes(hashlib.sha256(" ".join(words).encode()).digest()[:3], "big")
    return hashed * _SIZES + min(len(tokens), _SIZES - 1)

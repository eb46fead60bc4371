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
    names = {node.binds() for node in nodes if "Import" not in node.parent.kind}
    fields = {node.text for node in nodes if node.kind == "Attribute" and node.is_target()}
    fields.update([node.binds() for node in nodes if node.scope and node.scope.kind == "ClassDef"])
    heads: dict[Node, list[Token]] = {}  # of each statement, all but the statements inside it
    head: list[Token] = []
    runs: list[tuple[list[Token], list[Token]]] = []
    last: dict[tuple[Node, str], list[Token]] = {}
    for node in nodes:
        if node.is_statement() or node.role == "handlers":
            heads[node] = head = []
            if not _is_idle(node):
                block = node.parent, node.role
                runs.append((last.get(block) or heads.get(node.parent, []), head))
                last[block] = head
        if node.kind == "Attribute" and node.text in fields:
            head.append(("Attribute", "." + node.text))
        elif node.kind in _NAMED and (name := node.text.lstrip("*")) in names:
            head.append((node.kind, name))
        else:
            head.append((node.kind + ("" if node.kind == "Str" else node.text), ""))
    found = {_piece(own) for _, own in runs} | {_piece(before + own) for before, own in runs}
    return sorted(found.difference(supplied or ()))


def joined_text(texts: dict[str, str], names: list[str]) -> str:
    """Return these files as one side of a comparison."""
    if not names[1:]:
        return texts[names[0]]
    return "\n".join([f"# ---- {name} ----\n{texts[name].rstrip()}\n" for name in names])


def size(piece: int) -> int:
    return piece % _SIZES


def digest(outline: list[int]) -> str:
    """Return a hash of a whole outline. Unlike a list of pieces, it cannot be guessed in parts."""
    return hashlib.sha256(str(outline).encode()).digest()[:12].hex()


def _is_idle(node: Node) -> bool:
    """Say whether a statement shows nothing of its author, as a constant mostly does."""
    is_outer = not node.scope or node.scope.kind == "ClassDef"
    is_constant = is_outer and node.kind == "Assign"
    return is_constant or node.kind in _IDLE or node.is_comment()


def _piece(tokens: list[Token]) -> int:
    """Return a piece. Names are numbered in order, so it matters only which are the same."""
    numbers = {"": 0}
    words = [f"{kind} {numbers.setdefault(name, len(numbers))}" for kind, name in tokens]
    hashed = int.from_bytes(hashlib.sha256(" ".join(words).encode()).digest()[:3], "big")
    return hashed * _SIZES + min(len(tokens), _SIZES - 1)

"""Rewrites a module so that it takes less of a board's heap. Each line keeps its number.

MicroPython keeps every name that it loads in RAM, and never frees one. So this takes out the names
that no other module can use: those for the type checker, and private constants.
"""

import ast
import re

_PRIVATE_CONSTANT = re.compile(r"(?<![\w.])_[A-Z][A-Z0-9_]*\b")
_LITERAL_PARTS = (ast.Constant, ast.Tuple, ast.Load, ast.UnaryOp, ast.USub)


def minify(source: str) -> str:
    """Return source that does the same on MicroPython, with fewer names."""
    source = re.sub(r"(?m)^TYPE_CHECKING = False.*", "", source)
    source = re.sub(r"(?m)^if TYPE_CHECKING:", "if False:", source)
    tree = ast.parse(source)
    lines = source.encode().split(b"\n")  # the tree's columns count bytes
    for value in reversed(_literal_constants(tree)):
        assert value.end_lineno and value.end_col_offset
        _insert(lines, value.end_lineno, value.end_col_offset, b"))")
        _insert(lines, value.lineno, value.col_offset, b"const((")
    # Every module then has the same few names.
    short = {name: f"_{number}" for number, name in enumerate(_private_constants(tree))}
    return _PRIVATE_CONSTANT.sub(
        lambda match: short.get(match[0], match[0]), b"\n".join(lines).decode()
    )


def _private_constants(tree: ast.Module) -> list[str]:
    """Return the names such as `_SPEED` that the module sets, unless a string has one too."""
    nodes = list(ast.walk(tree))
    texts = " ".join(str(node.value) for node in nodes if isinstance(node, ast.Constant))
    names = {
        node.id
        for statement in tree.body
        if isinstance(statement, ast.Assign | ast.AnnAssign)
        for node in ast.walk(statement)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }
    return sorted(
        set(filter(_PRIVATE_CONSTANT.fullmatch, names)) - set(_PRIVATE_CONSTANT.findall(texts))
    )


def _literal_constants(tree: ast.Module) -> list[ast.expr]:
    """Return the values for MicroPython's `const`, which puts them wherever they are used."""
    values = []
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(name) as target], value) if _PRIVATE_CONSTANT.fullmatch(name):
                is_literal = all(isinstance(node, _LITERAL_PARTS) for node in ast.walk(value))
                if is_literal and _is_set_once_and_first(tree, target):
                    values.append(value)
    return values


def _is_set_once_and_first(tree: ast.Module, target: ast.Name) -> bool:
    """Say whether every other use of a name only reads it, further down the file."""
    return all(
        isinstance(node.ctx, ast.Load) and node.lineno > target.lineno
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and node.id == target.id and node is not target
    )


def _insert(lines: list[bytes], number: int, column: int, text: bytes) -> None:
    line = lines[number - 1]
    lines[number - 1] = line[:column] + text + line[column:]

"""Reads Python with `ast`, into the tree that `source/tree.py` describes.

Code that runs on CPython parses with this: every command as it gathers a project or reads an
exercise, and the emulator under `--cpython`. So those need no Node, and never wait for it.
Code that runs on MicroPython, in Node or in the page, has no `ast`, and uses `parser.mjs`.
`tests/host/test_parser.py` checks that the two agree.
"""

import ast
import contextlib
import io
import tokenize
import warnings
from collections.abc import Iterator
from typing import Any

from picofair_portable.source.tree import unparsed
from picofair_portable.source.types import RawNode

_KINDS = {
    "AnnAssign": "Assign",
    "AsyncFor": "For",
    "AsyncFunctionDef": "FunctionDef",
    "AsyncWith": "With",
    "JoinedStr": "Str",
    "Nonlocal": "Global",
    "TryStar": "Try",
    "YieldFrom": "Yield",
} | dict.fromkeys(("DictComp", "GeneratorExp", "ListComp", "SetComp"), "Comp")
_ROLES = {"target": "targets", "optional_vars": "targets", "ifs": "test", "keywords": "args"}
_OWN_ROLES = {"args", "bases", "body", "decorator_list", "finalbody", "func", "generators"}
_OWN_ROLES |= {"handlers", "iter", "names", "orelse", "slice", "targets", "test"}
_UNWANTED = {"annotation", "cases", "ctx", "op", "ops", "returns", "subject", "type_params"}
_WRAPPERS = (ast.FormattedValue, ast.Starred, ast.withitem)


def parse(text: str) -> RawNode:
    """Return a file's tree. If it is not Python, that has only an Error, strings and comments."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _Reader(text).nodes(ast.parse(text), "")[0]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return unparsed(list(_strings_and_comments(text)))


def _strings_and_comments(text: str) -> Iterator[RawNode]:
    kinds = {tokenize.STRING: "Str", tokenize.COMMENT: "Comment"}
    with contextlib.suppress(SyntaxError, tokenize.TokenError):
        for token in tokenize.generate_tokens(io.StringIO(text).readline):
            if token.type in kinds:
                yield (kinds[token.type], "asides", *token.start, *token.end, "", [])


class _Reader:
    def __init__(self, text: str) -> None:
        self._lines = text.encode().split(b"\n")

    def nodes(self, node: ast.AST, role: str) -> list[RawNode]:
        """Convert a node. One that only wraps others gives way to them."""
        parts = self._parts(node)
        if isinstance(node, _WRAPPERS):
            return [part if part[1] == "targets" else (part[0], role, *part[2:]) for part in parts]
        kind = _KINDS.get(type(node).__name__, type(node).__name__)
        if isinstance(node, ast.Constant) and isinstance(node.value, str | bytes):
            kind = "Str"
        return [(kind, role, *self._span(node), _text_of(node), parts)]

    def _parts(self, node: ast.AST) -> list[RawNode]:
        if isinstance(node, ast.Global | ast.Nonlocal):
            return [("Name", "value", *self._span(node), name, []) for name in node.names]
        if isinstance(node, ast.alias) and node.asname:
            return [("Name", "targets", *self._span(node), node.asname, [])]
        parts = []
        for field, value in ast.iter_fields(node):
            role = _ROLES.get(field, field if field in _OWN_ROLES else "value")
            if isinstance(node, ast.IfExp | ast.Lambda | ast.Assert) and field != "args":
                role = "value"
            for child in value if isinstance(value, list) else [value]:
                is_text = isinstance(node, ast.JoinedStr) and isinstance(child, ast.Constant)
                if isinstance(child, ast.arguments):
                    parts += self._parameters(child)
                elif isinstance(child, ast.AST) and field not in _UNWANTED and not is_text:
                    parts += self.nodes(child, role)
        return parts

    def _parameters(self, given: ast.arguments) -> list[RawNode]:
        plain = given.posonlyargs + given.args
        defaults = dict(zip(reversed(plain), reversed(given.defaults), strict=False))
        defaults |= {
            name: value
            for name, value in zip(given.kwonlyargs, given.kw_defaults, strict=True)
            if value
        }
        stars = {given.vararg: "*", given.kwarg: "**"}
        found: list[RawNode] = []
        for name in filter(None, [*plain, given.vararg, *given.kwonlyargs, given.kwarg]):
            parts = self.nodes(defaults[name], "value") if name in defaults else []
            found.append(("arg", "args", *self._span(name), stars.get(name, "") + name.arg, parts))
        return found

    def _span(self, node: Any) -> tuple[int, int, int, int]:
        """Return the line and column at which a node begins, and those at which it ends."""
        if not hasattr(node, "lineno"):
            return 1, 0, 1, 0
        start = self._place(node.lineno, node.col_offset)
        return *start, *self._place(node.end_lineno, node.end_col_offset)

    def _place(self, line: int, offset: int) -> tuple[int, int]:
        """Return a line and a column in letters. CPython counts a line's bytes."""
        return line, len(self._lines[line - 1][:offset].decode(errors="ignore"))


def _text_of(node: Any) -> str:
    a, b = ast.Name("a"), ast.Name("b")
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.Constant():
            return ast.unparse(node)
        case ast.JoinedStr():
            return "".join(
                _text_of(part) if isinstance(part, ast.Constant) else "{}" for part in node.values
            )
        case ast.ImportFrom():
            return "." * node.level + (node.module or "")
        case ast.Global() | ast.Nonlocal():
            return type(node).__name__.lower()
        case ast.YieldFrom():
            return "from"
        case ast.DictComp():
            return "dict"
        case ast.BinOp() | ast.AugAssign():
            return ast.unparse(ast.BinOp(a, node.op, b))[2:-2]
        case ast.BoolOp():
            return type(node.op).__name__.lower()
        case ast.Compare():
            return ast.unparse(ast.Compare(a, node.ops[-1:], [b]))[2:-2]
        case ast.UnaryOp():
            return ast.unparse(ast.UnaryOp(node.op, a))[:-1].strip()
    names = (getattr(node, field, None) for field in ("id", "attr", "name", "arg"))
    return next((name for name in names if isinstance(name, str)), "")

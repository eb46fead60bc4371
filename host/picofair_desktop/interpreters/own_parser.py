"""Reads Python with CPython's own parser, for when there is no Node to run Lezer.

The tree is the one that `source/tree.py` describes.
"""

import ast
import contextlib
import io
import tokenize
import warnings
from collections.abc import Iterator
from typing import Any

Raw = list[Any]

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


def parse(text: str) -> Raw:
    """Text that is not Python gives a tree that holds an Error, and its strings and comments."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _Reader(text).nodes(ast.parse(text), "")[0]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return [
            "Module",
            "",
            1,
            0,
            1,
            0,
            "",
            [["Error", "asides", 1, 0, 1, 0, "", []], *_not_code(text)],
        ]


def _not_code(text: str) -> Iterator[Raw]:
    kinds = {tokenize.STRING: "Str", tokenize.COMMENT: "Comment"}
    with contextlib.suppress(SyntaxError, tokenize.TokenError):
        for it in tokenize.generate_tokens(io.StringIO(text).readline):
            if it.type in kinds:
                yield [kinds[it.type], "asides", *it.start, *it.end, "", []]


class _Reader:
    def __init__(self, text: str) -> None:
        self._lines = text.encode().split(b"\n")

    def nodes(self, node: Any, role: str) -> list[Raw]:
        """One, unless it only wraps others."""
        parts = self._parts(node)
        if isinstance(node, _WRAPPERS):
            return [[it[0], it[1] if it[1] == "targets" else role, *it[2:]] for it in parts]
        kind = _KINDS.get(type(node).__name__, type(node).__name__)
        if isinstance(node, ast.Constant) and isinstance(node.value, str | bytes):
            kind = "Str"
        span = self._span(node) if hasattr(node, "lineno") else [1, 0, 1, 0]
        return [[kind, role, *span, _words(node), parts]]

    def _parts(self, node: Any) -> list[Raw]:
        if isinstance(node, ast.Global | ast.Nonlocal):
            return [["Name", "value", *self._span(node), name, []] for name in node.names]
        if isinstance(node, ast.alias) and node.asname:
            return [["Name", "targets", *self._span(node), node.asname, []]]
        parts = []
        for field, value in ast.iter_fields(node):
            role = _ROLES.get(field, field if field in _OWN_ROLES else "value")
            if isinstance(node, ast.IfExp | ast.Lambda | ast.Assert) and field != "args":
                role = "value"
            for it in value if isinstance(value, list) else [value]:
                is_text = isinstance(node, ast.JoinedStr) and isinstance(it, ast.Constant)
                if isinstance(it, ast.arguments):
                    parts += self._parameters(it)
                elif isinstance(it, ast.AST) and field not in _UNWANTED and not is_text:
                    parts += self.nodes(it, role)
        return parts

    def _parameters(self, given: ast.arguments) -> list[Raw]:
        plain = given.posonlyargs + given.args
        usual = [None] * (len(plain) - len(given.defaults)) + given.defaults
        every = [
            *zip([""] * len(plain), plain, usual, strict=True),
            ("*", given.vararg, None),
            *(("", *it) for it in zip(given.kwonlyargs, given.kw_defaults, strict=True)),
            ("**", given.kwarg, None),
        ]
        return [
            [
                "arg",
                "args",
                *self._span(it),
                stars + it.arg,
                self.nodes(or_, "value") if or_ else [],
            ]
            for stars, it, or_ in every
            if it
        ]

    def _span(self, node: Any) -> list[int]:
        """CPython counts a line's bytes, not its letters."""
        ends = (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)
        return [
            it
            for line, column in ends
            for it in (line, len(self._lines[line - 1][:column].decode(errors="ignore")))
        ]


def _words(node: Any) -> str:
    a, b = ast.Name("a"), ast.Name("b")
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.Constant():
            return ast.unparse(node)
        case ast.JoinedStr():
            return "".join(
                _words(it) if isinstance(it, ast.Constant) else "{}" for it in node.values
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
    names = (getattr(node, it, None) for it in ("id", "attr", "name", "arg"))
    return next((it for it in names if isinstance(it, str)), "")

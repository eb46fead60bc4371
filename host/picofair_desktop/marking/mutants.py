"""Makes every small change to a right answer that a fixed list of mistakes can make."""

import ast
import copy
from collections.abc import Iterator
from typing import Any, NamedTuple

_OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.FloorDiv],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.Eq, ast.LtE],
    ast.Eq: [ast.NotEq, ast.GtE],
    ast.NotEq: [ast.Eq],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
_MIX_UPS = {"min": "max", "max": "min", "cos": "sin", "any": "all"}


class Mutant(NamedTuple):
    text: str  # of the whole file
    lines: range  # of the original, that the change is in
    old: str
    new: str


def mutants(text: str, mix_ups: dict[str, str] | None = None) -> Iterator[Mutant]:
    """Yield each mutant of a file. `mix_ups` are more names that may be typed for each other."""
    tree = ast.parse(text)
    seen, free = {ast.unparse(tree)}, _free(tree)
    nodes = list(ast.walk(tree))
    parents = {child: at for at, node in enumerate(nodes) for child in ast.iter_child_nodes(node)}
    for at, node in enumerate(nodes):
        if node in free or not isinstance(node, ast.expr | ast.stmt):
            continue
        for change in _changes(node, _MIX_UPS | (mix_ups or {})):
            copies = list(ast.walk(copy.deepcopy(tree)))
            mutant = ast.fix_missing_locations(_Put(copies[at], change).visit(copies[0]))
            if (changed := ast.unparse(mutant)) not in seen:
                seen.add(changed)
                lines = range(node.lineno, (node.end_lineno or node.lineno) + 1)
                is_slight = isinstance(node, ast.Constant | ast.Name)  # a line may have several
                shown = (
                    (nodes[parents[node]], copies[parents[node]]) if is_slight else (node, change)
                )
                if not isinstance(shown[0], ast.expr | ast.stmt):
                    shown = node, change
                yield Mutant(changed + "\n", lines, *map(_short, shown))


def _free(tree: ast.AST) -> set[ast.AST]:
    """Return what no story is held to: descriptions, annotations, prompts and an error's words."""
    tops: list[ast.AST | None] = []
    for node in ast.walk(tree):
        match node:
            case ast.Expr(value=ast.Constant()):
                tops.append(node)
            case ast.Raise():
                tops.append(node.exc)
            case ast.Call(func=ast.Name(id="input")):
                tops += node.args
            case ast.Assert():
                tops.append(node.msg)
        tops += [getattr(node, field, None) for field in ("annotation", "returns")]
    return {node for top in tops if top for node in ast.walk(top)}


def _short(node: ast.AST) -> str:
    return ast.unparse(ast.fix_missing_locations(node)).split("\n")[0]


class _Put(ast.NodeTransformer):
    def __init__(self, old: ast.AST, new: ast.AST) -> None:
        self._old, self._new = old, new

    def visit(self, node: ast.AST) -> ast.AST:
        return self._new if node is self._old else self.generic_visit(node)


def _with(node: ast.AST, **fields: Any) -> ast.AST:
    changed = copy.deepcopy(node)
    vars(changed).update(fields)
    return changed


def _changes(node: ast.AST, mix_ups: dict[str, str]) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Constant(value=float(value)):
            yield from (ast.Constant(value + 0.25), ast.Constant(value - 0.05))
        case ast.Constant(value=str(value)):
            yield from (ast.Constant(value.swapcase()), ast.Constant(value[:-1]))
        case ast.BinOp() | ast.AugAssign() | ast.BoolOp():
            yield from (_with(node, op=other()) for other in _OPERATORS.get(type(node.op), ()))
        case ast.Compare(ops=[op]):
            yield from (_with(node, ops=[other()]) for other in _OPERATORS.get(type(op), ()))
        case ast.UnaryOp():
            yield node.operand
        case ast.Name(id="pi") | ast.Attribute(attr="pi"):
            yield ast.Constant(3.14)
        case ast.Name(id=name) if name in mix_ups:
            yield _with(node, id=mix_ups[name])
        case ast.Attribute(attr=name) if name in mix_ups:
            yield _with(node, attr=mix_ups[name])
    match node:  # leaving something out
        case ast.BinOp():
            yield from (node.left, node.right)
        case ast.BoolOp():
            yield from node.values
        case ast.Call(func=ast.Name(id="min" | "max"), args=[_, _]):
            yield from node.args
        case ast.If() | ast.IfExp():
            yield from (_with(node, test=ast.Constant(truth)) for truth in (True, False))
        case ast.While():
            yield ast.If(
                node.test, [inner for inner in node.body if "break" not in ast.unparse(inner)], []
            )
        case ast.AugAssign():
            yield from (ast.Pass(), ast.Assign([node.target], node.value))
        case ast.Assign() | ast.AnnAssign() | ast.Expr() | ast.Return() | ast.Break():
            yield ast.Pass()

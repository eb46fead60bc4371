"""What a student might do to hide a copy. Each disguise takes in those before it."""

import ast
import random

NAMES = ("renamed", "reordered", "one edit", "three edits")


def disguised(text: str, starter: str, level: str, chance: random.Random) -> str:
    """Comments and layout go in every one. The names in the `starter` have to stay."""
    tree = ast.parse(text)
    _rename(tree, starter)
    if level != "renamed":
        for it in ast.walk(tree):
            if isinstance(it, ast.ClassDef):
                methods = [one for one in it.body if isinstance(one, ast.FunctionDef)]
                chance.shuffle(methods)
                it.body = [one for one in it.body if one not in methods] + methods
    for _ in range({"one edit": 1, "three edits": 3}.get(level, 0)):
        _edit(ast.fix_missing_locations(tree), chance)
    return "# All my own work.\n" + ast.unparse(ast.fix_missing_locations(tree)) + "\n"


def _rename(tree: ast.Module, starter: str) -> None:
    nodes = list(ast.walk(tree))
    stored = [it for it in nodes if isinstance(getattr(it, "ctx", None), ast.Store)]
    fields = {it.attr for it in stored if isinstance(it, ast.Attribute)}
    names = {it.id for it in stored if isinstance(it, ast.Name)}
    bodies = [it for kind in nodes if isinstance(kind, ast.ClassDef) for it in kind.body]
    fields |= {ast.unparse(it).split()[0].strip(",:") for it in bodies} & names
    names |= {it.arg for it in nodes if isinstance(it, ast.arg)}
    methods = {
        it.name
        for it in bodies
        if isinstance(it, ast.FunctionDef) and not it.name.startswith(("__", "move_"))
    }
    old = sorted(it for it in fields | names | methods if it not in starter and not it.isupper())
    new = {it: f"other_{at}" for at, it in enumerate(old)}
    for it in nodes:
        for key, among in (("id", names), ("arg", names), ("attr", fields | methods)):
            if (name := getattr(it, key, None)) in among:
                setattr(it, key, new.get(name, name))
        if isinstance(it, ast.FunctionDef) and it.name in methods:
            it.name = new.get(it.name, it.name)


def _edit(tree: ast.Module, chance: random.Random) -> None:
    """Spell out a `+=`, name a value, swap two assignments, turn an `if` round, or add a line."""
    functions = [it for it in ast.walk(tree) if isinstance(it, ast.FunctionDef)]
    blocks = [getattr(it, "body", None) for one in functions for it in ast.walk(one)]
    places = [(it, at) for it in blocks if isinstance(it, list) for at in range(len(it))]
    block, at = chance.choice([(it, at) for it, at in places if not _is_text(it[at])])
    name = f"extra_{chance.randrange(1000)}"
    match block[at : at + 2]:
        case [ast.AugAssign(target, op, value), *_]:
            block[at] = ast.Assign([target], ast.BinOp(target, op, value))
        case [ast.Assign() as first, ast.Assign() as second] if _are_apart(first, second):
            block[at : at + 2] = second, first
        case [ast.If(test, body, [_, *_] as other), *_]:
            block[at] = ast.If(ast.UnaryOp(ast.Not(), test), other, body)
        case [ast.Return(ast.expr()) | ast.Assign() as it, *_]:
            block.insert(at, ast.Assign([ast.Name(name, ast.Store())], it.value))
            it.value = ast.Name(name, ast.Load())
        case _:
            block.insert(at, ast.parse(f"{name} = 0").body[0])


def _is_text(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _are_apart(first: ast.Assign, second: ast.Assign) -> bool:
    pairs = (first, second), (second, first)
    return not any(ast.unparse(a.targets[0]) in ast.unparse(b) for a, b in pairs)

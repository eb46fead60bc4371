"""What a student might do to hide a copy. Each disguise takes in those before it."""

import ast
import random

NAMES = ("renamed", "reordered", "one edit", "three edits")


def disguised(text: str, starter: str, level: str, chance: random.Random) -> str:
    """Comments and layout go in every one. The names in the `starter` have to stay."""
    tree = ast.parse(text)
    _rename(tree, starter)
    if level != "renamed":
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef):
                methods = [one for one in node.body if isinstance(one, ast.FunctionDef)]
                chance.shuffle(methods)
                node.body = [one for one in node.body if one not in methods] + methods
    for _ in range({"one edit": 1, "three edits": 3}.get(level, 0)):
        _edit(ast.fix_missing_locations(tree), chance)
    return "# All my own work.\n" + ast.unparse(ast.fix_missing_locations(tree)) + "\n"


def _rename(tree: ast.Module, starter: str) -> None:
    nodes = list(ast.walk(tree))
    stored = [node for node in nodes if isinstance(getattr(node, "ctx", None), ast.Store)]
    fields = {node.attr for node in stored if isinstance(node, ast.Attribute)}
    names = {node.id for node in stored if isinstance(node, ast.Name)}
    bodies = [node for kind in nodes if isinstance(kind, ast.ClassDef) for node in kind.body]
    fields |= {ast.unparse(node).split()[0].strip(",:") for node in bodies} & names
    names |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    methods = {
        node.name
        for node in bodies
        if isinstance(node, ast.FunctionDef) and not node.name.startswith(("__", "move_"))
    }
    old = sorted(
        word for word in fields | names | methods if word not in starter and not word.isupper()
    )
    new = {word: f"other_{at}" for at, word in enumerate(old)}
    for node in nodes:
        for key, among in (("id", names), ("arg", names), ("attr", fields | methods)):
            if (name := getattr(node, key, None)) in among:
                setattr(node, key, new.get(name, name))
        if isinstance(node, ast.FunctionDef) and node.name in methods:
            node.name = new.get(node.name, node.name)


def _edit(tree: ast.Module, chance: random.Random) -> None:
    """Spell out a `+=`, name a value, swap two assignments, turn an `if` round, or add a line."""
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    blocks = [getattr(node, "body", None) for one in functions for node in ast.walk(one)]
    places = [(body, at) for body in blocks if isinstance(body, list) for at in range(len(body))]
    block, at = chance.choice([(body, at) for body, at in places if not _is_text(body[at])])
    name = f"extra_{chance.randrange(1000)}"
    match block[at : at + 2]:
        case [ast.AugAssign(target, op, value), *_]:
            block[at] = ast.Assign([target], ast.BinOp(target, op, value))
        case [ast.Assign() as first, ast.Assign() as second] if _are_apart(first, second):
            block[at : at + 2] = second, first
        case [ast.If(test, body, [_, *_] as other), *_]:
            block[at] = ast.If(ast.UnaryOp(ast.Not(), test), other, body)
        case [ast.Return(ast.expr()) | ast.Assign() as statement, *_]:
            block.insert(at, ast.Assign([ast.Name(name, ast.Store())], statement.value))
            statement.value = ast.Name(name, ast.Load())
        case _:
            block.insert(at, ast.parse(f"{name} = 0").body[0])


def _is_text(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _are_apart(first: ast.Assign, second: ast.Assign) -> bool:
    pairs = (first, second), (second, first)
    return not any(ast.unparse(a.targets[0]) in ast.unparse(b) for a, b in pairs)

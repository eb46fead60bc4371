"""Writes the page's types from the Python, so that no shape is declared twice.

`make lint` runs this before tsc. The records of `judging/types.py` go to `page/types/judging.d.ts`,
and so on. The signatures of the functions that the page may call go to `page/types/calls.d.ts`.
"""

import ast
import json
import re
import shutil
from pathlib import Path

import picofair
import picofair_portable

_SHARED = Path(picofair.__file__).parent
_PORTABLE = Path(picofair_portable.__file__).parent
_HERE = Path(__file__).parent
_OUTPUT = _HERE / "page" / "types"
_SIMPLE = {"str": "string", "int": "number", "float": "number", "bool": "boolean"}
_SIMPLE |= {"object": "unknown", "Any": "unknown", "bytes": "never"}  # JSON has no bytes


def write_all() -> None:
    shutil.rmtree(_OUTPUT, ignore_errors=True)
    _OUTPUT.mkdir()
    for path in [_SHARED / "types.py", _HERE / "types.py", *_PORTABLE.rglob("types.py")]:
        text = translate(path.read_text("utf-8"))
        (_OUTPUT / f"{path.parent.name}.d.ts").write_text(text, "utf-8")
    modules = {path.stem: path.read_text("utf-8") for path in (_PORTABLE / "page").glob("*.py")}
    (_OUTPUT / "calls.d.ts").write_text(translate_calls(modules), "utf-8")


def translate(python: str) -> str:
    """Return a module's TypedDicts and type aliases as TypeScript."""
    lines = []
    for node in ast.parse(python).body:
        match node:
            case ast.ImportFrom():
                lines += _imports(node)
            case ast.ClassDef():
                lines.append(f"export type {node.name} = {_record(node)};")
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                lines.append(f"export type {name} = {_type(value)};")
    return "\n".join(lines) + "\n"


def translate_calls(modules: dict[str, str]) -> str:
    """Return the type `Calls`, with the functions in the `__all__` of each source, by module."""
    calls = []
    for module, python in sorted(modules.items()):
        tree = ast.parse(python)
        for name in ast.literal_eval(_assigned(tree).get("__all__") or "[]"):
            calls.append(f'  "{module}.{name}": {_signature_of(tree, name)};')
    return "\n".join(["export type Calls = {", *calls, "};", ""])


def _signature_of(tree: ast.Module, name: str) -> str:
    """Return a function's type. The module may take it from another, as in `html = report.html`."""
    origins = {
        alias.name: node.module or ""
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }
    if value := _assigned(tree).get(name):
        module, name = ast.unparse(value).split(".")
        path = _PORTABLE.parent.joinpath(*origins[module].split("."), f"{module}.py")
        return _signature_of(ast.parse(path.read_text("utf-8")), name)
    (function,) = [
        node for node in tree.body if isinstance(node, ast.FunctionDef) and node.name == name
    ]

    def qualified(found: re.Match[str]) -> str:  # two folders may each have a record of one name
        return f'import("./{origins[found[0]].split(".")[-2]}").{found[0]}'

    return re.sub(r"\b[A-Z]\w*", qualified, _signature(function))


def _assigned(tree: ast.Module) -> dict[str, ast.expr]:
    values: dict[str, ast.expr] = {}
    for node in tree.body:
        match node:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(parts)):
                values |= dict(zip(map(ast.unparse, targets), parts, strict=True))
            case ast.Assign([ast.Name(name)], value):
                values[name] = value
    return values


def _imports(node: ast.ImportFrom) -> list[str]:
    *_, folder, module = ["", *(node.module or "").split(".")]
    names = [alias.name for alias in node.names if module == "types"]
    return [f'import type {{ {name} }} from "./{folder}";' for name in names]


def _signature(function: ast.FunctionDef) -> str:
    required = len(function.args.args) - len(function.args.defaults)
    parameters = [
        f"{parameter.arg}{'?' * (index >= required)}: {_type(parameter.annotation)}"
        for index, parameter in enumerate(function.args.args)
    ]
    return f"({', '.join(parameters)}) => {_type(function.returns)}"


def _record(node: ast.ClassDef) -> str:
    is_partial = any(ast.unparse(keyword) == "total=False" for keyword in node.keywords)
    fields = []
    for field in [statement for statement in node.body if isinstance(statement, ast.AnnAssign)]:
        marker = ast.unparse(field.annotation).partition("[")[0]
        is_optional = marker == "NotRequired" or (is_partial and marker != "Required")
        fields.append(
            f"  {ast.unparse(field.target)}{'?' * is_optional}: {_type(field.annotation)};"
        )
    bases = [name for name in map(ast.unparse, node.bases) if name != "TypedDict"]
    return " & ".join([*bases, "\n".join(["{", *fields, "}"])])


def _type(node: ast.expr | None) -> str:
    match node:
        case ast.Constant(None):
            return "null"
        case ast.Constant(str(forward)):
            return _type(ast.parse(forward, mode="eval").body)
        case ast.Name(name):
            return _SIMPLE.get(name, name)
        case ast.BinOp(left, ast.BitOr(), right):
            return f"{_type(left)} | {_type(right)}"
        case ast.Subscript(ast.Name(generic), inside):
            return _generic(generic, inside.elts if isinstance(inside, ast.Tuple) else [inside])
    raise TypeError(f"JSON cannot carry {node and ast.unparse(node)}")


def _generic(name: str, arguments: list[ast.expr]) -> str:
    match name, arguments:
        case "Literal", _:
            return " | ".join(json.dumps(ast.literal_eval(value)) for value in arguments)
        case "NotRequired" | "Required", [inner]:
            return _type(inner)
        case ("list" | "Sequence", [item]) | ("tuple", [item, ast.Constant()]):
            return f"({_type(item)})[]"
        case "tuple", _:
            return f"[{', '.join(map(_type, arguments))}]"
        case "dict" | "Mapping", [_, value]:
            return f"{{ [key: string]: {_type(value)} }}"
    raise TypeError(f"JSON cannot carry a {name}")


if __name__ == "__main__":
    write_all()

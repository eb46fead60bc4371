"""Finds lines that are good Python, but can hardly be what the student meant."""

from __future__ import annotations

from picofair_portable.messages import message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.source.faults import GameError
    from picofair_portable.source.source import Source
    from picofair_portable.source.tree import Node


def find(source: Source) -> list[GameError]:
    """Return a warning for each such line in a file."""
    nodes = source.tree.walk("Expr", "FunctionDef", "Assign")
    return [fault for node in nodes if (fault := _CHECKS[node.kind](source, node))]


def misnamed_constructor(sources: list[Source]) -> GameError | None:
    """Return the first method that was probably meant to be `__init__`."""
    for source in sources:
        for function in source.tree.walk("FunctionDef"):
            if fault := _check_function(source, function):
                return fault
    return None


def _check_assignment(source: Source, node: Node) -> GameError | None:
    value = node.one("value")
    if value and value.kind == "UnaryOp" and value.text == "+" and "=+" in source.text_of(node):
        cause = message("=+ sets a value. To add to one, write += instead.")
        return source.fault(node.line, cause, "punctuation")
    return None


def _check_expression(source: Source, node: Node) -> GameError | None:
    value, written = node.one("value"), source.text_of(node)
    if not value:
        return None
    if written.startswith(("++", "--")):
        cause = message(
            "Python has no {sign}{sign}. Write {name} {sign}= 1 instead.",
            sign=written[0],
            name=written[2:],
        )
        return source.fault(node.line, cause, "other-language")
    if value.kind == "Compare" and value.text == "==":
        cause = message("== only compares, so this line does nothing. Set a value with one = sign.")
        return source.fault(node.line, cause, "equals")
    if value.kind == "BinOp" and value.parts[0].dotted():
        cause = message(
            "This line makes a value but does not keep it. To keep it, write {sign}= instead.",
            sign=value.text,
        )
        return source.fault(node.line, cause, "dropped-result")
    if value.kind == "Attribute":
        methods = [other for other in source.tree.walk("FunctionDef") if other.text == value.text]
        if methods and not methods[0].one("decorator_list"):
            cause = message(
                "This does not call {name}. Add brackets: {code}()", name=value.text, code=written
            )
            return source.fault(node.line, cause, "not-called")
    return None


def _check_function(source: Source, function: Node) -> GameError | None:
    name, owner = function.text, function.parent
    is_near = name.strip("_").lower() in ("init", "int", "innit", "inti") and "_" in name
    if owner.kind != "ClassDef" or not (is_near or name in (owner.text, "constructor", "init")):
        return None
    is_used = name in [node.text for node in source.tree.walk("Attribute")]
    if is_used or "__init__" in [node.text for node in owner.all("body")]:
        return None
    cause = message(
        "Nothing calls {name}. A constructor is called __init__, "
        "with two underscores on each side.",
        name=name,
    )
    return source.fault(function.line, cause, "constructor")


_CHECKS = {"Assign": _check_assignment, "Expr": _check_expression, "FunctionDef": _check_function}

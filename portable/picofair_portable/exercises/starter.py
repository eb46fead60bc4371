"""Makes a starter file from the answer, for an exercise that has none."""

from __future__ import annotations

from picofair_portable.messages import message, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.source.source import Source
    from picofair_portable.source.tree import Node

_HEADING = message("Write each of these in place of its `pass`. The handout has the rules.")
_SCRIPT_HEADING = message("Write your program below. The handout says what it must do.")


def script_starter(answer: Source) -> str:
    """Return a comment, and the lines by which the answer imports the console, if it does."""
    imports = answer.tree.walk("Import", "ImportFrom")
    lines = [answer.text_of(node) for node in imports if "picofair" in answer.text_of(node)]
    return "\n".join([f"# {show(_SCRIPT_HEADING)}"] + lines) + "\n\n"


def make_starter(answer: list[Source], asked: list[Node]) -> str:
    """Return the classes and functions that are asked for, with only their heads and docstrings."""
    pieces = [f'"""{show(_HEADING)}"""']
    for node in asked:
        source = next(source for source in answer if source.tree is node.parent)
        methods = [part for part in node.all("body") if _is_public_method(part)]
        if methods:
            body = "\n\n".join([_emptied(source, method) for method in methods])
            pieces.append(_head(source, node) + "\n" + body)
        else:
            pieces.append(_emptied(source, node))
    return "\n\n\n".join(pieces) + "\n"


def _is_public_method(node: Node) -> bool:
    is_a_method = node.kind == "FunctionDef" and node.parent.kind == "ClassDef"
    return is_a_method and (node.text[0] != "_" or node.text.endswith("__"))


def _emptied(source: Source, node: Node) -> str:
    return _head(source, node) + "\n" + " " * (node.column + 4) + "pass"


def _head(source: Source, node: Node) -> str:
    """Return a definition's decorators, first line and docstring."""
    margin, is_class = " " * node.column, node.kind == "ClassDef"
    listed = [
        "=".join([parameter.text] + [source.text_of(default) for default in parameter.parts])
        for parameter in node.all("args")
    ]
    listed += [source.text_of(base) for base in node.all("bases")]
    brackets = "" if is_class and not listed else f"({', '.join(listed)})"
    lines = [f"{margin}@{source.text_of(decorator)}" for decorator in node.all("decorator_list")]
    lines.append(f"{margin}{'class' if is_class else 'def'} {node.text}{brackets}:")
    first = node.one("body")
    if first and first.is_comment():
        lines.append(f'{margin}    """{first.parts[0].text}"""' + "\n" * is_class)
    return "\n".join(lines)

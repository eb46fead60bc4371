"""Reads an exercise's folder, whose form is in docs/exercises.md."""

from __future__ import annotations

from picofair_portable.exercises.handouts import filled
from picofair_portable.hints import syntax_errors
from picofair_portable.projects.project import Folder, imported
from picofair_portable.source.faults import GameError
from picofair_portable.source.source import Source
from picofair_portable.source.tree import DEFINITIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.exercises.types import Exercise
    from picofair_portable.source.source import Parse
    from picofair_portable.source.tree import Node

ANSWER, RULES, GAME = "answer.py", "rules.py", "game.py"
_HANDOUT, _STARTER, _START = "handout.md", "starter.py", "start.html"


def read(name: str, texts: dict[str, str], parse: Parse) -> tuple[Exercise, dict[str, str]]:
    """From the texts of a folder's files. Gives the record, and the answer's files apart."""
    for needed in (_HANDOUT, ANSWER, RULES):
        if needed not in texts:
            raise GameError(
                f"{name} has no {needed}: an exercise needs {_HANDOUT}, {ANSWER} and {RULES}"
            )
    try:
        return _read(name, texts, parse)
    except GameError as fault:
        raise GameError(f"{name}: {fault}")


def _read(name: str, texts: dict[str, str], parse: Parse) -> tuple[Exercise, dict[str, str]]:
    answer = imported(Folder(texts, parse), ANSWER)
    handed_out = Folder({path: it for path, it in texts.items() if path != ANSWER}, parse)
    files = {it: imported(handed_out, it) for it in (RULES, GAME) if it in texts}
    sources = [source for it in files.values() for source in it.values()]
    for source in list(answer.values()) + sources:
        _check(source)
    for source in sources:
        _bar(source, "answer", "it is never handed out, so reach its classes through `work`")
    for source in files[RULES].values():
        _bar(source, "work", "each story is given it")
    uses = {it.text for source in sources for it in source.tree.walk("Attribute", "alias")}
    written = [
        it
        for path in sorted(answer, key=lambda it: (it == ANSWER, it))
        for it in answer[path].tree.all("body")
    ]
    written = [it for it in written if it.kind in DEFINITIONS and it.text[0] != "_"]
    asked = [it for it in written if it.text in uses] or written
    if not asked:
        raise answer[ANSWER].fault(
            None, "there is no class or function in it for a student to write"
        )
    constants = _constants(asked, answer[ANSWER])
    handout = filled(Source(_HANDOUT, texts[_HANDOUT], parse), constants)
    headings = [it.strip("# \t") for it in handout.split("\n") if it.startswith("#")]
    record: Exercise = {
        "name": name,
        "title": headings[0] if headings else name,
        "handout": handout,
        "starter": texts.get(_STARTER) or _emptied(list(answer.values()), asked),
        "start": texts.get(_START),
        "names": [it.text for it in asked],
        "methods": {it.text: _methods(it) for it in asked if it.kind == "ClassDef"},
        "constants": constants if "ASKED" in uses else {},
        "files": {main: {path: it.text for path, it in own.items()} for main, own in files.items()},
        "secrets": sorted({source.name for source in sources if source.name in answer}),
    }
    return record, {path: it.text for path, it in answer.items()}


def why_not_handed_out(exercise: Exercise) -> str | None:
    """Return why no page may be made of an exercise, if one would give its answer away."""
    if "secrets" not in exercise:  # a browser stored it before they were noted
        has_helpers = any(len(texts) > 1 for texts in exercise["files"].values())
        return "open the exercise's folder again first" if has_helpers else None
    if not exercise["secrets"]:
        return None
    return (
        f"a page for the class would hold {', '.join(exercise['secrets'])}, which the answer "
        f"imports too; give {RULES} and {GAME} their own copy of what they need, or use `work`"
    )


def defines(source: Source, name: str) -> bool:
    return name in source.text and any(
        it.kind in DEFINITIONS and it.text == name and not it.scope for it in source.tree.walk()
    )


def _check(source: Source) -> None:
    """Nothing can be read from a file that does not parse, and no starter made."""
    for error in source.tree.walk("Error")[:1]:
        try:
            compile(source.text, source.name, "exec")
        except (SyntaxError, ValueError) as slip:
            line = getattr(slip, "lineno", error.line)  # MicroPython's has none
            said = f"{type(slip).__name__}: {slip.args[0]}"
            raise syntax_errors.hidden(source) or syntax_errors.uncompiled(source, line, said)


def _bar(source: Source, module: str, why: str) -> None:
    for node in source.tree.walk("Import", "ImportFrom"):
        if module in [node.text or it.text for it in node.parts]:
            raise source.fault(node.line, f"{module} cannot be imported here: {why}")


def _methods(kind: Node) -> list[str]:
    found = [it for it in kind.all("body") if it.kind == "FunctionDef" and it.text[0] != "_"]
    return [
        it.text
        for it in found
        if "property" not in [mark.text for mark in it.all("decorator_list")]
    ]


def _constants(asked: list[Node], answer: Source) -> dict[str, str]:
    """Those that are numbers, or sums of numbers, as they are written. Each has one value."""
    bodies = [answer.tree] + [it for it in asked if it.around()[0] is answer.tree]
    pairs = {
        (it.parts[0].text, answer.text_of(it.parts[-1]))
        for body in bodies
        for it in body.all("body")
        if it.kind == "Assign" and it.parts[0].text.isupper()
        if all(part.kind in ("Constant", "UnaryOp", "BinOp") for part in it.parts[-1].walk())
        if it.line == it.end[0]
    }
    names = [name for name, _ in pairs]
    return {name: text for name, text in sorted(pairs) if names.count(name) == 1}


def _emptied(sources: list[Source], asked: list[Node]) -> str:
    """The answer's classes and functions, with only their heads and their descriptions."""
    pieces = []
    for top in asked:
        source = next(it for it in sources if it.tree is top.around()[0])
        inside = [it for it in top.all("body") if it.kind == "FunctionDef"]
        inside = [it for it in inside if it.text[0] != "_" or it.text.endswith("__")]
        if top.kind == "ClassDef" and inside:
            methods = [_head(source, it) + "\n" + " " * (it.column + 4) + "pass" for it in inside]
            pieces.append(_head(source, top) + "\n" + "\n\n".join(methods))
        else:
            pieces.append(_head(source, top) + "\n    pass")
    heading = '"""Write each of these in place of its `pass`. The handout has the rules."""'
    return "\n\n\n".join([heading] + pieces) + "\n"


def _head(source: Source, node: Node) -> str:
    margin, first = " " * node.column, node.one("body")
    given = [
        it.text + "".join(["=" + source.text_of(usual) for usual in it.parts])
        for it in node.all("args")
    ]
    given += [source.text_of(it) for it in node.all("bases")]
    is_class = node.kind == "ClassDef"
    brackets = "" if is_class and not given else f"({', '.join(given)})"
    lines = [f"{margin}@{source.text_of(it)}" for it in node.all("decorator_list")]
    lines.append(f"{margin}{'class' if is_class else 'def'} {node.text}{brackets}:")
    if first and first.is_comment():
        lines.append(f'{margin}    """{first.parts[0].text}"""' + "\n" * is_class)
    return "\n".join(lines)

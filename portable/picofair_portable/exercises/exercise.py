"""Reads an exercise's folder, whose form is in docs/exercises.md."""

from __future__ import annotations

from picofair_portable.exercises.handouts import filled
from picofair_portable.exercises.starter import make_starter, script_starter
from picofair_portable.hints import syntax_errors
from picofair_portable.messages import message, verbatim
from picofair_portable.projects.project import Folder, imported
from picofair_portable.source.faults import GameError
from picofair_portable.source.source import Source
from picofair_portable.source.tree import DEFINITIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.exercises.types import Exercise
    from picofair_portable.source.source import Parse
    from picofair_portable.source.tree import Node
    from picofair_portable.types import Message

ANSWER, RULES, GAME = "answer.py", "rules.py", "game.py"
_HANDOUT, _STARTER, _START = "handout.md", "starter.py", "start.html"
_NO_ANSWER = message(
    "answer cannot be imported here. It is never handed out, so reach its classes through `work`."
)
_NO_WORK = message("work cannot be imported here. Each story is given it.")


def read(name: str, texts: dict[str, str], parse: Parse) -> tuple[Exercise, dict[str, str]]:
    """Return an exercise's record and its answer's files, from the texts in its folder."""
    for needed in (_HANDOUT, ANSWER, RULES):
        if needed not in texts:
            cause = message(
                "{name} has no {file}. An exercise needs handout.md, answer.py and rules.py.",
                name=name,
                file=needed,
            )
            raise GameError(cause)
    try:
        return _read(name, texts, parse)
    except GameError as fault:
        raise GameError(verbatim(f"{name}: {fault}"), fault.code)


def _read(name: str, texts: dict[str, str], parse: Parse) -> tuple[Exercise, dict[str, str]]:
    answer = imported(Folder(texts, parse), ANSWER)
    handed_out = Folder({path: texts[path] for path in texts if path != ANSWER}, parse)
    files = {main: imported(handed_out, main) for main in (RULES, GAME) if main in texts}
    sources = [source for group in files.values() for source in group.values()]
    for source in list(answer.values()) + sources:
        _check_syntax(source)
    for source in sources:
        _forbid_import(source, "answer", _NO_ANSWER)
    for source in files[RULES].values():
        _forbid_import(source, "work", _NO_WORK)
    used = {node.text for source in sources for node in source.tree.walk("Attribute", "alias")}
    is_a_script = any(map(_runs_a_script, files[RULES].values()))
    asked = _asked_for(answer, used, is_a_script)
    constants = _constants(asked, answer[ANSWER])
    handout = filled(Source(_HANDOUT, texts[_HANDOUT], parse), constants)
    headings = [line.strip("# \t") for line in handout.split("\n") if line.startswith("#")]
    if is_a_script:
        starter = script_starter(answer[ANSWER])
    else:
        starter = make_starter(list(answer.values()), asked)
    record: Exercise = {
        "name": name,
        "title": headings[0] if headings else name,
        "handout": handout,
        "starter": texts.get(_STARTER) or starter,
        "start": texts.get(_START),
        "names": [] if is_a_script else [node.text for node in asked],
        "methods": {node.text: _methods(node) for node in asked if node.kind == "ClassDef"},
        "constants": constants if "ASKED" in used else {},
        "files": {main: _texts(group) for main, group in files.items()},
        "with_tools": _taking_tools(files[RULES][RULES]),
        "secrets": sorted({source.name for source in sources if source.name in answer}),
    }
    return record, _texts(answer)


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
    """Does a file have a class or a function of this name, at its top level?"""
    definitions = source.tree.walk(*DEFINITIONS) if name in source.text else []
    return any(node.text == name and not node.scope for node in definitions)


def _texts(sources: dict[str, Source]) -> dict[str, str]:
    return {path: source.text for path, source in sources.items()}


def _check_syntax(source: Source) -> None:
    """Raise a fault for a file that does not parse, as nothing can be read from it."""
    for node in source.tree.walk("Error")[:1]:
        try:
            compile(source.text, source.name, "exec")
        except (SyntaxError, ValueError) as error:
            line = getattr(error, "lineno", node.line)  # MicroPython's has none
            complaint = f"{type(error).__name__}: {error.args[0]}"
            raise syntax_errors.hidden(source) or syntax_errors.uncompiled(source, line, complaint)


def _forbid_import(source: Source, module: str, cause: Message) -> None:
    for node in source.tree.walk("Import", "ImportFrom"):
        if module in [node.text or alias.text for alias in node.parts]:
            raise source.fault(node.line, cause, "imports")


def _taking_tools(rules: Source) -> list[str]:
    return [
        function.text
        for function in rules.tree.walk("FunctionDef")
        if [parameter.text for parameter in function.all("args")][1:2] == ["tools"]
    ]


def _runs_a_script(source: Source) -> bool:
    return any(
        node.dotted() in ("tools.run", "tools.start", "tools.call")
        for node in source.tree.walk("Attribute")
    )


def _asked_for(answer: dict[str, Source], used: set[str], is_a_script: bool) -> list[Node]:
    """Return the answer's public classes and functions that are `used`, or else all of them."""
    paths = sorted(answer, key=lambda path: (path == ANSWER, path))
    statements = [node for path in paths for node in answer[path].tree.all("body")]
    public = [node for node in statements if node.kind in DEFINITIONS and node.text[0] != "_"]
    if not (public or is_a_script):
        cause = message(
            "There is no class or function in it for a student to write. "
            "If it is a script, have a story call tools.run()."
        )
        raise answer[ANSWER].fault(None, cause)
    return [node for node in public if node.text in used] or public


def _methods(owner: Node) -> list[str]:
    """Return the names of a class's public methods, without its properties."""
    return [
        node.text
        for node in owner.all("body")
        if node.kind == "FunctionDef" and node.text[0] != "_"
        if "property" not in [decorator.text for decorator in node.all("decorator_list")]
    ]


def _constants(asked: list[Node], answer: Source) -> dict[str, str]:
    """Return the constants that have one value, a number or a sum, as they are written."""
    owners = [answer.tree] + [node for node in asked if node.parent is answer.tree]
    pairs = {
        (node.parts[0].text, answer.text_of(node.parts[-1]))
        for owner in owners
        for node in owner.all("body")
        if node.kind == "Assign" and node.parts[0].text.isupper() and node.line == node.end[0]
        if all(part.kind in ("Constant", "UnaryOp", "BinOp") for part in node.parts[-1].walk())
    }
    names = [name for name, _ in pairs]
    return {name: text for name, text in sorted(pairs) if names.count(name) == 1}

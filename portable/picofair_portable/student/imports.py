"""Asks the interpreter about each module and name that a file imports, before any of it runs.

Without this, a line that is seldom reached would first fail on the board.
"""

from __future__ import annotations

from picofair_portable.student.advice import advice
from picofair_portable.student.modules import EVERYWHERE, ONLY_ON_A_BOARD, NeedsABoard, plain_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picofair_portable.student.modules import Modules
    from picofair_portable.student.script import Script, Statement

_ONE_FILE = "only this one file goes to the board, so copy in what it needs"
_FOR_THE_COMPILER = (("micropython", "native"), ("micropython", "viper"))


def check(script: Script, modules: Modules) -> None:
    """Raise a fault at the first line that asks for what a Pico lacks."""
    aliases: dict[str, str] = {}  # what the file calls each module
    running = [it for it in script.statements if not any(map(_may_skip, it.around() + [it]))]
    for statement in running:
        for module, name, alias in _imports(statement):
            if cause := _no_module(modules, module) or (name and no_name(modules, module, name)):
                raise script.fault(statement.line, cause)
            if not name and "." not in module:
                aliases[alias] = module
    for statement in script.statements:
        if "import" not in statement.words:  # a name that stands alone may be a variable's
            aliases = {name: it for name, it in aliases.items() if name not in statement.words}
    for statement in running:
        for word, after in zip(statement.words, statement.words[1:] + [""]):
            alias, name = (word.split(".") + [""])[:2]
            is_read = name and alias in aliases and after != "="
            if is_read and (cause := no_name(modules, aliases[alias], name) or ""):
                raise script.fault(statement.line, cause)


def no_name(modules: Modules, module: str, name: str) -> str | None:
    """The complaint, if one of the board's modules lacks this name."""
    found = modules.load(module, None, None, [name])
    try:
        if name != "*" and (module, name) not in _FOR_THE_COMPILER:
            getattr(found, name)
    except NeedsABoard:
        pass
    except AttributeError:
        if _no_module(modules, f"{module}.{name}"):
            hint = advice(f"{plain_name(module) or module}.{name}", getattr(found, "__all__", ()))
            return f"the board's {module} module has no {name}{hint}"
    return None


def _no_module(modules: Modules, module: str) -> str | None:
    if module.startswith("."):
        return _ONE_FILE
    try:
        modules.load(module)
    except ImportError:
        hint = advice(module, EVERYWHERE + ONLY_ON_A_BOARD + ["picofair"])
        return f"the board has no module {module}" + (hint or f"; if it is yours, {_ONE_FILE}")
    return None


def _may_skip(statement: Statement) -> bool:
    """May a board leave this block out, or have something to fall back on?"""
    return statement.keyword in ("try", "except", "else") or (
        statement.keyword == "if" and statement.words[1] in ("TYPE_CHECKING", "__name__")
    )


def _imports(statement: Statement) -> Iterator[tuple[str, str, str]]:
    """Each module that a line imports, the name that it takes from it if any, and its alias."""
    if "import" not in statement.words:
        return
    code = " ".join(word for word in statement.words if word not in ("(", ")", "\\"))
    for part in code.replace(":", ";").split(";"):
        origin, found, names = f" {part}".partition(" import ")
        for item in names.split(",") if found else ():
            if item.strip():
                name, alias = item.split()[0], item.split()[-1]
                yield (origin.split()[-1], name, alias) if origin.strip() else (name, "", alias)

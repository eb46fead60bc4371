"""Asks the interpreter about each module and name that a file imports, before any of it runs.

Without this, a line that is seldom reached would first fail on the board.
"""

from __future__ import annotations

from picofair_portable.hints import desktop_only, other_boards
from picofair_portable.hints.spelling import suggestion
from picofair_portable.interpreter.pico_modules import (
    EVERYWHERE,
    ONLY_ON_A_BOARD,
    NeedsABoard,
    plain_name,
)
from picofair_portable.messages import message, sentences, verbatim
from picofair_portable.source.faults import GameError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.sandbox.modules import Modules
    from picofair_portable.source.source import Source
    from picofair_portable.source.tree import Node

_FOR_THE_COMPILER = (("micropython", "native"), ("micropython", "viper"))
_CONDITIONS = ("If", "IfExp", "BoolOp")


def check(source: Source, modules: Modules, own: list[str]) -> list[GameError]:
    """Raise a fault at the first line that asks for what a Pico lacks. `own` are modules too.

    Inside a `try` or an `if`, a Pico may never ask. Returns warnings for names inside an `if`.
    """
    aliases: dict[str, str] = {}  # what the file calls each module
    for node in source.tree.walk("Import", "ImportFrom") if "import" in source.text else ():
        for alias in [] if _is_inside(node, ("Try", "If")) else node.parts:
            module = node.text or alias.text
            if module in own:
                continue
            missing = no_module(modules, module, own)
            if node.text and not missing:
                missing = no_name(modules, module, alias.text)
            if missing:
                raise source.fault(node.line, missing.message, missing.code)
            if not node.text and "." not in module:
                aliases[(alias.parts or [alias])[0].text] = module
    for node in source.tree.walk("Name", "arg") if aliases else ():
        if node.parent.kind != "alias":
            aliases.pop(node.binds(), None)  # it may be a variable's name too
    warnings = []
    for node in source.tree.walk("Attribute") if aliases else ():
        module = aliases.get(node.parts[0].dotted(), "")
        missing = no_name(modules, module, node.text) if module and not node.is_target() else None
        if missing and not _is_inside(node, ("Try",)):
            warnings.append(source.fault(node.line, missing.message, missing.code))
            if not _is_inside(node, _CONDITIONS):
                raise warnings[-1]
    return warnings


def no_name(modules: Modules, module: str, name: str) -> GameError | None:
    """Return a fault with no line yet, if one of the board's modules lacks this name."""
    found = modules.load(module, None, None, [name])
    try:
        if name != "*" and (module, name) not in _FOR_THE_COMPILER:
            getattr(found, name)
    except NeedsABoard:
        pass
    except AttributeError:
        if not no_module(modules, f"{module}.{name}", []):
            return None
        if lacking := desktop_only.missing_name(plain_name(module) or module, name):
            return GameError(lacking, desktop_only.CODE)
        cause = message("The board's {module} module has no {name}.", module=module, name=name)
        return GameError(sentences(cause, suggestion(name, getattr(found, "__all__", ()))))
    return None


def no_module(modules: Modules, module: str, own: list[str]) -> GameError | None:
    """Return a fault with no line yet, if the board lacks this module."""
    if module.startswith("."):
        return GameError(message("Import a file of yours by its name alone, like this: import art"))
    try:
        modules.load(module)
    except NeedsABoard as error:
        return GameError(verbatim(str(error)))
    except ImportError:
        if elsewhere := other_boards.missing_module(module):
            return GameError(elsewhere)
        if lacking := desktop_only.missing_module(module):
            return GameError(lacking, desktop_only.CODE)
        hint = suggestion(module, EVERYWHERE + ONLY_ON_A_BOARD + ["picofair"] + own)
        file = module.replace(".", "/") + ".py"
        hint = hint or message("If it is yours, put {file} beside this file.", file=file)
        return GameError(sentences(message("The board has no module {name}.", name=module), hint))
    return None


def _is_inside(node: Node, kinds: tuple[str, ...]) -> bool:
    return any(outer.kind in kinds for outer in node.around())

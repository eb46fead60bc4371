"""Asks the interpreter about each module and name that a file imports, before any of it runs.

Without this, a line that is seldom reached would first fail on the board.
"""

from __future__ import annotations

from picofair_portable.student.advice import advice
from picofair_portable.student.modules import EVERYWHERE, ONLY_ON_A_BOARD, NeedsABoard, plain_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.student.modules import Modules
    from picofair_portable.student.source import Source
    from picofair_portable.student.tree import Node

_FOR_THE_COMPILER = (("micropython", "native"), ("micropython", "viper"))
_LESSON = "what MicroPython lacks"


def check(source: Source, modules: Modules, own: list[str]) -> None:
    """Raise a fault at the first line that asks for what a Pico lacks. `own` are modules too."""
    aliases: dict[str, str] = {}  # what the file calls each module
    for node in source.tree.walk("Import", "ImportFrom") if "import" in source.text else ():
        for alias in [] if _may_skip(node) else node.parts:
            module = node.text or alias.text
            if module in own:
                continue
            cause = _no_module(modules, module, own)
            if cause := cause or (node.text and no_name(modules, module, alias.text)):
                raise source.fault(node.line, cause, _LESSON)
            if not node.text and "." not in module:
                aliases[(alias.parts or [alias])[0].text] = module
    for node in source.tree.walk("Name", "arg") if aliases else ():
        if node.parent.kind != "alias":
            aliases.pop(node.binds(), None)  # it may be a variable's name too
    for node in source.tree.walk("Attribute") if aliases else ():
        module = aliases.get(node.parts[0].dotted(), "")
        lack = module and not node.is_target() and no_name(modules, module, node.text)
        if lack and not _may_skip(node):
            raise source.fault(node.line, lack, _LESSON)


def no_name(modules: Modules, module: str, name: str) -> str | None:
    """The complaint, if one of the board's modules lacks this name."""
    found = modules.load(module, None, None, [name])
    try:
        if name != "*" and (module, name) not in _FOR_THE_COMPILER:
            getattr(found, name)
    except NeedsABoard:
        pass
    except AttributeError:
        if _no_module(modules, f"{module}.{name}", []):
            hint = advice(f"{plain_name(module) or module}.{name}", getattr(found, "__all__", ()))
            return f"the board's {module} module has no {name}{hint}"
    return None


def _no_module(modules: Modules, module: str, own: list[str]) -> str | None:
    if module.startswith("."):
        return "import a file of yours by its name alone, as in: import art"
    try:
        modules.load(module)
    except ImportError:
        hint = advice(module, EVERYWHERE + ONLY_ON_A_BOARD + ["picofair"] + own)
        where = f"; if it is yours, put {module.replace('.', '/')}.py beside this file"
        return f"the board has no module {module}{hint or where}"
    return None


def _may_skip(node: Node) -> bool:
    """May a board leave this out, or have something to fall back on?"""
    tests = [it.one("test") for it in node.around() if it.kind == "If"]
    names = [it.text for test in tests if test for it in test.walk("Name")]
    is_tried = any(it.kind == "Try" for it in node.around())
    return is_tried or "TYPE_CHECKING" in names or "__name__" in names

"""Explains a NameError or an AttributeError, by looking for the name in the student's code."""

from __future__ import annotations

from picofair_portable.hints import desktop_only, imports, suspects
from picofair_portable.hints.common_errors import hint_for, with_hint
from picofair_portable.hints.spelling import suggestion
from picofair_portable.interpreter.pico_modules import plain_name
from picofair_portable.messages import message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.sandbox.sandbox import Sandbox
    from picofair_portable.source.faults import GameError
    from picofair_portable.source.source import Source
    from picofair_portable.source.tree import Node
    from picofair_portable.types import Message

_TYPES = {kind.__name__: kind for kind in (str, list, dict, set, tuple)}
_BUILT_IN = {"print", "range", "True", "False", "None"}


def explain(error: BaseException, source: Source, line: int | None, sandbox: Sandbox) -> GameError:
    """Return the fault for a name that was missing at this line."""
    failure, names = _Failure(error, source, line), quoted(error)
    if "local variable" in str(error):
        return _unset_local(failure)
    if not names:
        return failure.fault(hint_for(error))
    if isinstance(error, NameError):
        return _no_variable(failure, names[-1], sandbox)
    owner, name = names[0], names[-1]
    if str(error).startswith("module") and owner in sandbox.loaded:
        return failure.fault(suggestion(name, dir(sandbox.loaded[owner])))
    if str(error).startswith("module") and (plain_name(owner) or owner == "picofair"):
        missing = imports.no_name(sandbox.modules, owner, name)
        cause = missing.message if missing else with_hint(error, None)
        return source.fault(line, cause, desktop_only.CODE)
    for other in sandbox.own:
        if definition := other.definition(owner):
            return _no_member(failure, other, definition, name)
    if lacking := desktop_only.missing_name(owner, name):
        return source.fault(line, lacking, desktop_only.CODE)
    members = dir(_TYPES[owner]) if owner in _TYPES else ()
    return failure.fault(suggestion(f"{owner}.{name}", members) or hint_for(error))


def quoted(error: BaseException) -> list[str]:
    """Return the names in an error's text. Both Pythons put the missing one after its owner."""
    return str(error).replace("isn't", "is not").split("'")[1::2]


def write_self(name: str) -> Message:
    return message("Write self.{name} here.", name=name)


class _Failure:
    """An error, and the line that raised it."""

    def __init__(self, error: BaseException, source: Source, line: int | None) -> None:
        self.error, self.source, self.line = error, source, line
        self.statements = source.statements_on(line or 0)

    def fault(self, hint: Message | None, code: str = "") -> GameError:
        return self.source.fault(self.line, with_hint(self.error, hint), code)

    def class_has(self, name: str) -> bool:
        """Is the line inside a class that has a member of this name?"""
        classes = [node for node in self.statements if node.kind == "ClassDef"]
        return bool(classes) and name in _members(classes[-1])


def _no_variable(failure: _Failure, name: str, sandbox: Sandbox) -> GameError:
    source = failure.source
    if lacking := desktop_only.missing_name("", name):
        return source.fault(failure.line, lacking, desktop_only.CODE)
    if plain_name(name):
        return failure.fault(message("Begin the file with: import {name}", name=name), "imports")
    if failure.class_has(name):
        return failure.fault(write_self(name), "forgot-self")
    for other in sandbox.own:
        if other is not source and other.definition(name):
            module = other.name[:-3].replace("/", ".")
            hint = message("Begin the file with: from {file} import {name}", file=module, name=name)
            return failure.fault(hint, "imports")
    names = {node.binds() for node in source.tree.walk()} | _BUILT_IN
    usual = message("Give it a value first. If it is text, put it in quotes.")
    return failure.fault(suggestion(name, names) or hint_for(failure.error) or usual, "misspelt")


def _no_member(failure: _Failure, source: Source, owner: Node, name: str) -> GameError:
    """Explain a name that one of the student's classes lacks. `source` is that class's file."""
    if fault := suspects.misnamed_constructor([source]):
        return fault
    if name in _members(owner):
        hint = message(
            "It gets its value later, or in another method. Set it as the object starts."
        )
        return failure.fault(hint, "unset-field")
    for node in owner.walk("Name"):
        if node.binds() == name and node.parent.kind == "Assign" and node.scope is not owner:
            cause = message(
                "{name} is forgotten as this method ends. Write self.{name} to keep it.", name=name
            )
            return source.fault(node.line, cause, "forgot-self")
    for node in source.tree.walk("FunctionDef"):
        is_a_method = node.scope is owner or (node.scope and node.scope.kind == "ClassDef")
        if node.text == name and not is_a_method:
            cause = message(
                "{name} is not a method of {owner}. Indent it just as far as the others.",
                name=name,
                owner=owner.text,
            )
            return source.fault(node.line, cause, "indenting")
    return failure.fault(suggestion(name, _members(owner)) or hint_for(failure.error), "misspelt")


def _unset_local(failure: _Failure) -> GameError:
    """Explain a local variable that was read before it was set. MicroPython does not name it."""
    global_names = {node.binds() for node in failure.source.tree.walk() if not node.scope}
    for node in failure.statements[-1].walk("Name") if failure.statements else ():
        name = node.text
        if node.scope and any(other.binds() == name for other in node.scope.walk("Name")):
            if failure.class_has(name):
                return failure.fault(write_self(name), "forgot-self")
            if name in global_names:
                hint = message("Begin the function with: global {name}", name=name)
                return failure.fault(hint, "global")
    return failure.fault(message("Give it a value first, or keep it on self."), "forgot-self")


def _members(owner: Node) -> set[str]:
    """Return the names of a class's fields, constants and methods."""
    assigned = [node for node in owner.walk("Attribute") if node.is_target()]
    fields = {node.text for node in assigned if node.parts[0].text == "self"}
    return fields | {node.binds() for node in owner.walk() if node.scope is owner}

"""Modules take a board's heap, so this lets go of those that are not in use."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ON_CALL: "list[_OnCall]" = []


def on_call(package: str, *modules: str) -> None:
    """From now on, each of these modules is loaded when it is used, and stays until `let_go`."""
    _ON_CALL.extend([_OnCall(f"{package}.{module}") for module in modules])


def let_go() -> None:
    for stand_in in _ON_CALL:
        stand_in._module = None


def loaded(module: "Any") -> "Any":
    """The module itself, whose functions take less of the stack than through its stand-in."""
    return module._load() if isinstance(module, _OnCall) else module


class _OnCall:
    def __init__(self, name: str) -> None:
        self._name = name
        self._module = sys.modules.get(name)
        self._stand_in()

    def __getattr__(self, wanted: str) -> "Any":
        found = getattr(self._load(), wanted)
        if type(found) is not type(forget):
            return found
        # Whoever kept the function itself would keep its whole module.
        return lambda *given, **named: getattr(self._load(), wanted)(*given, **named)

    def _load(self) -> "Any":
        if not self._module:
            del sys.modules[self._name]
            try:
                __import__(self._name)
                self._module = sys.modules[self._name]
            finally:
                self._stand_in()
        return self._module

    def _stand_in(self) -> None:
        package, _, module = self._name.rpartition(".")
        sys.modules[self._name] = self  # type: ignore[assignment]
        setattr(__import__(package), module, self)


def forget(part: str) -> None:
    """Leave the modules that have this in their names for the next collection to free."""
    modules = sys.modules
    for name in [name for name in modules if part in name]:
        del modules[name]
        package, _, module = name.rpartition(".")
        if package in modules:
            modules[package].__dict__.pop(module, None)

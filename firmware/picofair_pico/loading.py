"""Modules take a board's heap, so this lets go of those that are not in use."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class OnCall:
    """Stands in for a module that no game needs. That loads when it is used, until `let_go`."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._module = sys.modules.get(name)
        self._stand_in()

    def let_go(self) -> None:
        self._module = None

    def __getattr__(self, wanted: str) -> "Any":
        found = getattr(self._load(), wanted)
        if type(found) is not type(forget):
            return found
        # Whoever kept the function itself would keep its whole module.
        return lambda *given, **named: getattr(self._load(), wanted)(*given, **named)

    def _load(self) -> "Any":
        if not self._module:
            forget(self._name)
            try:
                __import__(self._name)
                self._module = sys.modules[self._name]
            finally:
                self._stand_in()
        return self._module

    def _stand_in(self) -> None:
        package, _, module = self._name.rpartition(".")
        sys.modules[self._name] = self  # type: ignore[assignment]
        setattr(sys.modules[package], module, self)


def forget(start: str) -> None:
    """Leave the modules whose names begin like this for the next collection to free."""
    modules = sys.modules
    for name in [name for name in modules if name.startswith(start)]:
        del modules[name]
        package, _, module = name.rpartition(".")
        if package in modules:
            modules[package].__dict__.pop(module, None)

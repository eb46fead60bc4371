"""Modules take a board's heap, so this lets go of those that are not in use."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LAZY_MODULES: "list[_LazyModule]" = []


def load_lazily(package: str, *modules: str) -> None:
    """Have each of these modules load when it is used, and stay until `unload_lazy`."""
    _LAZY_MODULES.extend([_LazyModule(f"{package}.{module}") for module in modules])


def unload_lazy() -> None:
    for stand_in in _LAZY_MODULES:
        stand_in._module = None


def loaded(module: "Any") -> "Any":
    """Return the real module, whose functions take less stack than through its stand-in."""
    return module._load() if isinstance(module, _LazyModule) else module


class _LazyModule:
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

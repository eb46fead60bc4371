"""Finds the modules, functions and methods that a game uses and a Pico lacks."""

import ast
import builtins
import importlib
import pkgutil
from collections.abc import Iterator, Set

from picofair_desktop.student import pico
from picofair_desktop.student.source import Source

_FINISH = "call self.finish(text) to end a game"
_RANDOM = "build it from self.random(low, high)"
_INSTEAD = {
    "exit": _FINISH,
    "quit": _FINISH,
    "format": "use an f-string",
    "FileNotFoundError": "use OSError",
    "ModuleNotFoundError": "use ImportError",
    "__future__": "leave this line out",
    "typing": "leave this line out: MicroPython ignores type hints",
    "dataclasses": "write a plain class",
    "enum": "use plain constants",
    "math.dist": "use math.sqrt",
    "math.hypot": "use math.sqrt",
    "random.choices": _RANDOM,
    "random.sample": _RANDOM,
    "random.shuffle": _RANDOM,
    "time.monotonic": "count self.frame",
    "time.perf_counter": "count self.frame",
    "ljust": 'use an f-string, as in f"{name:<5}"',
    "rjust": 'use an f-string, as in f"{name:>5}"',
    "zfill": 'use an f-string, as in f"{score:03}"',
}
_DESKTOP_ONLY = {name for name in vars(builtins) if name[0].isalpha()} | {"exit", "quit"}
_DESKTOP_ONLY -= pico.NAMES["builtins"]
_FALLBACKS = {"ImportError", "AttributeError", "NameError"}
_NEVER_TRUE = {"TYPE_CHECKING", "__name__ == '__main__'"}


class Names:
    """What each name in a file stands for, as far as reading it can tell."""

    def __init__(self, source: Source, tree: ast.Module) -> None:
        self._source = source
        self._tree = tree
        self._own: set[str] = set()  # what the file binds other than by importing, anywhere
        self._attributes: set[str] = set()  # and what it sets or defines on an object
        self._classes: set[str] = set()
        self._imports: dict[str, str] = {}
        for node in ast.walk(tree):
            self._note(node)

    def origin(self, node: ast.expr) -> str | None:
        """The full name, such as "math.pi", of something that was imported."""
        parts: list[str] = []
        while isinstance(node, ast.Attribute):
            parts.insert(0, node.attr)
            node = node.value
        if isinstance(node, ast.Name) and node.id in self._imports and node.id not in self._own:
            return ".".join([self._imports[node.id], *parts])
        return None

    def is_undefined(self, name: str) -> bool:
        return name not in self._own | self._imports.keys() | vars(builtins).keys()

    def is_computed(self, node: ast.expr) -> bool:
        """Is this something other than an import, a built-in or one of the file's classes?"""
        if isinstance(node, ast.Name):
            return node.id in self._own - self._classes
        return self.origin(node) is None

    def check(self) -> None:
        """Raise a fault at the first line that asks for what a Pico lacks."""
        found = [
            (node.lineno, cause)
            for node in _running(self._tree)
            if isinstance(node, ast.stmt | ast.expr)
            for cause in self._complaints(node)
            if cause
        ]
        if found:
            raise self._source.fault(*min(found))

    def _note(self, node: ast.AST) -> None:
        match node:
            case ast.Import():
                for alias in node.names:
                    top = alias.name.partition(".")[0]
                    self._imports[alias.asname or top] = alias.name if alias.asname else top
            case ast.ImportFrom(module=str(module), names=[ast.alias(name="*")]):
                self._imports |= {name: f"{module}.{name}" for name in _contents(module) or ()}
            case ast.ImportFrom():
                for alias in node.names:
                    self._imports[alias.asname or alias.name] = f"{node.module}.{alias.name}"
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                self._own.add(name)
            case ast.ExceptHandler(name=str(name)):
                self._own.add(name)
            case ast.ClassDef(name=name):
                self._own.add(name)
                self._classes.add(name)
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
                self._own.add(name)
                self._attributes.add(name)
            case ast.Attribute(attr=name, ctx=ast.Store()):
                self._attributes.add(name)

    def _complaints(self, node: ast.AST) -> Iterator[str | None]:
        match node:
            case ast.Import():
                yield from (self._no_module(alias.name) for alias in node.names)
            case ast.ImportFrom(level=0, module=str(module)):
                yield self._no_module(module)
                yield from (_no_name(module, it.name) for it in node.names if it.name != "*")
            case ast.ImportFrom():
                yield "a game is one file, so it has nothing beside it to import"
            case ast.Attribute(ctx=ast.Load()) if module_name := self.origin(node.value):
                yield _no_name(module_name, node.attr)
            case ast.Call(func=ast.Attribute(attr=name)) if name in pico.MISSING_METHODS:
                if name not in self._attributes:
                    yield f"MicroPython has no method {name}()" + _instead(name)
            case ast.Name(id=name) if name not in self._own and name not in self._imports:
                if name == "input":
                    yield "a board has no keyboard for input(); write press(self, button) instead"
                elif name in _DESKTOP_ONLY:
                    yield f"MicroPython has no {name}" + _instead(name)

    def _no_module(self, module: str) -> str | None:
        top = module.partition(".")[0]
        top = pico.OLD_SPELLINGS.get(top, top)
        if _contents(module) is not None or top in pico.ONLY_ON_A_BOARD:
            return None
        if self._source.path.with_name(f"{top}.py").is_file():
            return f"only this file goes to the board, so it cannot import {top}.py; copy that in"
        return f"the board has no module {module}" + (
            _instead(module) or pico.suggestion(module, pico.MODULES | {"picofair"})
        )


def _no_name(module: str, name: str) -> str | None:
    names = _contents(module)
    if names is None or name in names or name.startswith("__"):
        return None
    if module == "micropython" and name in ("native", "viper"):  # these belong to the compiler
        return None
    return f"the board's {module} module has no {name}" + (
        _instead(f"{module}.{name}") or pico.suggestion(name, names)
    )


def _contents(module: str) -> Set[str] | None:
    """The names in one of the board's modules, if it is one that we have a list for."""
    if module.partition(".")[0] != "picofair":
        return pico.NAMES.get(pico.OLD_SPELLINGS.get(module, module))
    try:
        ours = importlib.import_module(module)
    except ImportError:
        return None
    return {*vars(ours), *(it.name for it in pkgutil.iter_modules(getattr(ours, "__path__", [])))}


def _instead(name: str) -> str:
    return f"; {_INSTEAD[name]}" if name in _INSTEAD else ""


def _running(tree: ast.Module) -> Iterator[ast.AST]:
    """Every node, less those that a board skips or that have a fallback."""
    waiting: list[ast.AST] = [tree]
    while waiting:
        node = waiting.pop()
        yield node
        if isinstance(node, ast.If) and ast.unparse(node.test) in _NEVER_TRUE:
            waiting += node.orelse
        elif isinstance(node, ast.Try) and any(map(_is_fallback, node.handlers)):
            waiting += [*node.handlers, *node.finalbody]
        else:
            waiting += ast.iter_child_nodes(node)


def _is_fallback(handler: ast.ExceptHandler) -> bool:
    caught = ast.walk(handler.type) if handler.type else ()
    return any(isinstance(it, ast.Name) and it.id in _FALLBACKS for it in caught)

"""Help with a student's classes, which any exercise's game or rules may import."""

import builtins
import io


def message(text, **values):
    """As `picofair_desktop.message`, for a game, which may run on a board that lacks that."""
    return {"text": text, "values": values}


class Unfinished(Exception):
    """Something is missing: give the words, and then the names of the class and method at fault."""

    def __init__(self, words, *names):
        self.words = words if isinstance(words, dict) else None
        super().__init__(words["text"].format(**words["values"]) if self.words else words, *names)


def spellings(kind, name):
    """Each that a class has: `is_over` or `isOver`, public or private, a method or a property."""
    first, *rest = name.split("_")
    camel = first + "".join(word[0].upper() + word[1:] for word in rest)
    found = []
    for prefix in ("", "_", "__", f"_{kind.__name__}__"):  # the last is CPython's for "__"
        for spelling in (prefix + name, prefix + camel):
            member = getattr(kind, spelling, None)
            if (callable(member) or isinstance(member, property)) and spelling not in found:
                found.append(spelling)
    return found


def method(owner, name):
    """One of an object's methods, however it is spelt."""
    kind = type(owner)
    for spelling in spellings(kind, name):
        if callable(getattr(owner, spelling)):
            return getattr(owner, spelling)
    words = message("{kind} has no method {name} yet", kind=kind.__name__, name=name)
    raise Unfinished(words, kind.__name__)


class Capture:
    """Inside `with Capture(function) as out`, what is printed goes to `out`.

    So does what that function's file writes to `sys.stdout`, which a Pico cannot change.
    """

    def __init__(self, function):
        self.stdout = io.StringIO()
        self._names = getattr(function, "__globals__", {})
        self._print, self._sys = builtins.print, self._names.get("sys")

    def __enter__(self):
        builtins.print = self._print_here
        if self._sys:
            self._names["sys"] = self
        return self.stdout

    def __exit__(self, *_exception):
        builtins.print = self._print
        if self._sys:
            self._names["sys"] = self._sys

    def __getattr__(self, name):
        return getattr(self._sys, name)

    def _print_here(self, *values, **how):
        how["file"] = how.get("file") or self.stdout
        self._print(*values, **how)

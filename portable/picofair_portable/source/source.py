"""One Python file of a student's, and how a fault in it is told."""

from __future__ import annotations

from picofair_portable.source.faults import GameError
from picofair_portable.source.tree import DEFINITIONS, grow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from picofair_portable.source.tree import Node
    from picofair_portable.types import Message

    Parse = Callable[[str], Any]
    Place = tuple[int, int]  # a line, and a column

MAX_BYTES = 32_000  # a Pico compiles the whole file in its RAM
_TOO_DEEP = ["Module", "", 1, 0, 1, 0, "", [["Error", "asides", 1, 0, 1, 0, "", []]]]


def check_size(name: str, count: int) -> None:
    if count > MAX_BYTES:
        raise GameError(f"{name} is too big for a Pico: the most is {MAX_BYTES:,} bytes")


def snake(name: str) -> str:
    """`getFuel` and `get_fuel` are the same method."""
    if name[:1].isupper():
        return name
    return "".join("_" + it.lower() if it.isupper() else it for it in name)


class Source:
    """`name` is what errors call it. It is parsed when its `tree` is first asked for."""

    def __init__(self, name: str, text: str, parse: Parse) -> None:
        self.name, self.text, self.parse = name, text, parse
        self.lines = text.split("\n")
        self._tree: Node | None = None

    @property
    def tree(self) -> Node:
        self._tree = self._tree or grow(self.parse(self.text) or _TOO_DEEP)
        return self._tree

    def fault(self, line: int | None, cause: Message | str, code: str = "") -> GameError:
        """Return an error at one of this file's lines, or with None, in the file as a whole."""
        if not line:
            return GameError(cause, code, self.name)
        line = min(line, self.text.rstrip().count("\n") + 1)  # parsers may run off the end
        return GameError(cause, code, self.name, line, self.lines[line - 1].strip())

    def definition(self, *names: str) -> Any:
        """A class or a function; or with more names, what is inside it. The last one counts."""
        found: Any = self.tree
        for name in names:
            inside = [it for it in found.walk(*DEFINITIONS) if it.scope is (found.parent and found)]
            same = [it for it in inside if it.text == name]
            same = same or [it for it in inside if _plain(it.text) == _plain(name)]
            if not same:
                return None
            found = same[-1]
        return found

    def statements_on(self, line: int) -> list[Node]:
        """Those that this line is a part of, outermost first."""
        return [it for it in self.tree.walk() if it.is_statement() and it.line <= line <= it.end[0]]

    def text_of(self, node: Node) -> str:
        """As it is written, as far as the end of its first line."""
        text = self.lines[node.line - 1]
        return text[node.column : node.end[1] if node.end[0] == node.line else len(text)]

    def edited(self, edits: Iterable[tuple[Place, Place, str]]) -> str:
        """The text with each span replaced. They may not overlap, and lines keep their numbers."""
        lines = list(self.lines)
        numbered = [(start, at, end, text) for at, (start, end, text) in enumerate(edits)]
        for (first, left), _, (last, right), text in sorted(numbered, reverse=True):
            joined = lines[first - 1][:left] + text + lines[last - 1][right:]
            lines[first - 1 : last] = [joined] + [""] * (last - first)
        return "\n".join(lines)


def locate(sources: Iterable[Source], *names: str) -> tuple[Source | None, int | None]:
    """Where a class's method is written, or failing that, the class."""
    sources = list(sources)
    for count in range(len(names), 0, -1):
        for source in sources:
            if found := source.definition(*names[:count]):
                return source, found.line
    return (sources[0] if sources else None), None


def _plain(name: str) -> str:
    return snake(name if name.endswith("__") else name.lstrip("_"))

"""One Python file of a student's, with its syntax tree."""

from __future__ import annotations

from picofair_portable.messages import message
from picofair_portable.source.faults import GameError
from picofair_portable.source.tree import DEFINITIONS, build_tree, unparsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from picofair_portable.source.tree import Node
    from picofair_portable.source.types import RawNode
    from picofair_portable.types import Message

    Parse = Callable[[str], RawNode | None]  # None for a file that nests too deeply
    Place = tuple[int, int]  # a line, and a column

MAX_BYTES = 32_000  # a Pico compiles the whole file in its RAM


def check_size(name: str, count: int) -> None:
    if count > MAX_BYTES:
        raise GameError(
            message(
                "{file} is too big for a Pico. The most is {most} bytes.",
                file=name,
                most=f"{MAX_BYTES:,}",
            )
        )


def snake(name: str) -> str:
    """Return a method's name in snake case, as `get_fuel` for `getFuel`."""
    if name[:1].isupper():
        return name
    return "".join("_" + letter.lower() if letter.isupper() else letter for letter in name)


class Source:
    """A file, which errors call `name`. It is parsed when its `tree` is first asked for."""

    def __init__(self, name: str, text: str, parse: Parse) -> None:
        self.name, self.text, self.parse = name, text, parse
        self.lines = text.split("\n")
        self._tree: Node | None = None

    @property
    def tree(self) -> Node:
        self._tree = self._tree or build_tree(self.parse(self.text) or unparsed([]))
        return self._tree

    def fault(self, line: int | None, cause: Message | str, code: str = "") -> GameError:
        """Return an error at one of this file's lines, or with None, in the file as a whole."""
        if not line:
            return GameError(cause, code, self.name)
        line = min(line, self.text.rstrip().count("\n") + 1)  # parsers may run off the end
        return GameError(cause, code, self.name, line, self.lines[line - 1].strip())

    def definition(self, *names: str) -> Node | None:
        """Find a class or a function; or with more names, one inside it. The last one counts."""
        scope: Node | None = None
        for name in names:
            inside = [
                node for node in (scope or self.tree).walk(*DEFINITIONS) if node.scope is scope
            ]
            same = [node for node in inside if node.text == name]
            same = same or [node for node in inside if _plain(node.text) == _plain(name)]
            if not same:
                return None
            scope = same[-1]
        return scope or self.tree

    def statements_on(self, line: int) -> list[Node]:
        """Return the statements that this line is a part of, outermost first."""
        return [
            node
            for node in self.tree.walk()
            if node.is_statement() and node.line <= line <= node.end[0]
        ]

    def text_of(self, node: Node) -> str:
        """Return a node as it is written, as far as the end of its first line."""
        text = self.lines[node.line - 1]
        return text[node.column : node.end[1] if node.end[0] == node.line else len(text)]

    def edited(self, edits: Iterable[tuple[Place, Place, str]]) -> str:
        """Return the text with each span replaced. None may overlap. Lines keep their numbers."""
        lines = list(self.lines)
        numbered = [(start, at, end, text) for at, (start, end, text) in enumerate(edits)]
        for (first, left), _, (last, right), text in sorted(numbered, reverse=True):
            joined = lines[first - 1][:left] + text + lines[last - 1][right:]
            lines[first - 1 : last] = [joined] + [""] * (last - first)
        return "\n".join(lines)


def locate(sources: Iterable[Source], *names: str) -> tuple[Source | None, int | None]:
    """Return the file and line of a class's method, or failing that, of the class."""
    sources = list(sources)
    for count in range(len(names), 0, -1):
        for source in sources:
            if found := source.definition(*names[:count]):
                return source, found.line
    return (sources[0] if sources else None), None


def _plain(name: str) -> str:
    return snake(name if name.endswith("__") else name.lstrip("_"))

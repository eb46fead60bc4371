"""Reads a file's statements, brackets and indents from its text, as it may not parse."""

from __future__ import annotations

from picofair_portable.messages import any_of, message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.source.faults import GameError
    from picofair_portable.source.source import Source
    from picofair_portable.source.tree import Node
    from picofair_portable.types import Message

_OPENING = {")": "(", "]": "[", "}": "{"}


class Layout:
    def __init__(self, source: Source) -> None:
        self._source = source
        self.lines = code_lines(source)
        self._starts: list[int] = []  # the lines on which a statement begins
        self.unmatched = self._find_statements()  # the first bracket or quote with no partner

    def statement_at(self, line: int) -> tuple[int, str]:
        """Return the line on which this line's statement begins, and all its code on one line."""
        first = max([start for start in self._starts if start <= line] + [1])
        after = min([start for start in self._starts if start > line] + [len(self.lines) + 1])
        return first, " ".join([code.strip() for code in self.lines[first - 1 : after - 1]]).strip()

    def bad_indent(self, tabs_only: bool = False) -> GameError | None:
        """Return the fault of the first line whose indent fits no block."""
        margins = [""]  # of the open blocks
        head = previous = 0  # the lines of a block that is yet to begin, and of the last statement
        for line, after in zip(self._starts, self._starts[1:] + [len(self.lines) + 1]):
            code = self.lines[line - 1]
            margin = code[: len(code) - len(code.lstrip(" \t"))]
            if not (margin.startswith(margins[-1]) or margins[-1].startswith(margin)):
                return self._indent_fault(line, "TabError", _mixed_indent(margin))
            is_deeper = len(margin) > len(margins[-1])
            if head and is_deeper:
                margins.append(margin)
            elif not head and margin in margins:
                del margins[margins.index(margin) + 1 :]
            elif tabs_only:
                return None
            elif head:
                return self._no_block(line, head, message("Indent this line."))
            else:
                cause = _too_deep(previous) if is_deeper else _between_blocks(margin, margins)
                return self._indent_fault(line, "IndentationError", cause)
            head = line if "".join(self.lines[line - 1 : after - 1]).endswith(":") else 0
            previous = line
        if head and not tabs_only:
            return self._no_block(head, head, message("Write one, or write pass."))
        return None

    def _no_block(self, line: int, head: int, hint: Message) -> GameError:
        cause = message(
            "Python expected an indented block after the {keyword} on line {line}. {hint}",
            keyword=words(self.lines[head - 1])[0],
            line=head,
            hint=hint,
        )
        return self._indent_fault(line, "IndentationError", cause)

    def _indent_fault(self, line: int, error: str, cause: Message) -> GameError:
        return self._source.fault(line, as_error(error, cause), "indenting")

    def _find_statements(self) -> GameError | None:
        """Fill in `_starts`, as far as the first bracket or quote with no partner. Return that."""
        opened: list[tuple[str, int]] = []
        goes_on = False
        for line, code in enumerate(self.lines, 1):
            if code.strip() and not (opened or goes_on):
                self._starts.append(line)
            goes_on = code.endswith("\\")
            if '"' in code or "'" in code:
                return self._unmatched(line, message("A quote here is never closed."))
            for mark in code:
                if mark in "([{":
                    opened.append((mark, line))
                elif mark in _OPENING and not opened:
                    return self._unmatched(line, message("This {mark} closes nothing.", mark=mark))
                elif mark in _OPENING:
                    left, start = opened.pop()
                    if left != _OPENING[mark]:
                        cause = message(
                            "A {left} here is closed by a {mark}.", left=left, mark=mark
                        )
                        return self._unmatched(start, cause)
        if opened:
            left, start = opened[-1]
            return self._unmatched(start, message("A {left} here is never closed.", left=left))
        return None

    def _unmatched(self, line: int, cause: Message) -> GameError:
        return self._source.fault(line, as_error("SyntaxError", cause), "punctuation")


def as_error(error: str, cause: Message) -> Message:
    """Return a message under the name of one of Python's error classes."""
    return message("{error}: {cause}", error=error, cause=cause)


def code_lines(source: Source) -> list[str]:
    """Return a file's lines with comments gone, and each closed string filled with "_"."""
    lines = list(source.lines)
    for node in source.tree.walk("Str", "Comment"):
        fill = " " if node.kind == "Comment" else '"' if _is_unclosed(source, node) else "_"
        last_line, end_column = node.end
        for line in range(node.line, last_line + 1):
            text = lines[line - 1]
            left = node.column if line == node.line else 0
            right = end_column if line == last_line else len(text)
            more = "\\" if line < last_line else ""
            lines[line - 1] = text[:left] + fill * (right - left) + text[right:] + more
    return [text.rstrip(" \t") for text in lines]


def words(code: str) -> list[str]:
    """Return the names, keywords and numbers in some code, or else one empty word."""
    kept = [mark if mark.isalpha() or mark.isdigit() or mark == "_" else " " for mark in code]
    return "".join(kept).split() or [""]


def _is_unclosed(source: Source, string: Node) -> bool:
    last_line, end_column = string.end
    ending = source.lines[last_line - 1][:end_column]
    opening = source.text_of(string).lstrip("rRbBfFuU")
    return ending[-1:] not in ("'", '"') or (string.line == last_line and len(opening) < 2)


def _mixed_indent(margin: str) -> Message:
    if "\t" in margin:
        return message("This line is indented with tabs, but others use spaces. Use only spaces.")
    return message("This line is indented with spaces, but others use tabs. Use only spaces.")


def _too_deep(previous: int) -> Message:
    if not previous:
        return message("Do not indent the first line.")
    return message("This line is indented too far. Line it up with line {line}.", line=previous)


def _between_blocks(margin: str, margins: list[str]) -> Message:
    near = [str(len(other)) for other in margins if abs(len(other) - len(margin)) < 4]
    return message(
        "This line is indented by {width}, which matches no block above it. Make it {widths}.",
        width=len(margin),
        widths=any_of(near),
    )

"""The text of a student's file, cut into statements. MicroPython has no `ast` to do that."""

from __future__ import annotations

from picofair_portable.errors import PicofairError

_MOST_SHOWN = 200  # letters of a line, or of what is wrong with it
MAX_BYTES = 32_000  # a Pico compiles the whole file in its RAM
NOT_UTF8 = "is not UTF-8 text: save it again as UTF-8"


class GameError(PicofairError):
    """Something wrong with a student's file: its `cause`, and its `line` if that is known."""

    line: int | None = None
    cause = ""
    needs_a_board = False  # nothing is wrong, but the emulator lacks what it uses


def check_size(name: str, count: int) -> None:
    if count > MAX_BYTES:
        raise GameError(f"{name} is too big for a Pico: the most is {MAX_BYTES:,} bytes")


class Statement:
    """One logical line. `code` is `text` with its comment and its strings' insides blanked out."""

    def __init__(self, line: int, text: str, code: str, parent: Statement | None) -> None:
        self.line = line
        self.last_line = line + text.count("\n")
        self.text = text
        self.code = code
        self.indent = len(code) - len(code.lstrip())
        self.words = words(code)
        self.keyword = self.words[0] if self.words else ""
        while parent and parent.indent >= self.indent:
            parent = parent.parent
        self.parent: Statement | None = parent  # the statement whose block this is in

    def around(self) -> list[Statement]:
        """The statements whose blocks this is in, outermost first."""
        return self.parent.around() + [self.parent] if self.parent else []

    def words_in_braces(self) -> list[str]:
        """Those of its f-strings, which `words` leaves out."""
        parts = self.text.split("{")[1:] if "f" in self.words or "F" in self.words else []
        return [word for part in parts for word in words(part.partition("}")[0])]

    def colon(self) -> int:
        """Where the head of a block ends in `code`, or -1."""
        depth = 0
        for at, letter in enumerate(self.code):
            depth += (letter in "([{") - (letter in ")]}")
            if letter == ":" and not depth and self.code[at + 1 : at + 2] != "=":
                return at
        return -1


class Script:
    """`name` is what errors call the file, and `path` is what it is compiled as."""

    def __init__(self, name: str, text: str, path: str | None = None) -> None:
        self.name = name
        self.text = text
        self.path = path or f"/picofair_games/{name}"
        self.lines = text.split("\n")
        self.statements: list[Statement] = []
        self.unclosed: int | None = None  # the line of a statement that never ends
        self._scan()

    def statement_at(self, line: int) -> Statement | None:
        for statement in self.statements:
            if statement.line <= line <= statement.last_line:
                return statement
        return None

    def fault(self, line: int | None, cause: str) -> GameError:
        cause = _short(cause)
        if line:
            line = min(line, self.text.rstrip().count("\n") + 1)  # parsers may run off the end
            quoted = _short(self.lines[line - 1].strip())
            error = GameError(f"{self.name}, line {line}: {cause}\n    {quoted}")
        else:
            error = GameError(f"{self.name}: {cause}")
        error.line, error.cause = line or None, cause
        return error

    def _scan(self) -> None:
        quote, depth = "", 0
        codes: list[str] = []
        for number, line in enumerate(self.lines, 1):
            code, quote = _blank_out(line, quote)
            codes.append(code)
            depth += sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))
            first = number + 1 - len(codes)
            if quote or depth > 0 or code.endswith("\\"):
                if number < len(self.lines):
                    continue
                self.unclosed = first
            if "".join(codes).strip():
                text = "\n".join(self.lines[first - 1 : number])
                before = self.statements[-1] if self.statements else None
                self.statements.append(Statement(first, text, "\n".join(codes), before))
            codes, depth = [], 0


def words(code: str) -> list[str]:
    """The names and numbers in some code, dots and all, and its marks, such as `(` and `<=`."""
    found: list[str] = []
    word = ""
    for before, letter in zip(" " + code, code + " "):
        if letter.isalpha() or letter.isdigit() or letter in "_." or letter > "\x7f":
            word += letter
            continue
        if word:
            found.append(word)
        if letter == "=" and before in "=!<>:":
            found[-1] += letter
        elif not letter.isspace():
            found.append(letter)
        word = ""
    return found


def _blank_out(line: str, quote: str) -> tuple[str, str]:
    """Take a line that begins inside `quote`. Give its code, and the quote that it leaves open."""
    if not (quote or "#" in line or "'" in line or '"' in line):
        return line, quote
    letters, at = list(line), 0  # indexing a MicroPython string walks it from the start
    while at < len(letters):
        letter, step = letters[at], 1
        if letter in "'\"":
            mark = letter * 3 if letters[at : at + 3] == [letter] * 3 else letter
            if not quote or mark.startswith(quote):
                at += len(quote or mark)
                quote = "" if quote else mark
                continue
        if quote and letter == "\\":
            step = min(2, len(letters) - at)
        elif not quote and letter == "#":
            step = len(letters) - at
        if quote or letter == "#":
            letters[at : at + step] = [" "] * step
        at += step
    return "".join(letters), quote if len(quote) == 3 or line.endswith("\\") else ""


def _short(text: str) -> str:
    return text if len(text) <= _MOST_SHOWN else text[:_MOST_SHOWN] + "..."

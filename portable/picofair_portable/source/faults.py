"""What can be wrong with a student's work: a code, a message, and a place."""

from __future__ import annotations

from picofair_portable.errors import PicofairError
from picofair_portable.messages import message, show, verbatim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.source.types import Fault
    from picofair_portable.types import Message

_MOST_SHOWN = 300  # letters of a line, or of what is wrong with it

# Each code, and what a teacher's list of the commonest mistakes calls it.
TOPICS = {
    "class-name": message("the class's name"),
    "constructor": message("the constructor's name"),
    "desktop-only": message("what MicroPython does not have"),
    "dict-order": message("relying on a dict's order"),
    "dropped-result": message("keeping a result"),
    "empty-method": message("unfinished work"),
    "endless-loop": message("a loop that never ends"),
    "equals": message("= and =="),
    "field-hides-method": message("a field named like a method"),
    "forgot-self": message("forgetting self"),
    "global": message("global"),
    "imports": message("imports"),
    "indenting": message("indenting"),
    "invalid-syntax": message("a line that Python cannot read"),
    "later-line": message("a later line changes the work"),
    "missing-class": message("a missing class"),
    "missing-method": message("a missing method"),
    "misspelt": message("a misspelt name"),
    "not-called": message("calling a method"),
    "other-language": message("habits from other languages"),
    "parameters": message("a method's parameters"),
    "pasted-text": message("pasted text"),
    "printing": message("printing in place of returning"),
    "punctuation": message("Python's punctuation"),
    "unset-field": message("setting fields up"),
}


class GameError(PicofairError):
    """Something wrong with a student's work. `quote` is the text of its line."""

    def __init__(
        self,
        cause: Message | str,
        code: str = "",
        file: str | None = None,
        line: int | None = None,
        quote: str = "",
    ) -> None:
        self.message = verbatim(cause) if isinstance(cause, str) else cause
        self.code, self.file, self.line = code, file, line
        self.needs_a_board = False  # nothing is wrong, but the emulator lacks what it uses
        self.cause = _short(show(self.message))
        text = f"{file}: {self.cause}" if file else show(self.message)
        if line:
            place = message("{file}, line {line}", file=file or "", line=line)
            text = f"{show(place)}: {self.cause}\n    {_short(quote)}"
        super().__init__(text)

    def as_data(self) -> Fault:
        return {"code": self.code, "message": self.message, "file": self.file, "line": self.line}


def _short(text: str) -> str:
    return text if len(text) <= _MOST_SHOWN else text[:_MOST_SHOWN] + "..."

"""The typed line and the knob, as the window and the terminal both work them."""

from picofair_desktop.boards.board import Board
from picofair_portable.stage import readout

KNOB_STEP = 5
_LONGEST_LINE = 200


class Line:
    """What the user is typing for a script's input(). Call `follow` before each use."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.prompt: str | None = None  # None unless a script is asking
        self.text = ""
        self.cursor = 0
        self._is_set_aside = False

    @property
    def has_keys(self) -> bool:
        return self.prompt is not None and not self._is_set_aside

    def follow(self) -> None:
        board = self._board
        can_answer = board.connected and not board.is_replay
        self.prompt = readout.prompt(board.state) if can_answer else None
        if self.prompt is None:
            self.text, self.cursor, self._is_set_aside = "", 0, False

    def toggle_keys(self) -> None:
        """Give the keys back to the buttons, or take them again."""
        self._is_set_aside = self.has_keys

    def insert(self, text: str) -> None:
        text = "".join(filter(str.isprintable, text))[: _LONGEST_LINE - len(self.text)]
        self.text = self.text[: self.cursor] + text + self.text[self.cursor :]
        self.cursor += len(text)

    def edit(self, key: str) -> None:
        """Obey a key by its name, if it is one that edits. The board may refuse a line."""
        text, at = self.text, self.cursor
        moves = {"left": at - 1, "right": at + 1, "home": 0, "end": len(text)}
        if key in moves:
            self.cursor = min(max(moves[key], 0), len(text))
        elif key == "backspace" and at:
            self.text, self.cursor = text[: at - 1] + text[at:], at - 1
        elif key == "delete":
            self.text = text[:at] + text[at + 1 :]
        elif key in ("enter", "return"):
            self._board.type(text)
            self.text, self.cursor = "", 0


class Knob:
    """Where the knob is. Its `position` is None unless the program has read it."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.position: int | None = None
        self._last_read: int | None = None

    def follow(self) -> None:
        """Move only when the program reads something new, as it may be asleep after a turn."""
        read = readout.knob(self._board.state)
        if read != self._last_read:
            self.position = self._last_read = read

    def turn_by(self, steps: int) -> None:
        self.turn_to((self.position or 0) + steps * KNOB_STEP)

    def turn_to(self, position: int) -> None:
        board, position = self._board, min(max(position, 0), 100)
        if self.position not in (None, position) and board.connected and not board.is_replay:
            board.turn(position)
            self.position = position

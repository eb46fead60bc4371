"""The last lines that a game of your own has printed."""

_KEPT_LINES, _KEPT_LETTERS = 50, 200


class PrintedLines:
    def __init__(self) -> None:
        self._lines = [""]  # the last is unfinished

    def add(self, text: str) -> None:
        lines = self._lines[:-1] + (self._lines[-1] + text).split("\n")
        self._lines = [line[:_KEPT_LETTERS] for line in lines[-_KEPT_LINES:]]

    def last(self) -> list[str]:
        lines = self._lines  # a serial board's thread may replace it
        return lines[: None if lines[-1] else -1]

"""Results in words, ready to be laid out."""

from typing import TypedDict


class Shown(TypedDict):
    """What one run of a script showed, to be set beside another."""

    heading: str
    text: str
    panel: list[str]  # its rows, with a digit for each LED's colour. Empty if nothing is to be lit
    panel_words: str  # the same picture, for a screen reader


class Point(TypedDict):
    """One line of a student's feedback: a rule's verdict, or a remark."""

    kind: str  # a verdict's state, or a remark's kind
    rule: str | None  # its name, if this is a verdict
    label: str
    words: str
    explanation: str
    file: str | None
    line: int | None  # only if there is a quote
    quote: str | None
    outputs: list[Shown]


class Feedback(TypedDict):
    verdict: str
    rules: list[Point]  # those that were tried
    remarks: list[Point]
    reach: str | None  # what the starts ran, if any were played
    unreached: list[Point]
    notes: list[str]


class Problem(TypedDict):
    """A broken rule, as `--json` gives it."""

    rule: str
    message: str
    file: str | None
    line: int | None


class Mistake(TypedDict):
    """Something that students need to be taught again."""

    students: int
    exercise: str
    topic: str


class Side(TypedDict):
    heading: str
    text: str


class Pair(TypedDict):
    """A student's work beside some that it is much like."""

    words: str
    sides: list[Side]


class Alike(TypedDict):
    heading: str
    caution: str
    lines: list[str]  # one for each row that is like any other


class Filled(TypedDict):
    """A mark book or a site's grade sheet, with marks put in."""

    text: str
    notes: list[str]  # for the teacher


class Choice(TypedDict):
    """The columns of a grade sheet, of which the teacher must choose one."""

    assignments: list[str]


class Table(TypedDict):
    """All that the page shows of a class."""

    rows: list[list[str]]  # the headings first
    opens: list[list[int | None]]  # for each student's cell, which result it is of
    summary: str
    mistakes: list[Mistake]
    doubts: list[str]
    alike: Alike

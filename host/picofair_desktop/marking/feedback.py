"""Results as text for a terminal."""

import textwrap
from collections.abc import Iterator
from itertools import zip_longest

from picofair_portable import panel_text
from picofair_portable.messages import show, translated
from picofair_portable.reports import class_table, marks, student_feedback
from picofair_portable.reports.types import Shown
from picofair_portable.submissions.types import Row

_WIDTH = 100


def one(row: Row) -> Iterator[str]:
    feedback = student_feedback.feedback(row)
    yield f"{row['file']}: {row['exercise'] or translated('no exercise')}"
    margin = " " * 13
    for point in feedback["rules"] + feedback["remarks"]:
        yield f"  {point['label']:<11}{point['words']}"
        yield from textwrap.wrap(
            point["explanation"],
            _WIDTH,
            initial_indent=margin + "> ",
            subsequent_indent=margin + "  ",
        )
        if point["quote"]:
            yield f"{margin}  {point['quote']}"
        if point["outputs"]:
            yield from (f"{margin}  {line}".rstrip() for line in _side_by_side(point["outputs"]))
    if feedback["reach"]:
        yield feedback["reach"]
        yield from (f"  {point['quote']}" for point in feedback["unreached"])
    yield from feedback["notes"] + row["doubts"]  # no near-copies: a student may be reading this
    yield feedback["verdict"]


def _side_by_side(outputs: list[Shown]) -> Iterator[str]:
    columns = [
        [shown["heading"] + ":", *map(class_table.plain, shown["text"].splitlines())]
        for shown in outputs
    ]
    height = max(map(len, columns))
    for column, shown in zip(columns, outputs, strict=True):
        column += [""] * (height - len(column))
        column += [" ".join(row) for row in panel_text.grid(shown["panel"])]
    width = max(map(len, columns[0]))
    return (f"{left:<{width}}  |  {right}" for left, right in zip_longest(*columns, fillvalue=""))


def of_all(rows: list[Row]) -> Iterator[str]:
    """Yield one student's work rule by rule, or a class's as a table."""
    if not marks.by_student(rows)[1:]:
        for row in [row for row in rows if not (row["missing"] and rows[1:])]:
            yield from one(row)
            yield from [""] if rows[1:] else []
    if rows[1:]:
        yield from many(rows)


def many(rows: list[Row]) -> Iterator[str]:
    table = class_table.table(rows)
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for cells in table:
        yield "  ".join(
            cell.ljust(width) for cell, width in zip(cells, widths, strict=True)
        ).rstrip()
    yield ""
    is_course = marks.is_course(rows)
    for row in rows:
        notes = list(map(show, row["notes"]))
        if row["unreached"]:
            notes.insert(0, f"lines never run: {', '.join(map(str, row['unreached']))}")
        where = f"{row['exercise']}: " if is_course and row["exercise"] else ""
        yield from (f"{class_table.who(row)}: {where}{note}" for note in notes)
    yield from class_table.doubts(rows)
    if alike := class_table.alike(rows):
        yield from textwrap.wrap(f"{class_table.ALIKE}. {class_table.CAUTION}", _WIDTH)
        yield from (f"  {line}" for line in alike)
        yield "--html FILE shows them side by side."
        yield ""
    if mistakes := class_table.mistakes(rows):
        yield "Commonest mistakes:"
        for mistake in mistakes:
            yield f"{mistake['students']:>5}  {mistake['exercise']}: {mistake['topic']}"
        yield ""
    yield class_table.summary(rows)

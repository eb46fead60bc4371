"""Results as text for a terminal."""

import textwrap
from collections.abc import Iterator
from typing import Any

from picofair_portable.reports import class_table, student_feedback

Result = dict[str, Any]
_WIDTH = 100


def one(result: Result) -> Iterator[str]:
    said = student_feedback.feedback(result)
    yield f"{result['file']}: {result['exercise'] or 'no exercise'}"
    margin = " " * 13
    for it in said["rules"] + said["remarks"]:
        yield f"  {it['label']:<11}{it['words']}"
        yield from textwrap.wrap(
            it["story"], _WIDTH, initial_indent=margin + "> ", subsequent_indent=margin + "  "
        )
        if it["quote"]:
            yield f"{margin}  {it['quote']}"
    if said["reach"]:
        yield said["reach"]
        yield from (f"  {it['quote']}" for it in said["unreached"])
    yield from said["notes"] + result["doubts"]  # no near-copies: a student may be reading this
    yield said["verdict"]


def many(results: list[Result]) -> Iterator[str]:
    table = class_table.table(results)
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
    yield ""
    for it in results:
        if it["unreached"]:
            yield f"{class_table.who(it)}: lines never run: {', '.join(map(str, it['unreached']))}"
        yield from (f"{class_table.who(it)}: {note}" for note in it["notes"] + it["doubts"])
    if alike := class_table.alike(results):
        yield from textwrap.wrap(f"{class_table.ALIKE}. {class_table.CAUTION}", _WIDTH)
        yield from (f"  {it}" for it in alike)
        yield "--html FILE shows them side by side."
        yield ""
    if mistakes := class_table.mistakes(results):
        yield "Commonest mistakes:"
        yield from (f"{count:>5}  {exercise}: {lesson}" for count, exercise, lesson in mistakes)
        yield ""
    yield class_table.summary(results)

"""Results as text for a terminal."""

import textwrap
from collections.abc import Iterator
from typing import Any

from picofair_portable.checker import marks, report

Result = dict[str, Any]
_WIDTH = 100


def one(result: Result) -> Iterator[str]:
    yield f"{result['file']}: {result['exercise'] or 'no exercise'}"
    margin = " " * 13
    for rule in result["rules"]:
        yield f"  {report.STATES[rule['state']]:<11}{rule['words']}"
        yield from textwrap.wrap(
            rule["story"], _WIDTH, initial_indent=margin + "> ", subsequent_indent=margin + "  "
        )
        if rule["line"]:
            yield f"{margin}  {report.quoted_line(result, rule['line'])}"
    if result["starts"]:
        yield report.reach(result)
        yield from (f"  {report.quoted_line(result, line)}" for line in result["unreached"])
    yield from result["notes"]
    yield report.verdict(result)


def many(results: list[Result]) -> Iterator[str]:
    table = [marks.HEADINGS, *marks.rows(results)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
    yield ""
    for name, result in zip(marks.short_names(results), results, strict=True):
        if result["unreached"]:
            yield f"{name}: lines never run: {', '.join(map(str, result['unreached']))}"
        yield from (f"{name}: {note}" for note in result["notes"])
    if mistakes := marks.mistakes(results):
        yield "Commonest mistakes:"
        for count, exercise, rule, words in mistakes:
            yield f"{count:>5}  {exercise}, {rule}: {words}"
        yield ""
    yield marks.summary(results)

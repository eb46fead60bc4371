"""What the page needs of the checker gives the same on MicroPython as here."""

from pathlib import Path

from picofair_desktop.interpreters.sealed import SealedPython
from picofair_portable.reports import class_table, html_report, mark_book
from picofair_portable.submissions import grouping, rows
from rigs.students import check


def test_tables_and_reports_are_the_same_on_both_pythons():
    text = (Path(__file__).with_name("answers") / "chase_starter.py").read_text("utf-8")
    program = {"exercise": "chase", "imports": [], "text": text}
    found = {"c/=Zoë 🐈/a.py": program, "c/<b>/a.py": program, "c/d.py": {"fault": "damaged"}}
    verdicts = [check(text), check(text.replace("1.25", "1.5"), [(4, 0, 3.14)]), None]
    results = [
        rows.make_row(submission | {"files": {"mine.py": text}}, judged)
        for submission, judged in zip(grouping.group(found), verdicts, strict=True)
    ]
    results[0]["like"] = [{"student": "=Zoë 🐈", "file": "a.py", "share": 0.97}]
    calls = [
        (it, results)
        for it in (class_table.table, mark_book.add, class_table.summary, html_report.html)
    ]
    with SealedPython(html_report.__name__, mark_book.__name__) as python:
        for function, argument in [*calls, (html_report.own_page, results[1:2])]:
            there = python.call(f"{function.__module__}.{function.__name__}", argument)
            assert there == function(argument)

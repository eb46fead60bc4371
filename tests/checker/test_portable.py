"""What the page needs of the checker gives the same on MicroPython as here."""

from pathlib import Path

from picofair_desktop.interpreters.sealed import SealedPython
from picofair_portable.checker import judge, marks, report, sorting


def test_tables_and_reports_are_the_same_on_both_pythons(check):
    text = (Path(__file__).with_name("answers") / "chase_starter.py").read_text("utf-8")
    results = [
        check(text.replace("1.25", "1.5"), [(4, 0, 3.14)]) | {"file": "c/=Zoë 🐈/a.py"},
        check(text) | {"file": "c/<b>/a.py"},
        judge.unreadable("c/d.py", "d.py is not text"),
        judge.halted("c/e.py", text, True),
    ]
    paths = ["c/Ana/a.py", "c/Ana/s/1.HTML", "c/ben/a.py", "c/cy/a.pdf", "c/starts/2.htm"]
    calls = [(it, results) for it in (marks.rows, marks.csv, marks.summary, report.html)]
    with SealedPython(report.__name__, sorting.__name__) as python:
        for function, argument in calls:
            there = python.call(f"{function.__module__}.{function.__name__}", argument)
            assert there == function(argument)
        assert python.call(f"{sorting.__name__}.sort_out", paths) == {
            "programs": [
                ["c/Ana/a.py", ["c/Ana/s/1.HTML", "c/starts/2.htm"]],
                ["c/ben/a.py", ["c/starts/2.htm"]],
            ],
            "empty_handed": ["c/cy"],
        }

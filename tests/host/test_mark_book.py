"""The mark book as it grows, and the grade sheets of Moodle and Canvas."""

import csv
import io
import random

import pytest

from picofair_desktop.interpreters.sealed import SealedPython
from picofair_portable.errors import PicofairError
from picofair_portable.judging.results import new_result
from picofair_portable.reports import grade_sheets, mark_book, spreadsheet

RELEASED = "Student,ID,File,Exercise,Passed,Rules met,Rules,Unreached lines,Tests passed,"
RELEASED += "Tests failed,Rules broken,Feedback"
MOODLE = """Identifier,"Full name",Status,Grade,"Maximum Grade","Last modified (grade)"
"Participant 11","Ann Lee",Submitted,,100.00,-
"Participant 12","Ann Lee",Submitted,,100.00,-
"Participant 13","Cy Wu","No submission",,100.00,-
"""
CANVAS = """Student,ID,SIS Login ID,Section,Week 1 (501),Week 2 (502),Current Score
,,,,Manual Posting,,
    Points Possible,,,,10.00,20.00,(read only)
"Lee, Ann",11,007,A,3,,30
"""


def row(student, exercise, mark, id=None, site="", work=None):
    return new_result([], "a.py", exercise) | {
        "student": student,
        "id": id,
        "site": site,
        "prefix": f"c/{id or student}/",
        "file": "a.py",
        "files": {} if mark is None else {"a.py": work or str(mark)},
        "doubts": [],
        "missing": mark is None,
        "mark": mark,
        "out_of": 4,
    }


def cells(text, separator=","):
    return list(csv.reader(io.StringIO(text.lstrip("\ufeff")), delimiter=separator))


def saved(lines, separator=","):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(lines)
    return text.getvalue()


def columns(text, *names, separator=","):
    headings, *lines = cells(text, separator)
    places = [[one.partition(" (out")[0] for one in headings].index(name) for name in names]
    return [tuple(line[place] for place in places) for line in lines]


def grown(*weeks, text=""):
    for week in weeks:
        text = mark_book.add(week, text)["text"]
    return text


def test_a_book_grows_by_weeks_late_work_and_resubmissions():
    text = grown([row("Ann", "1a", 4), row("Ben", "1a", 1)])
    assert ",".join(cells(text)[0]) == RELEASED + ",Mark,Out of,Seal"
    week = [row("Ann", "1a", None), row("Ann", "1b", 2), row("Cy", "1b", 3)]
    text = grown(week, [row("Ben", "1a", 3)], [row("Cy", "1a", 2)], text=text)
    assert columns(text, "Student", "1a", "1b", "Total", "Earlier marks") == [
        ("Ann", "4", "2", "6", ""),
        ("Ben", "3", "missing", "3", "1a: 1"),
        ("Cy", "2", "3", "5", ""),
    ]
    assert cells(text)[0][2:5] == ["1a (out of 4)", "1b (out of 4)", "Total (out of 8)"]
    assert grown(week, text=text) == text


@pytest.mark.parametrize("separator", ",;\t")
def test_what_the_teacher_typed_is_kept_and_changed_work_is_pointed_out(separator):
    def week(mark=1):
        return [row("Ann", "1a", mark), row("Ann", "1b", 2)]

    headings, ann = cells(grown(week()))
    headings[3] = headings[3].upper()
    ann[0], ann[2] = "Ann Lée", "3"
    typed = [[*headings, "Effort"], [*ann, "=1+1", "see\nme"], ["Average", "", "=AVERAGE(C2)"]]
    again = week()
    book = mark_book.add(again, saved(typed, separator))
    assert (book["notes"], again[0]["review"]["mark"]) == ([], 3)
    book = mark_book.add(week(4), book["text"])
    assert "your 3 for 1a was kept, but the work has changed, and now gets 4" in book["notes"][0]
    assert columns(book["text"], "Student", "1a", "Total", "Effort", "", separator=separator) == [
        ("Ann Lée", "3", "5", "=1+1", "see\nme"),
        ("Average", "=AVERAGE(C2)", "", "", ""),
    ]


@pytest.mark.parametrize("others", [[], ["1b"]])
def test_a_mark_and_comment_from_the_page_last_when_the_command_marks_again(others):
    def week(mark=2):
        return [row("Ann", "1a", mark)] + [row("Ann", name, 1) for name in others]

    heading = "1a" if others else "Mark"
    text = grown(week())
    for mark in (4, 3):
        given = week()
        given[0]["review"] = {"mark": mark, "comment": "+1 for effort"}
        again = week()
        text = grown(given, again, text=text)
        assert columns(text, heading) == [(str(mark),)]
        assert again[0]["review"] == given[0]["review"]
    changed = week(1)
    book = mark_book.add(changed, text)
    assert "your 3 for 1a was kept, but the work has changed" in book["notes"][0]
    assert changed[0]["review"] == {"mark": 3, "comment": ""}


def test_an_old_download_that_is_marked_again_does_not_undo_a_resubmission():
    text = grown([row("Ann", "1a", 1)], [row("Ann", "1a", 4)])
    book = mark_book.add([row("Ann", "1a", 1)], text)
    assert columns(book["text"], "Mark", "Earlier marks") == [("4", "1a: 1")]
    assert "the 4 for 1a was kept, as this is older work" in book["notes"][0]
    assert columns(grown([row("Ann", "1a", 1, work="new")], text=text), "Mark") == [("1",)]


def test_a_released_book_opens_whole():
    lines = [[name, "", "a.py", "lift", "no", "3", "9", "", "0", "0", "A", "B"] for name in "XY"]
    lines = [[*line, "p" + mark_book.digest("\n".join(line))] for line in lines]
    lines[1][11] = "Mine"
    old = saved([[*RELEASED.split(","), "Seal"], *lines])
    text = grown([row("X", "1a", 2)], text=old)
    assert columns(text, *RELEASED.split(",")) == [tuple(line[:-1]) for line in lines]
    assert columns(grown([row("X", "lift", None)], text=old), "Feedback") == [("B",), ("Mine",)]
    text = grown([row("X", "lift", 4), row("Y", "lift", 4)], text=old)
    assert columns(text, "Feedback", "Mark") == [("", "4"), ("Mine", "4")]


@pytest.mark.parametrize(("site", "count"), [("moodle", 1), ("canvas", 2)])
def test_a_new_id_is_a_new_student_except_in_moodle(site, count):
    text = grown([row("Ann", "1a", 1, "11", site)], [row("Ann", "1b", 2, "57", site)])
    assert len(columns(text, "Student")) == count


def test_namesakes_are_never_joined_by_name():
    first = [row("Ann", "1a", 1, "11", "moodle"), row("Ann", "1a", 2, "12", "moodle")]
    book = mark_book.add([row("Ann", "1b", 3, "57", "moodle")], grown(first))
    assert columns(book["text"], "Total") == [("1",), ("2",), ("3",)]
    assert book["notes"] == ["Ann (57): the mark book has another row with this name."]


def test_a_sheet_is_read_as_the_csv_module_wrote_it():
    dice = random.Random(1)
    for separator in ",;\t" * 100:
        lines = [["Student", "Seal"]] + [
            ["".join(dice.choices('a,;"\n é', k=dice.randrange(4))) for _ in "ab"] for _ in "abc"
        ]
        sheet = mark_book.read(saved(lines, separator))
        assert [sheet.headings, *sheet.rows] == lines
    assert spreadsheet.number("2,5") == 2.5


def test_moodles_worksheet_is_filled_by_id_and_the_unmatched_are_named():
    rows = [row("Ann Lee", "1a", 3, "12", "moodle"), row("Ann Lee", "1b", None, "12", "moodle")]
    filled = grade_sheets.fill([*rows, row("Cy Wu", "1a", 4)], MOODLE)
    expected = cells(MOODLE)
    expected[2][3] = "37.5"
    assert cells(filled["text"]) == expected
    assert [note.split()[0] for note in filled["notes"]] == ["Grades", "Cy", "Ann", "Cy"]


def test_canvass_gradebook_is_filled_in_the_column_that_is_named():
    rows = [row("leeann", "1a", 3, "11", "canvas")]
    with pytest.raises(PicofairError, match=r"Week 1 \(501\), Week 2 \(502\)"):
        grade_sheets.fill(rows, CANVAS)
    expected = cells(CANVAS)
    expected[3][5] = "15"
    assert cells(grade_sheets.fill(rows, CANVAS, "Week 2")["text"]) == expected
    moodles = [row("leeann", "1a", 3, "11", "moodle")]
    assert cells(grade_sheets.fill(moodles, CANVAS, "Week 2")["text"]) == cells(CANVAS)


def test_micropython_fills_them_alike():
    rows = [row("=Zoë", "1a", 3, "11", "canvas"), row("=Zoë", "1b", 1, "11", "canvas")]
    calls = [(mark_book.add, rows, grown([row("=Zoë", "1a", 2, "11", "canvas")]))]
    calls += [(grade_sheets.fill, rows, CANVAS, "Week 1")]
    with SealedPython(mark_book.__name__, grade_sheets.__name__) as python:
        for function, *given in calls:
            there = python.call(f"{function.__module__}.{function.__name__}", *given)
            assert there == function(*given)

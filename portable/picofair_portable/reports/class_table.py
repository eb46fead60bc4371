"""A class's rows as a table, and as its commonest mistakes."""

from __future__ import annotations

from picofair_portable.judging.results import is_general, with_state
from picofair_portable.messages import show
from picofair_portable.reports import marks
from picofair_portable.reports.spreadsheet import figure
from picofair_portable.reports.student_feedback import explanation
from picofair_portable.source.faults import TOPICS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.reports.types import Mistake
    from picofair_portable.similarity.types import Like
    from picofair_portable.submissions.types import Row

HEADINGS = ["Student", "Exercise", "Result", "Mark", "Rules met", "Unreached", "Tests", "Style"]
HEADINGS += ["To put right"]
ALIKE = "Much alike"
CAUTION = (
    "A reason to look, not proof: short right answers can be alike by chance. Names, comments and "
    "the starter's code are not counted. No mark is changed, and no student is told."
)


def table(rows: list[Row]) -> list[list[str]]:
    """Return the headings, and each student's cells. A column with nothing in it is left out."""
    if marks.is_course(rows):
        return _course_table(rows)
    body = [_table_cells(row) for row in rows]
    kept = [column for column in range(len(HEADINGS)) if any(cells[column] for cells in body)]
    return [[cells[column] for column in kept] for cells in [HEADINGS] + body]


def sources(rows: list[Row]) -> list[list[int | None]]:
    """Return, for each of a student's cells in the `table`, the index of the row that it shows."""
    if not marks.is_course(rows):
        return [[index] for index in range(len(rows))]
    indexes = {id(row): index for index, row in enumerate(rows)}
    names = marks.exercises(rows)
    found: list[list[int | None]] = []
    for own in marks.by_student(rows):
        by_name = {row["exercise"]: indexes[id(row)] for row in own}
        first: int | None = by_name.get(None, indexes[id(own[0])])
        found.append([first])
        found[-1] += [by_name.get(name) for name in names]
    return found


def who(row: Row | Like) -> str:
    """Return a student's name, with their ID if that says more."""
    if row["student"] is None:
        return "the answer"
    return (
        row["student"]
        if row.get("id") in (None, row["student"])
        else f"{row['student']} ({row['id']})"
    )


def summary(rows: list[Row]) -> str:
    if marks.is_course(rows):
        rows = [row for row in rows if row["exercise"]]
    verdicts = [row["passed"] for row in rows if not row["missing"]]
    words = f"{verdicts.count(True)} of {len(verdicts)} pass."
    if len(verdicts) < len(rows):
        words += f" Missing: {len(rows) - len(verdicts)}."
    return f"{words} With no verdict: {verdicts.count(None)}." if None in verdicts else words


def mistakes(rows: list[Row], most: int = 5) -> list[Mistake]:
    """Return what most students need to be taught again: a kind of fault, or else a rule."""
    counts: dict[tuple[str, str], int] = {}
    for row in rows:
        topics = {
            show(TOPICS.get(rule["code"], rule["words"]))
            for rule in with_state(row, "broken")
            if rule["code"] in TOPICS or not is_general(rule)
        }
        if exercise := row["exercise"]:
            for topic in topics:
                counts[exercise, topic] = counts.get((exercise, topic), 0) + 1
    ranked = sorted(counts, key=lambda key: (-counts[key], key))[:most]
    return [
        {"students": counts[exercise, topic], "exercise": exercise, "topic": topic}
        for exercise, topic in ranked
    ]


def doubts(rows: list[Row]) -> list[str]:
    """Return, for the teacher alone, what was unclear about whose each file is."""
    found = [f"{who(row)}: {doubt}" for row in rows for doubt in row["doubts"]]
    if marks.is_course(rows):  # whose table has no cell for work that is for no exercise
        found += [f"{who(row)}: {to_put_right(row)}" for row in rows if not row["exercise"]]
    return found + [
        f"{who(row)}: {row['exercise']} has changed since you gave your own mark or comment."
        for row in rows
        if "old_review" in row
    ]


def alike(rows: list[Row]) -> list[str]:
    """Return, for the teacher alone, a line for each student whose work is like some other."""
    is_course = marks.is_course(rows)
    return [
        (f"{row['exercise']}: " if is_course else "") + likeness(row, row["like"])
        for row in rows
        if row["like"]
    ]


def likeness(row: Row, likes: list[Like]) -> str:
    shares = [f"{round(like['share'] * 100)}% like {who(like)}" for like in likes]
    return f"{who(row)}: {', '.join(shares)}."


def plain(text: str) -> str:
    """Remove the control codes by which a name or a print could move a cursor or end a row."""
    return "".join("?" if char < " " or "\x7f" <= char <= "\x9f" else char for char in text)


def _course_table(rows: list[Row]) -> list[list[str]]:
    names, out_of = marks.exercises(rows), marks.out_of(rows)
    lines = [["Student"] + names + ["Total"]]
    for own in marks.by_student(rows):
        cells = {row["exercise"]: _mark(row) or marks.cell(row) for row in own}
        total = f"{figure(marks.total(own))} of {sum(out_of.values())}"
        lines.append([who(own[0])] + [cells.get(name, marks.MISSING) for name in names] + [total])
    return lines


def _mark(row: Row) -> str:
    return "" if marks.of(row) is None else f"{marks.cell(row)} of {row['out_of']}"


def _table_cells(row: Row) -> list[str]:
    tests = row["tests"]["passed"] + row["tests"]["failed"]
    tips = sum(remark["kind"] == "style" for remark in row["remarks"])
    return [
        who(row),
        row["exercise"] or "-",
        marks.MISSING
        if row["missing"]
        else {True: "pass", False: "fail", None: "no verdict"}[row["passed"]],
        _mark(row) if row["out_of"] else "",
        f"{len(with_state(row, 'met'))} of {len(row['rules'])}" if row["rules"][1:] else "-",
        str(len(row["unreached"])) if row["starts"] else "",
        f"{row['tests']['passed']} of {tests}" if tests else "",
        f"{tips} tip{'s' * (tips > 1)}" if tips else "",
        to_put_right(row),
    ]


def to_put_right(row: Row) -> str:
    parts = [
        explanation(rule) if is_general(rule) else show(rule["words"])
        for rule in with_state(row, "broken")
    ]
    untried = len(with_state(row, "untried"))
    return " ".join(parts + ([f"Not tried: {untried}."] if untried else []))

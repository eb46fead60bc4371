"""A class's rows as a table, as its commonest mistakes, and as CSV."""

from __future__ import annotations

import hashlib

from picofair_portable.judging.results import is_general, with_state
from picofair_portable.messages import show
from picofair_portable.reports.student_feedback import explanation, problems
from picofair_portable.source.faults import TOPICS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.reports.types import Mistake
    from picofair_portable.similarity.types import Like
    from picofair_portable.submissions.types import Row

HEADINGS = ["Student", "Exercise", "Result", "Rules met", "Unreached", "Tests", "Style"]
HEADINGS += ["To put right"]
CSV_HEADINGS = ["Student", "ID", "File", "Exercise", "Passed", "Rules met", "Rules"]
CSV_HEADINGS += ["Unreached lines", "Tests passed", "Tests failed", "Rules broken", "Feedback"]
CSV_HEADINGS += ["Seal"]
ALIKE = "Much alike"
CAUTION = (
    "A reason to look, not proof: short right answers can be alike by chance. Names, comments and "
    "the starter's code are not counted. No mark is changed, and no student is told."
)


def table(rows: list[Row]) -> list[list[str]]:
    """Return the headings, and each student's cells. A column with nothing in it is left out."""
    body = [_table_cells(row) for row in rows]
    kept = [column for column in range(len(HEADINGS)) if any(cells[column] for cells in body)]
    return [[cells[column] for column in kept] for cells in [HEADINGS] + body]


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
    verdicts = [row["passed"] for row in rows]
    words = f"{verdicts.count(True)} of {len(rows)} pass."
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
    return [f"{who(row)}: {doubt}" for row in rows for doubt in row["doubts"]]


def alike(rows: list[Row]) -> list[str]:
    """Return, for the teacher alone, a line for each student whose work is like some other."""
    return [likeness(row, row["like"]) for row in rows if row["like"]]


def likeness(row: Row, likes: list[Like]) -> str:
    shares = [f"{round(like['share'] * 100)}% like {who(like)}" for like in likes]
    return f"{who(row)}: {', '.join(shares)}."


def csv(rows: list[Row]) -> str:
    """Return a mark book. It begins with the byte order mark by which Excel knows UTF-8."""
    body = [[_as_text(str(cell)) for cell in _csv_cells(row)] for row in rows]
    lines = [CSV_HEADINGS] + [cells + [seal(cells)] for cells in body]
    quoted = [['"' + cell.replace('"', '""') + '"' for cell in cells] for cells in lines]
    return "\ufeff" + "".join(",".join(cells) + "\r\n" for cells in quoted)


def seal(cells: list[str]) -> str:
    """Return a hash that shows whether a row was changed. No spreadsheet takes it for a number."""
    return "p" + hashlib.sha256("\n".join(cells).encode()).digest()[:4].hex()


def plain(text: str) -> str:
    """Remove the control codes by which a name or a print could move a cursor or end a row."""
    return "".join("?" if char < " " or "\x7f" <= char <= "\x9f" else char for char in text)


def _table_cells(row: Row) -> list[str]:
    tests = row["tests"]["passed"] + row["tests"]["failed"]
    tips = sum(remark["kind"] == "style" for remark in row["remarks"])
    return [
        who(row),
        row["exercise"] or "-",
        {True: "pass", False: "fail", None: "no verdict"}[row["passed"]],
        f"{len(with_state(row, 'met'))} of {len(row['rules'])}" if row["rules"][1:] else "-",
        str(len(row["unreached"])) if row["starts"] else "",
        f"{row['tests']['passed']} of {tests}" if tests else "",
        f"{tips} tip{'s' * (tips > 1)}" if tips else "",
        _to_put_right(row),
    ]


def _csv_cells(row: Row) -> list[str | int]:
    feedback = [problem["message"] for problem in problems(row)] + list(map(show, row["notes"]))
    return [
        row["student"],
        row["id"] or "",
        row["file"],
        row["exercise"] or "",
        {True: "yes", False: "no", None: "no verdict"}[row["passed"]],
        len(with_state(row, "met")) if row["rules"] else "",  # apart, or 9/12 would be a date
        len(row["rules"]) or "",
        len(row["unreached"]) if row["starts"] else "",
        row["tests"]["passed"],
        row["tests"]["failed"],
        _to_put_right(row),
        " ".join(feedback),
    ]


def _as_text(cell: str) -> str:
    """Keep a spreadsheet from working a cell out as a formula."""
    cell = plain(cell)
    return "'" + cell if cell.lstrip()[:1] in ("=", "+", "-", "@") else cell


def _to_put_right(row: Row) -> str:
    parts = [
        explanation(rule) if is_general(rule) else show(rule["words"])
        for rule in with_state(row, "broken")
    ]
    untried = len(with_state(row, "untried"))
    return " ".join(parts + ([f"Not tried: {untried}."] if untried else []))

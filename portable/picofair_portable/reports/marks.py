"""A row's mark, with any change that the teacher made, and the rows of each student."""

from __future__ import annotations

from picofair_portable.reports.spreadsheet import figure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.submissions.types import Marked, Row

MISSING, NO_MARK = "missing", "no mark"


def of(row: Marked) -> float | None:
    changed = row["review"]["mark"] if "review" in row else None
    return row["mark"] if changed is None else changed


def comment(row: Marked) -> str:
    return row["review"]["comment"] if "review" in row else ""


def cell(row: Row, point: str = ".") -> str:
    mark = of(row)
    if mark is None:
        return MISSING if row["missing"] else NO_MARK
    return figure(mark, point)


def total(rows: list[Row]) -> float:
    return sum([of(row) or 0 for row in rows])


def by_student(rows: list[Row]) -> list[list[Row]]:
    """Return each student's rows, in the order in which the students first come."""
    students: list[list[Row]] = []
    found: dict[tuple[str, str], list[Row]] = {}
    for row in rows:
        key = row["student"], row["id"] or ("" if row["site"] else row["prefix"])
        if key not in found:
            found[key] = []
            students.append(found[key])
        found[key].append(row)
    return students


def is_course(rows: list[Row]) -> bool:
    """Say whether any student has rows for more than one exercise."""
    return any(len(exercises(own)) > 1 for own in by_student(rows))


def exercises(rows: list[Row]) -> list[str]:
    """Return the exercises, in the order in which they first come."""
    found = []
    for row in rows:
        if row["exercise"] and row["exercise"] not in found:
            found.append(row["exercise"])
    return found


def out_of(rows: list[Row]) -> dict[str, int]:
    """Return the marks that each exercise has."""
    most: dict[str, int] = {}
    for row in rows:
        if name := row["exercise"]:
            most[name] = max(most.get(name, 0), row["out_of"])
    return most

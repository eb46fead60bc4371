"""Check exercises against their rules: one student's rule by rule, or a whole class as a table."""

import argparse
import json
import sys
from pathlib import Path

from picofair_desktop.commands import flags
from picofair_desktop.marking import feedback, papers, runners, submissions
from picofair_portable.errors import PicofairError
from picofair_portable.reports import class_table, student_feedback
from picofair_portable.similarity import near_copies
from picofair_portable.submissions import rows
from picofair_portable.submissions.types import Row, Submission


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help="a file, folder, zip or start file")
    flags.add_exercise(parser)
    add("--json", action="store_true", help="print only the results, as JSON")
    add("--csv", type=Path, metavar="FILE", help="also write a mark book, with a row for each")
    add("--html", type=Path, metavar="FILE", help="also write a report on the class, for you")
    add("--feedback", type=Path, metavar="FILE.zip", help="also write a page to hand back to each")


def run(args: argparse.Namespace) -> int:
    asked = (
        (args.csv, papers.MARK_BOOK),
        (args.html, papers.REPORT),
        (args.feedback, papers.FEEDBACK),
    )
    wanted = [(path, paper) for path, paper in asked if path]
    if len({path.resolve() for path, _ in wanted}) < len(wanted):
        raise PicofairError("--csv, --html and --feedback each need a file of their own")
    for path, paper in wanted:
        paper.check(path)
    crowd = any(path.suffix != ".py" for path in args.paths) or len(args.paths) > 1
    with runners.Checker(args.exercise and [args.exercise], crowd) as checker:
        if args.exercise:  # a mistake in it is the teacher's, whatever was handed in
            checker.prepared(*checker.names)
        found = submissions.gather(args.paths, [path for path, _ in wanted], checker)
        results = _check(found, checker)
    for path, paper in wanted:
        paper.write(path, results)
    if args.json:
        for doubt in class_table.doubts(results):
            print(class_table.plain(f"picofair: {doubt}"), file=sys.stderr)
        print(json.dumps({"results": [_for_json(row) for row in results]}))
    else:
        lines = feedback.many(results) if results[1:] else feedback.one(results[0])
        print(*map(class_table.plain, lines), sep="\n")
    return 0 if all(row["passed"] for row in results) else 1


def _check(found: list[Submission], checker: runners.Checker) -> list[Row]:
    """Mark each, and show progress: on one line at a terminal, or else at each tenth."""
    results, total = [], len(found)
    at_terminal = sys.stderr.isatty()
    judged = checker.check_all([rows.work_of(submission) for submission in found])
    for done, (submission, result) in enumerate(zip(found, judged, strict=True), 1):
        results.append(rows.make_row(submission, result))
        progress = f"Checked {done} of {total}"
        if at_terminal:
            print(progress if done < total else " " * len(progress), end="\r", file=sys.stderr)
        elif total > 1 and done * 10 // total > (done - 1) * 10 // total:
            print(progress, file=sys.stderr)
    for row, like in zip(results, near_copies.find(results, checker.answers()), strict=True):
        row["like"] = like
    return results


def _for_json(row: Row) -> dict[str, object]:
    return {
        "student": row["student"],
        "id": row["id"],
        "file": row["file"],
        "exercise": row["exercise"],
        "passed": row["passed"],
        "problems": student_feedback.problems(row),
        "unreached": row["unreached"],
        "tests": row["tests"],
        "like": [
            {"student": like["student"], "file": like["file"], "share": like["share"]}
            for like in row["like"]
        ],
    }

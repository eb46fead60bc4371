"""Check exercises against their rules: one student's rule by rule, or a whole class as a table."""

import argparse
import json
import sys
from pathlib import Path

from picofair_desktop import exercises
from picofair_desktop.commands import flags
from picofair_desktop.marking import feedback, papers, runners, submissions
from picofair_portable.errors import PicofairError
from picofair_portable.reports import class_table, marks, student_feedback
from picofair_portable.similarity import near_copies
from picofair_portable.submissions import rows
from picofair_portable.submissions.types import Row, Submission


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help="a file, folder, zip or start file")
    add(
        "--exercise",
        action="append",
        default=[],
        type=exercises.typed,
        metavar="FOLDER",
        help="an exercise, or a folder of them; give it again for more",
    )
    add("--json", action="store_true", help="print only the results, as JSON")
    add("--csv", type=Path, metavar="FILE", help="also write a mark book, or add to one")
    add("--html", type=Path, metavar="FILE", help="also write a report on the class, for you")
    add("--feedback", type=Path, metavar="FILE.zip", help="also write a page to hand back to each")
    add("--grades", type=Path, metavar="FILE", help="fill in a copy of Moodle's or Canvas's sheet")
    add("--assignment", metavar="NAME", help="the column of Canvas's sheet to fill in")
    flags.add_language(parser)


def run(args: argparse.Namespace) -> int:
    with flags.language(args):
        return _run(args)


def _run(args: argparse.Namespace) -> int:
    asked = ((args.html, papers.REPORT), (args.feedback, papers.FEEDBACK))
    wanted = [(path, paper) for path, paper in asked if path]
    sheets_and_papers = [path for path in (args.csv, args.html, args.feedback, args.grades) if path]
    if len({path.resolve() for path in sheets_and_papers}) < len(sheets_and_papers):
        raise PicofairError("--csv, --html, --feedback and --grades each need a file of their own")
    if args.assignment and not args.grades:
        raise PicofairError("--assignment needs --grades, with the sheet that it is in")
    for path, paper in wanted:
        paper.check(path)
    if args.csv:
        papers.check_book(args.csv)
    if args.grades:
        papers.fill_grade_sheet(args.grades, [], args.assignment)
    crowd = any(path.suffix != ".py" for path in args.paths) or len(args.paths) > 1
    with runners.Checker(exercises.course(args.exercise), crowd) as checker:
        checker.prepare_course()  # a mistake in it is the teacher's, whatever was handed in
        results = _check(submissions.gather(args.paths, sheets_and_papers, checker), checker)
    # The book comes first, as the marks that the teacher changed there go in the rest.
    notes = papers.write_book(args.csv, results) if args.csv else []
    for path, paper in wanted:
        paper.write(path, results)
    if args.grades:
        notes += papers.write_grade_sheet(args.grades, results, args.assignment)
    if args.json:
        for note in class_table.doubts(results) + notes:
            print(class_table.plain(f"picofair: {note}"), file=sys.stderr)
        print(json.dumps({"results": [_for_json(row) for row in results]}))
    else:
        print(*map(class_table.plain, [*feedback.of_all(results), *notes]), sep="\n")
    return 0 if all(row["passed"] for row in results) else 1


def _check(found: list[Submission], checker: runners.Checker) -> list[Row]:
    """Mark each, and show progress: on one line at a terminal, or else at each tenth."""
    results, total = [], len(found)
    at_terminal = sys.stderr.isatty()
    judged = checker.check_all(
        [rows.work_of(submission) for submission in found],
        [submission["exercise"] for submission in found],
    )
    for done, (submission, result) in enumerate(zip(found, judged, strict=True), 1):
        results.append(row := rows.make_row(submission, result))
        if row["exercise"] and not row["out_of"]:  # it never reached the exercise's rules
            row["out_of"] = checker.out_of(row["exercise"])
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
        "mark": marks.of(row),
        "out_of": row["out_of"],
        "missing": row["missing"],
        "problems": student_feedback.problems(row),
        "unreached": row["unreached"],
        "tests": row["tests"],
        "like": [
            {"student": like["student"], "file": like["file"], "share": like["share"]}
            for like in row["like"]
        ],
    }

"""Check exercises against their rules: one file rule by rule, or a whole class as a table."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from picofair_desktop import outputs
from picofair_desktop.marking import feedback, materials, runners, submissions
from picofair_portable.checker import marks, report
from picofair_portable.errors import PicofairError

_JSON_KEYS = ("file", "exercise", "passed", "problems", "unreached")
_REPORT = outputs.Kind("a Picofair report", rb"(?s)<!doctype html>.*<title>Picofair report<")
_MARK_BOOK = outputs.Kind(
    "a Picofair mark book", rb'(\xef\xbb\xbf)?"Student","File","Exercise","Passed","Rules met"'
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help="a file, folder, zip or start file")
    add("--json", action="store_true", help="print only the results, as JSON")
    add("--csv", type=Path, metavar="FILE", help="also write a row for each file, for a mark book")
    add("--html", type=Path, metavar="FILE", help="also write a page of feedback for each file")
    add("--cpython", action="store_true", help="run on this Python rather than on MicroPython")


def run(args: argparse.Namespace) -> int:
    wanted = [(args.csv, _MARK_BOOK, marks.csv), (args.html, _REPORT, _report)]
    wanted = [it for it in wanted if it[0]]
    if len({path.resolve() for path, _, _ in wanted}) < len(wanted):
        raise PicofairError("--csv and --html each need a file of their own")
    for path, kind, _ in wanted:
        outputs.check(path, kind)
    found = submissions.gather(args.paths, _warn)
    results = _check(found, args.cpython)
    of_files = [result for it, result in zip(found, results, strict=True) if not it.is_absent]
    for path, kind, make in wanted:
        outputs.write(path, kind, make(results).encode(errors="replace"))
    if args.json:
        print(json.dumps({"results": [{key: it[key] for key in _JSON_KEYS} for it in of_files]}))
    else:
        lines = feedback.many(results) if results[1:] else feedback.one(results[0])
        print(*map(marks.plain, lines), sep="\n")
    return 0 if all(it["passed"] for it in of_files) else 1


def _check(found: list[submissions.Submission], cpython: bool) -> list[dict[str, Any]]:
    """Shows progress: on one line at a terminal, and elsewhere a line for each tenth."""
    results, total = [], len(found)
    at_terminal = sys.stderr.isatty()
    for done, result in enumerate(runners.check_all(found, cpython), 1):
        results.append(result)
        progress = f"Checked {done} of {total}"
        if at_terminal:
            print(progress if done < total else " " * len(progress), end="\r", file=sys.stderr)
        elif total > 1 and done * 10 // total > (done - 1) * 10 // total:
            print(progress, file=sys.stderr)
    return results


def _report(results: list[dict[str, Any]]) -> str:
    return materials.paper(report.TITLE, report.html(results))


def _warn(words: str) -> None:
    print(f"picofair: {marks.plain(words)}", file=sys.stderr)

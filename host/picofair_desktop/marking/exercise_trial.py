"""Tries a teacher's exercise as a class would: on its answer, its starter, and many mutants."""

import ast
import sys
import textwrap
from collections.abc import Iterator
from itertools import groupby

from picofair_desktop import exercises
from picofair_desktop.boards.tryout import try_games
from picofair_desktop.interpreters import own_parser
from picofair_desktop.marking.mutants import Mutant, mutants
from picofair_desktop.marking.runners import Checker
from picofair_portable.errors import PicofairError
from picofair_portable.exercises.exercise import ANSWER, GAME, RULES, why_not_handed_out
from picofair_portable.exercises.types import Exercise
from picofair_portable.exercises.work import work_sources
from picofair_portable.judging import script_differences, transcripts
from picofair_portable.judging.types import Result
from picofair_portable.messages import show
from picofair_portable.projects.project import Folder
from picofair_portable.reports import class_table, student_feedback
from picofair_portable.source import statements
from picofair_portable.stories.types import Work

_WIDTH, _MOST_LINES = 100, 3  # of one story


def lines(named: str) -> Iterator[str]:
    """Yield the lines to print. A PicofairError says why the exercise cannot be set."""
    return map(class_table.plain, _lines(named))


def _lines(named: str) -> Iterator[str]:
    record, answer = exercises.read(named)
    name = record["name"]
    with Checker([named]) as checker:
        expected = checker.prepared(name)["expected"]
        passed = checker.check(_work(answer))
        if not _has_passed(passed):
            raise PicofairError(f"{name}: the answer does not pass: {_first_problem(passed)}")
        rules = passed["rules"][-len(expected) :]
        yield f"{record['title']}: students write {', '.join(record['names']) or 'a script'}."
        yield ""
        yield "The answer passes. Students' work must do the same as it does here:"
        for rule, outcome in zip(rules, expected, strict=True):
            yield f"  {show(rule['words'])}"
            yield from _story(
                transcripts.transcript(outcome.get("calls", []))
                + script_differences.transcript(outcome.get("checkpoints", []))
            )
        yield ""
        started = checker.check(_work({"starter.py": record["starter"]}))
        if _has_passed(started):
            raise PicofairError(f"{name}: the starter passes, so a student need write nothing")
        yield f"The starter fails, as it should: {_first_problem(started)}"
        if GAME in record["files"]:
            try_games([exercises.folder_of(named) / ANSWER], exercise=named)
            yield "The game plays the answer, for three seconds of taps."
        yield ""
        yield from _mutants(checker, record, answer)
        cautions = checker.cautions(name)
    if why := why_not_handed_out(record):
        cautions.append(why)
    if cautions:
        yield from ("", "Look again at these:", *(f"  {caution}" for caution in cautions))


def _work(files: dict[str, str]) -> Work:
    return {"files": files, "starts": []}


def _has_passed(result: Result) -> bool:
    if result["passed"] is None:
        raise PicofairError(show(result["notes"][0]))
    return bool(result["passed"])


def _first_problem(result: Result) -> str:
    return student_feedback.problems(result)[0]["message"]


def _story(steps: list[str]) -> list[str]:
    runs = [(text, len(list(same))) for text, same in groupby(steps)]
    words = ", ".join(text + f" {count} times" * (count > 1) for text, count in runs)
    margin = " " * 6
    return textwrap.wrap(
        words, _WIDTH, initial_indent=margin, subsequent_indent=margin, max_lines=_MOST_LINES
    )


def _mutants(checker: Checker, record: Exercise, answer: dict[str, str]) -> Iterator[str]:
    """Yield which mutants pass. Lines that only try the answer out are not changed."""
    parts = work_sources(Folder(answer, own_parser.parse), ANSWER, record)
    # Were it to fail just for being written out again, every mutant would seem to be caught.
    rewritten = checker.check(
        _work({part.name: ast.unparse(ast.parse(part.text)) for part in parts})
    )
    if not _has_passed(rewritten):
        yield "No mistakes were tried, as the answer fails once its layout and comments are gone:"
        yield f"  {_first_problem(rewritten)}"
        return
    tried = {
        (statement.source.name, line)
        for statement in statements.used_statements(
            parts, record["names"] and record["names"] + list(record["constants"])
        )
        for line in range(statement.first, statement.last + 1)
    }
    changes = [(part.name, mutant) for part in parts for mutant in mutants(part.text)]
    changes = [(file, mutant) for file, mutant in changes if (file, mutant.lines[0]) in tried]
    results = checker.check_all([_work(answer | {file: mutant.text}) for file, mutant in changes])
    missed: list[tuple[str, Mutant]] = []
    for done, (change, result) in enumerate(zip(changes, results, strict=True), 1):
        missed += [change] * bool(result and result["passed"])
        if sys.stderr.isatty():
            progress = f"Tried {done} of {len(changes)} mistakes"
            print(progress if done < len(changes) else " " * 30, end="\r", file=sys.stderr)
    caught = len(changes) - len(missed)
    yield f"The rules catch {caught} of {len(changes)} small mistakes in the answer."
    if missed:
        yield f"These pass. For each that is really wrong, add a story to {RULES}:"
    for file, mutant in sorted(missed, key=lambda change: (change[0], change[1].lines[0])):
        how = "is left out" if mutant.new == "pass" else f"becomes `{mutant.new}`"
        yield f"  {file}, line {mutant.lines[0]}: `{mutant.old}` {how}"

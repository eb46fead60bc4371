"""Checks one student's work: their `files` by name, and the `starts` that came with them.

`marking.py` says in which order these steps are taken.

A result has the `main` file, its `exercise`, whether it `passed`, its `problems`, each of the
`rules`, the `unreached` lines, the count of `starts`, its own `tests`, `notes` and `remarks`; and
for `likeness.find`, the `pieces` of its outline, the files that are `outlined`, and a first `like`.
"""

from __future__ import annotations

from picofair_portable.exercises import exercise as exercises
from picofair_portable.exercises.exercise import defines
from picofair_portable.exercises.work import sources_defining, work_sources
from picofair_portable.hints.spelling import nearest
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.judging import style
from picofair_portable.judging.verdicts import COMMON, Judge, TeachersError, sentence, verdict
from picofair_portable.projects.project import Folder, gather, is_test
from picofair_portable.similarity import fingerprints, near_copies
from picofair_portable.source import statements
from picofair_portable.source.faults import GameError
from picofair_portable.stories import stories

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.exercises.types import Exercise
    from picofair_portable.judging.types import Attempt, Lines
    from picofair_portable.stories.stories import Work

    Result = dict[str, Any]

_MOST_TRIES = 4  # files of one student's that each hold an exercise


def read(name: str, texts: dict[str, str]) -> dict[str, Any]:
    """The `exercise` in a folder's texts, and its `answer`; or else the `refusal` of them."""
    try:
        exercise, answer = exercises.read(name, texts, parse)
    except GameError as fault:
        return {"refusal": str(fault)}
    return {"exercise": exercise, "answer": answer}


def plan(work: Work, names: dict[str, list[str]]) -> list[Attempt]:
    """Return each file that holds an exercise."""
    folder = Folder(work["files"], parse)
    paths = sorted(work["files"], key=lambda it: (is_test(it), it))
    jobs = [
        (path, name)
        for path in paths
        for name in sorted(names)
        if _holds(folder, path, names[name][-1])
    ]
    if not jobs and len(names) == 1:  # some of it may be there
        name = min(names)
        jobs = [
            (path, name) for path in paths if any(_holds(folder, path, it) for it in names[name])
        ][:1]
    jobs = [it for it in jobs if not is_test(it[0])] or jobs
    return [
        {
            "file": path,
            "exercise": name,
            "has_tests": any(is_test(it) and it != path for it in paths),
            "later": _later_statements(folder, path, names[name]),
        }
        for path, name in jobs[:_MOST_TRIES]
    ]


def _later_statements(folder: Folder, main: str, names: list[str]) -> list[Lines]:
    try:
        sources = sources_defining(folder, main, names)
    except GameError:  # which playing it will tell of
        return []
    used = statements.used_statements(sources, names)
    used_names = {name for statement in used for name in statement.names()}
    found: list[Lines] = []
    for source in reversed(sources):  # the main file ends last
        first = min(
            [one.first for one in used if one.source is source and one.is_definition()] or [0]
        )
        for statement in statements.split(source) if first else ():
            node = statement.nodes[0]
            is_idle = (
                statement.is_definition() or node.kind in statements.IMPORTS or node.is_comment()
            )
            is_for_main = node.kind == "If" and "__name__" in source.lines[node.line - 1]
            if statement.first > first and not (is_idle or is_for_main):
                found.append(
                    {
                        "file": source.name,
                        "first": statement.first,
                        "last": statement.last,
                        "sets_a_name": bool(statement.names() & used_names),
                    }
                )
    return found


def blame(result: Result, spoiler: Lines) -> Result:
    """Point the first broken rule at the later statement that spoilt the work."""
    broken = next(rule for rule in result["rules"] if rule["state"] == "broken")
    broken["story"] += (
        f" Line {spoiler['first']} runs after your work is defined, and changes it: "
        "more rules are met if the file stops before that line."
    )
    broken.update(
        file=spoiler["file"], line=spoiler["first"], lesson="a later line changes the work"
    )
    return dict(result, problems=_problems(result["rules"]))


def no_verdict(attempt: Attempt, why: str) -> Result:
    """Return a result that neither passes nor fails."""
    return dict(_shaped(attempt["file"], attempt["exercise"], []), passed=None, notes=[why])


def _holds(folder: Folder, path: str, name: str) -> bool:
    try:
        return name in folder.data(path).decode() and defines(folder.source(path), name)
    except GameError:  # it is too big
        return f"class {name}" in folder.data(path).decode()


def judge(exercise: Exercise, work: Work, main: str, report: Any, tests: Any) -> Result:
    """Return the result that these reports earn, or else the `refusal` of the teacher's files."""
    try:
        return _result(exercise, work, main, report, tests)
    except TeachersError as error:
        return {"refusal": f"{exercise['name']}: {error}"}


def _result(exercise: Exercise, work: Work, main: str, report: Any, tests: Any) -> Result:
    folder = Folder(work["files"], parse)
    if isinstance(report, dict) and "halted" in report:
        words = "It brought Python down, as a huge value can"
        report = {"stopped": {"rule": "runs", "words": words, "file": main}}
    try:
        code = work_sources(folder, main, exercise)
    except GameError:  # which the report tells of
        code = []
    judge = Judge(exercise, code)
    try:
        found = _shaped(main, exercise["name"], judge.verdicts(report))
        _remark(found, work, exercise, report, tests)
    except (LookupError, TypeError, ValueError, AttributeError, AssertionError):
        stopped = {"rule": "runs", "words": "It tampered with the checker", "file": main}
        found = _shaped(main, exercise["name"], judge.verdicts({"stopped": stopped}))
    found["outlined"] = [it.name for it in code]
    found["pieces"] = fingerprints.pieces(code, exercise["names"], exercise["supplied"])
    found["like"] = near_copies.by_digest(found["pieces"], exercise["digest"])
    found["remarks"] += style.remarks([folder.source(it.name) for it in code], exercise["starter"])
    for it in found["rules"] + found["problems"] + found["remarks"]:
        if (
            not 0
            < (it["line"] or 0)
            <= work["files"].get(it["file"], "").count("\n") + (it["file"] in work["files"])
        ):
            it["file"], it["line"] = it["file"] if it["file"] in work["files"] else None, None
    return found


def _remark(
    found: Result, work: Work, exercise: Exercise, report: dict[str, Any], tests: Any
) -> None:
    def add(kind: str, file: str, line: int | None, words: str) -> None:
        found["remarks"].append(
            {
                "kind": kind,
                "file": str(file),
                "line": line and int(line),
                "words": sentence(str(words)),
            }
        )

    for note in report.get("notes", ()):
        add("skipped", *note)
    if report.get("unreached") is not None:
        found["starts"] = len(work["starts"])
        found["unreached"] = [
            int(line) for file, line in report["unreached"] if file == found["main"]
        ]
        for file, line in report["unreached"]:
            add("unreached", file, line, "No start runs this line")
    elif exercise["start"] and not work.get("starts"):
        found["notes"].append("No start files came with it.")
    if tests and "halted" in tests:
        found["notes"].append("Your own tests had to be stopped, so they were not counted.")
    elif tests:
        found["tests"] = {"passed": int(tests["passed"]), "failed": len(tests["failures"])}
        for failure in tests["failures"]:
            add("test", *failure)
        for file in tests.get("empty", ()):
            add("test", file, None, f"{file} has no test: a function whose name begins with test_")
        for file, line in tests["untested"]:
            add("untested", file, line, "Your tests never reach this line")


def no_exercise(work: Work, asked: dict[str, list[str]]) -> Result:
    """Return the result for work whose class has another name, or is hidden by a syntax error."""
    names = sorted([each[-1] for each in asked.values()])
    folder, words = Folder(work["files"], parse), f"A submission needs {' or '.join(names)}."
    paths = sorted(work["files"], key=lambda it: (is_test(it), -len(work["files"][it]), it))
    if not paths:
        return _shaped(None, None, [verdict("exercise", words, "broken", {"words": "It is empty"})])
    try:
        stories.sandbox_for(gather(folder, paths[0])).check()
    except GameError as slip:
        return _shaped(
            paths[0],
            None,
            [
                verdict(
                    COMMON[0][0],
                    COMMON[0][1],
                    "broken",
                    dict(stories.told(slip), file=slip.file or paths[0]),
                )
            ],
        )
    tree = folder.source(paths[0]).tree
    written = tree.walk("ClassDef") + [it for it in tree.all("body") if it.kind == "FunctionDef"]
    near = [(it, nearest(it.text, names)) for it in written if nearest(it.text, names)]
    fault: dict[str, Any] = {"file": paths[0], "lesson": "the class's name"}
    if near:
        fault.update(
            line=near[0][0].line,
            words=f"It is called {near[0][0].text}; did you mean {near[0][1]}?",
        )
    elif written and written[0].kind == "ClassDef":
        fault.update(
            line=written[0].line,
            words=f"Its class is called {written[0].text}, and should be {' or '.join(names)}",
        )
        fault["words"] += "; for a teacher's own exercise, give its folder too" * (len(names) > 1)
    elif is_test(paths[0]):
        fault.update(words="Only tests were handed in, without the work that they test", lesson="")
    else:
        fault["words"] = (
            f"There is no {' or '.join(names)} in it"
            if tree.all("body")
            else "There is no code in it"
        )
    return _shaped(paths[0], None, [verdict("exercise", words, "broken", fault)])


def _problems(rules: list[dict[str, Any]]) -> list[dict[str, Any]]:
    stand_alone = [it[0] for it in COMMON] + ["exercise"]  # their words would only say "don't"
    return [
        {
            "rule": it["rule"],
            "message": it["story"] + ("" if it["rule"] in stand_alone else f" {it['words']}"),
            "file": it["file"],
            "line": it["line"],
        }
        for it in rules
        if it["state"] == "broken"
    ]


def _shaped(main: str | None, exercise: str | None, rules: list[dict[str, Any]]) -> Result:
    return {
        "main": main,
        "exercise": exercise,
        "passed": all(it["state"] == "met" for it in rules),
        "problems": _problems(rules),
        "rules": rules,
        "unreached": [],
        "starts": 0,
        "tests": {"passed": 0, "failed": 0},
        "notes": [],
        "remarks": [],
    }

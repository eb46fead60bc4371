"""Checks one student's work: their `files` by name, and the `starts` that came with them.

The command and the page each take these steps, every one in an interpreter that has run nothing:

1. `learn`, once for each exercise, finds what its stories give with the teacher's answer;
2. `plan` says which files hold which exercises;
3. for each of those, `stories.play` and perhaps `own_tests.run` run the student's code;
4. `result` holds their reports to what was learnt.

A result has the `main` file, its `exercise`, whether it `passed`, its `problems`, each of the
`rules`, the `unreached` lines, the count of `starts`, its own `tests`, `notes` and `remarks`; and
for `likeness.find`, the `pieces` of its outline, the files that are `outlined`, and a first `like`.
"""

from __future__ import annotations

from picofair_portable.checker import likeness, outline, own_tests, stories, style
from picofair_portable.checker.learning import learn as learn
from picofair_portable.checker.verdicts import COMMON, Judge, TeachersError, sentence, verdict
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.student import exercise as exercises
from picofair_portable.student.advice import nearest
from picofair_portable.student.exercise import defines
from picofair_portable.student.project import Folder, gather
from picofair_portable.student.source import GameError
from picofair_portable.student.work import parts_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.checker.stories import Work
    from picofair_portable.student.exercise import Exercise

    Result = dict[str, Any]

_MOST_TRIES = 4  # files of one student's that each hold an exercise


def read(name: str, texts: dict[str, str]) -> dict[str, Any]:
    """The `exercise` in a folder's texts, and its `answer`; or else the `refusal` of them."""
    try:
        exercise, answer = exercises.read(name, texts, parse)
    except GameError as fault:
        return {"refusal": str(fault)}
    return {"exercise": exercise, "answer": answer}


def plan(work: Work, names: dict[str, list[str]]) -> list[dict[str, Any]]:
    """Each `file` that holds an `exercise`, and whether there are `tests` to run on it."""
    folder = Folder(work["files"], parse)
    paths = sorted(work["files"], key=lambda it: (own_tests.is_a_test(it), it))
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
    jobs = [it for it in jobs if not own_tests.is_a_test(it[0])] or jobs
    return [
        {
            "file": path,
            "exercise": name,
            "tests": any(own_tests.is_a_test(it) and it != path for it in paths),
        }
        for path, name in jobs[:_MOST_TRIES]
    ]


def result(
    work: Work, learnt: dict[str, Exercise], jobs: list[dict[str, Any]], names: dict[str, list[str]]
) -> Result:
    """Each job now has its `report`, and its `tests`' report or None. One that could not be made
    is {"halted": whether it ran out of time}. The result may be only a `refusal`.
    """
    if not jobs:
        return _no_exercise(work, sorted([it[-1] for it in names.values()]))
    try:
        results = [_result(work, learnt[it["exercise"]], it) for it in jobs]
    except TeachersError as error:
        return {"refusal": f"{jobs[0]['exercise']}: {error}"}
    results.sort(
        key=lambda it: (-sum([rule["state"] == "met" for rule in it["rules"]]), it["main"])
    )
    best = [
        it
        for at, it in enumerate(results)
        if it["exercise"] not in [one["exercise"] for one in results[:at]]
    ]
    chosen = min(best, key=lambda it: (it["passed"], it["exercise"]))
    for other in results:
        if other is not chosen:
            how = "passes" if other["passed"] else "does not pass"
            where = "The file" if other["main"] == chosen["main"] else other["main"]
            words = f"{where} also holds {other['exercise']}, which {how}."
            if other["exercise"] == chosen["exercise"]:
                words = f"{chosen['main']} was marked, and not {where}, which {how}."
            chosen["notes"].append(words)
    return chosen


def _holds(folder: Folder, path: str, name: str) -> bool:
    try:
        return name in folder.data(path).decode() and defines(folder.source(path), name)
    except GameError:  # it is too big
        return f"class {name}" in folder.data(path).decode()


def _result(work: Work, exercise: Exercise, job: dict[str, Any]) -> Result:
    main, report, folder = job["file"], job["report"], Folder(work["files"], parse)
    if isinstance(report, dict) and "halted" in report:
        words = (
            "It ran for too long, and was stopped"
            if report["halted"]
            else "It brought Python down, as a huge value can"
        )
        report = {"stopped": {"rule": "runs", "words": words, "file": main}}
    try:
        code = parts_of(folder, main, exercise)
    except GameError:  # which the report tells of
        code = []
    judge = Judge(exercise, code)
    try:
        found = _shaped(main, exercise["name"], judge.verdicts(report))
        _remark(found, work, exercise, report, job["tests"])
    except (LookupError, TypeError, ValueError, AttributeError, AssertionError):
        stopped = {"rule": "runs", "words": "It tampered with the checker", "file": main}
        found = _shaped(main, exercise["name"], judge.verdicts({"stopped": stopped}))
    found["outlined"] = [it.name for it in code]
    found["pieces"] = outline.pieces(code, exercise["supplied"])
    found["like"] = likeness.by_digest(found["pieces"], exercise["digest"])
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
        add("driver", *note)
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
        tests = {
            "passed": 0,
            "failures": [[found["main"], None, "Your tests had to be stopped"]],
            "untested": [],
        }
    if tests:
        found["tests"] = {"passed": int(tests["passed"]), "failed": len(tests["failures"])}
        for failure in tests["failures"]:
            add("test", *failure)
        for file in tests.get("empty", ()):
            add("test", file, None, f"{file} has no test: a function whose name begins with test_")
        for file, line in tests["untested"]:
            add("untested", file, line, "Your tests never reach this line")


def _no_exercise(work: Work, names: list[str]) -> Result:
    """Its class has another name, or a slip hides it."""
    folder, words = Folder(work["files"], parse), f"A submission needs {' or '.join(names)}."
    paths = sorted(
        work["files"], key=lambda it: (own_tests.is_a_test(it), -len(work["files"][it]), it)
    )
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
    elif own_tests.is_a_test(paths[0]):
        fault.update(words="Only tests were handed in, without the work that they test", lesson="")
    else:
        fault["words"] = (
            f"There is no {' or '.join(names)} in it"
            if tree.all("body")
            else "There is no code in it"
        )
    return _shaped(paths[0], None, [verdict("exercise", words, "broken", fault)])


def _shaped(main: str | None, exercise: str | None, rules: list[dict[str, Any]]) -> Result:
    stand_alone = [it[0] for it in COMMON] + ["exercise"]  # their words would only say "don't"
    problems = [
        {
            "rule": it["rule"],
            "message": it["story"] + ("" if it["rule"] in stand_alone else f" {it['words']}"),
            "file": it["file"],
            "line": it["line"],
        }
        for it in rules
        if it["state"] == "broken"
    ]
    return {
        "main": main,
        "exercise": exercise,
        "passed": all(it["state"] == "met" for it in rules),
        "problems": problems,
        "rules": rules,
        "unreached": [],
        "starts": 0,
        "tests": {"passed": 0, "failed": 0},
        "notes": [],
        "remarks": [],
    }

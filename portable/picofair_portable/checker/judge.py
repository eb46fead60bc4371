"""Checks one submission. Portable: the command and the page both call `check`.

A result has the `file`, its `exercise`, whether it `passed`, its `problems`, and the `unreached`
lines. For feedback it also has every one of the `rules`, the count of `starts`, any `notes`, and
the student's `code` at each line that is mentioned. A helper or a file of tests is not `marked`.
"""

from __future__ import annotations

from picofair.games.exercises import EXERCISES, own_class
from picofair_portable.checker import coverage
from picofair_portable.checker.trial import PYTHON, RUNS, Over, Trial, verdict
from picofair_portable.student.advice import nearest
from picofair_portable.student.script import Script

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from picofair_portable.interpreter.python import Python

    Result = dict[str, Any]
    Starts = Sequence[Sequence[float]]

# Each has RULES and `check(trial, starts)`. One that has a `player` takes start files.
_RULES = "picofair_portable.games.{}.rules"
MODULES = [__name__] + [_RULES.format(it) for it, _ in EXERCISES]  # what an interpreter needs
_NONE = "A submission needs a class LunarLander, DogTrack or Cat."


def check(file: str, text: str, starts: Starts = (), python: Python | None = None) -> Result:
    """`starts` are those handed in with a chase. Give each call an interpreter of its own."""
    if python is None:
        from picofair_portable.interpreter.on_micropython import MicroPython

        python = MicroPython()
    script = Script("submission.py", text)
    found = _exercises(script)
    results = [_check(file, script, exercise, starts, python) for exercise in found]
    if not results:
        slip = _slip(script)
        rule = verdict("exercise", _NONE, "broken", slip or _what_else(script))
        return dict(_result(file, None, [rule]), marked=bool(slip))
    result = ([it for it in results if not it["passed"]] + results)[0]
    for other in results:
        if other is not result:
            how = "passes" if other["passed"] else "does not pass either"
            result["notes"].append(f"The file also holds {other['exercise']}, which {how}.")
    return result


def unreadable(file: str, cause: str) -> Result:
    """The result of a file whose text cannot be had."""
    return _result(file, None, [verdict(PYTHON[0], PYTHON[2], "broken", cause + ".")])


def absent(folder: str) -> Result:
    """The result of a student whose folder has no Python file."""
    rule = verdict("exercise", _NONE, "broken", "No Python file was handed in.")
    return _result(folder + "/", None, [rule])


def halted(file: str, text: str, late: bool) -> Result:
    """The result of a file that brought its interpreter down, or, if `late`, had to be stopped."""
    story = "It ran for too long, and was stopped."
    if not late:
        story = "It brought Python down, as endless recursion or a huge value can."
    exercise = (_exercises(Script(file, text)) + [None])[0]
    return _result(file, exercise, [verdict(RUNS[0], RUNS[2], "broken", story)])


def _check(file: str, script: Script, exercise: str, starts: Starts, python: Python) -> Result:
    rules: Any = __import__(_RULES.format(exercise), None, None, ["RULES"])
    trial = Trial(python, script, rules.RULES)
    starts = starts if hasattr(rules, "player") else ()
    unreached = None
    try:
        trial.load()
        _set_aside_subclasses(trial, dict(EXERCISES)[exercise][0])
        rules.check(trial, starts)
        unreached = _unreached(trial, rules, starts) if starts else None
    except Over:
        pass
    result = _result(file, exercise, trial.verdicts())
    if unreached is not None:
        result.update(unreached=unreached, starts=len(starts))
    lines = result["unreached"] + [it["line"] for it in result["problems"] if it["line"]]
    result["code"] = {str(line): script.lines[line - 1].strip()[:100] for line in lines}
    return result


def _set_aside_subclasses(trial: Trial, name: str) -> None:
    """A lander for Mars, built on the one that was asked for, is not what is being marked."""
    names, kind = trial.names, trial.names.get(name)
    if isinstance(kind, type):
        for key, it in list(names.items()):
            if isinstance(it, type) and it is not kind and issubclass(it, kind):
                del names[key]
    if not own_class(names, name):
        trial.stop("methods", f"By the end of the file, {name} is no longer your class.")


def _unreached(trial: Trial, rules: Any, starts: Starts) -> list[int] | None:
    script, lines = coverage.marked(trial.script, rules.is_supplied)
    reached: set[int] = set()
    names = trial.sandbox.names("submission")
    names[coverage.REACH] = reached.add
    players: list[Any] = []
    trial.error_in(trial.sandbox.run, script, names)
    loading = set(reached)
    if trial.error_in(lambda: players.append(rules.player(names))):
        return None
    reached.intersection_update(loading)  # making a player tries the class out
    for start in starts:
        trial.error_in(players[0], start)  # an error has been told of already
    return [line for line in lines if line not in reached]


def _classes(script: Script) -> list[str]:
    return [it.words[1] for it in script.statements if it.keyword == "class" and it.words[1:]]


def _exercises(script: Script) -> list[Any]:
    """By the text, so that a file which will not compile is still marked as its exercise."""
    classes = _classes(script)
    return [exercise for exercise, names in EXERCISES if names[0] in classes]


def _slip(script: Script) -> str | None:
    """For a file that seems meant as a submission, though it holds no exercise."""
    if not script.statements:
        return "There is no code in this file."
    for name in _classes(script):
        if meant := nearest(name, [names[0] for _, names in EXERCISES]):
            return f"Its class is called {name}; did you mean {meant}?"
    return None


def _what_else(script: Script) -> str:
    for it in script.statements:
        if it.keyword == "def" and it.words[1:] and it.words[1].startswith("test"):
            return "This looks like a file of tests, which is not marked."
    return "No exercise's class is written here. A helper or a driver is not marked."


def _result(file: str, exercise: str | None, rules: list[dict[str, Any]]) -> Result:
    problems = [
        {"rule": it["rule"], "message": f"{it['story']} {it['words']}", "line": it["line"]}
        for it in rules
        if it["state"] == "broken"
    ]
    return {
        "file": file,
        "exercise": exercise,
        "passed": all(it["state"] == "met" for it in rules),
        "problems": problems,
        "unreached": [],
        "marked": True,
        "rules": rules,
        "starts": 0,
        "notes": [],
        "code": {},
    }

"""Makes verdicts and results. Each field gets its default here."""

from __future__ import annotations

from picofair_portable.messages import message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.judging.types import Result, State, Verdict
    from picofair_portable.source.types import Fault
    from picofair_portable.types import Message

# Every exercise has these, before the teacher's own.
COMMON_RULES = {
    "python": message(
        "The file is Python that a Pico can read, and imports nothing from Picofair."
    ),
    "methods": message("Everything that the exercise asks for is written."),
    "runs": message("The code runs to its end, with no error."),
}
PYTHON_OF_A_SCRIPT = message("The file is Python that a Pico can read.")


def new_result(
    rules: list[Verdict], main: str | None = None, exercise: str | None = None
) -> Result:
    """Return a result that has these verdicts, and nothing else to say."""
    return {
        "main": main,
        "exercise": exercise,
        "passed": all(rule["state"] == "met" for rule in rules),
        "mark": sum([rule["marks"] for rule in rules if rule["state"] == "met"]),
        "out_of": sum([rule["marks"] for rule in rules]),
        "rules": rules,
        "starts": 0,
        "unreached": [],
        "tests": {"passed": 0, "failed": 0},
        "notes": [],
        "remarks": [],
        "pieces": [],
        "outlined": [],
        "like": [],
    }


def verdict(rule: str, words: Message, state: State, fault: Fault | None = None) -> Verdict:
    """Return a rule's verdict. Only a broken rule has a fault."""
    return {
        "rule": rule,
        "words": words,
        "state": state,
        "explanation": fault["message"] if fault else None,
        "code": fault["code"] if fault else "",
        "file": fault["file"] if fault else None,
        "line": fault["line"] if fault else None,
        "marks": 0,
        "outputs": [],
    }


def fault_at(
    cause: Message, file: str | None = None, line: int | None = None, code: str = ""
) -> Fault:
    return {"code": code, "message": cause, "file": file, "line": line}


def is_general(rule: Verdict) -> bool:
    """Say whether a rule is one of ours, whose words say that work is wrong but not how."""
    return rule["rule"] in COMMON_RULES or rule["rule"] == "exercise"


def with_state(result: Result, state: State) -> list[Verdict]:
    return [rule for rule in result["rules"] if rule["state"] == state]

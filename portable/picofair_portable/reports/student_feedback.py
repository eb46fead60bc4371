"""One student's feedback in words, for the terminal, the page and paper to lay out."""

from __future__ import annotations

from picofair_portable import panel_text
from picofair_portable.judging.results import is_general, with_state
from picofair_portable.messages import message, plural, sentences, show
from picofair_portable.reports import marks
from picofair_portable.reports.spreadsheet import figure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.judging.types import Output, Result, Verdict
    from picofair_portable.reports.types import Feedback, Point, Problem, Shown
    from picofair_portable.stories.types import Place
    from picofair_portable.submissions.types import Marked
    from picofair_portable.types import Message

_LABELS = {
    "met": message("OK"),
    "broken": message("NOT OK"),
    "style": message("style"),
    "test": message("test"),
    "untested": message("no test"),
    "unreached": message("not run"),
    "skipped": message("skipped"),
}
_SIDES = (message("It should show"), message("Yours shows"))
_MOST_QUOTED, _MOST_SAID = 100, 700  # letters


def feedback(result: Marked) -> Feedback:
    """Return all that a student is told. Only the result's own `files` are quoted."""
    lines = {name: text.split("\n") for name, text in result["files"].items()}
    rules = []
    for rule in result["rules"]:
        if rule["state"] != "untried" and not result.get("missing"):
            rules.append(_point(rule["state"], show(rule["words"]), rule, lines))
            rules[-1]["rule"], rules[-1]["explanation"] = rule["rule"], explanation(rule)
            rules[-1]["outputs"] = list(map(_shown, _SIDES, rule["outputs"]))
    remarks = [
        _point(remark["kind"], _sentence(remark["message"]), remark, lines)
        for remark in result["remarks"]
    ]
    unreached = [point for point in remarks if point["kind"] == "unreached" and point["quote"]]
    reach = _reach(result["starts"], bool(unreached))
    return {
        "verdict": show(sentences(_verdict(result), _mark(result))),
        "rules": rules,
        "remarks": [point for point in remarks if point not in unreached],
        "reach": show(reach) if result["starts"] else None,
        "unreached": unreached,
        "notes": [show(note) for note in _comment(result) + _test_counts(result) + result["notes"]],
    }


def explanation(rule: Verdict) -> str:
    """Return why a rule is broken, or "" if it is not."""
    return _sentence(rule["explanation"]) if rule["explanation"] else ""


def problems(result: Result) -> list[Problem]:
    """Return each broken rule as one piece of text, with its place."""
    return [
        {
            "rule": rule["rule"],
            "message": explanation(rule) if is_general(rule) else _with_its_rule(rule),
            "file": rule["file"],
            "line": rule["line"],
        }
        for rule in with_state(result, "broken")
    ]


def _with_its_rule(rule: Verdict) -> str:
    return show(
        message("{fault} This rule is not OK: {rule}", fault=explanation(rule), rule=rule["words"])
    )


def _shown(heading: Message, output: Output) -> Shown:
    lines = [output["transcript"]] if output["transcript"] else []
    lines += [show(message("(scrolls {words})", words=text)) for text in output["scrolled"]]
    text = "\n".join(lines) if lines or output["panel"] else show(message("(nothing)"))
    panel = output["panel"]
    words = " ".join(panel_text.sentences(panel)) if panel else ""
    return {"heading": show(heading), "text": text, "panel": panel, "panel_words": words}


def _sentence(words: Message) -> str:
    """Return a message cut short and with a full stop, as it may end in a student's own text."""
    text = show(words)[:_MOST_SAID]
    return text if text.endswith((".", "?", "!")) else text + "."


def _point(kind: str, words: str, place: Place, lines: dict[str, list[str]]) -> Point:
    file, line, quote = place["file"], place["line"], None
    if file and line and 0 < line <= len(lines.get(file, ())):
        code = lines[file][line - 1].strip()[:_MOST_QUOTED]
        if len(lines) > 1:
            quote = show(message("{file}, line {line}: {code}", file=file, line=line, code=code))
        else:
            quote = show(message("line {line}: {code}", line=line, code=code))
    return {
        "kind": kind,
        "rule": None,
        "label": show(_LABELS[kind]),
        "words": words,
        "explanation": "",
        "file": file,
        "line": line if quote else None,
        "quote": quote,
        "outputs": [],
    }


def _mark(result: Marked) -> Message | None:
    mark = marks.of(result)
    if mark is None or not result["out_of"]:
        return None
    return message("Mark: {mark} of {most}.", mark=figure(mark), most=result["out_of"])


def _comment(result: Marked) -> list[Message]:
    words = marks.comment(result)
    return [message("Your teacher says: {comment}", comment=words)] if words else []


def _verdict(result: Marked) -> Message:
    if result.get("missing"):
        if marks.of(result) is not None:  # from an earlier week, or from the teacher
            return message("This work was not handed in this time.")
        return message("This work is missing.")
    if result["passed"] is None:
        return message("No result.")
    if result["passed"]:
        return message("Passed: every rule is OK.")
    untried = len([rule for rule in with_state(result, "untried") if not is_general(rule)])
    waiting = plural(
        "{count} more rule will be checked after you fix this.",
        "{count} more rules will be checked after you fix this.",
        untried,
    )
    return sentences(message("Not passed yet."), waiting if untried else None)


def _reach(starts: int, has_gaps: bool) -> Message:
    if has_gaps:
        return plural(
            "The start never ran these lines:", "The {count} starts never ran these lines:", starts
        )
    return plural("The start ran every line.", "The {count} starts ran every line.", starts)


def _test_counts(result: Result) -> list[Message]:
    passed, failed = result["tests"]["passed"], result["tests"]["failed"]
    counts = message(
        "Your own tests: {passed} passed, {failed} failed.", passed=passed, failed=failed
    )
    return [counts] if passed or failed else []

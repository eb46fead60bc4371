"""A class's results as a table, as its commonest mistakes, and as CSV."""

from __future__ import annotations

import hashlib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.submissions.rows import Result

CSV_HEADINGS = ["Student", "ID", "File", "Exercise", "Passed", "Rules met", "Rules"]
CSV_HEADINGS += ["Unreached lines", "Tests passed", "Tests failed", "Rules broken", "Feedback"]
CSV_HEADINGS += ["Seal"]
ALIKE = "Much alike"
CAUTION = (
    "A reason to look, not proof: short right answers can be alike by chance. Names, comments and "
    "the starter's code are not counted. No mark is changed, and no student is told."
)
# These say that the code is broken, but not how. Only their stories do that.
_GENERAL = ("exercise", "python", "methods", "runs")


def table(results: list[Result]) -> list[list[str]]:
    """The headings, and a row for each student. A column with nothing in it is left out."""
    rows = [["Student", "Exercise", "Result", "Rules met", "Unreached", "Tests", "Style"]]
    rows[0].append("To put right")
    for it in results:
        tests = it["tests"]["passed"] + it["tests"]["failed"]
        tips = sum(remark["kind"] == "style" for remark in it["remarks"])
        rows.append(
            [
                who(it),
                it["exercise"] or "-",
                {True: "pass", False: "fail", None: "no verdict"}[it["passed"]],
                f"{count(it, 'met')} of {len(it['rules'])}" if it["rules"][1:] else "-",
                str(len(it["unreached"])) if it["starts"] else "",
                f"{it['tests']['passed']} of {tests}" if tests else "",
                f"{tips} tip{'s' * (tips > 1)}" if tips else "",
                _to_put_right(it),
            ]
        )
    kept = [at for at in range(len(rows[0])) if any(it[at] for it in rows[1:])]
    return [[row[at] for at in kept] for row in rows]


def who(result: Result) -> str:
    student: str = result["student"]
    return student if result.get("id") in (None, student) else f"{student} ({result['id']})"


def count(result: Result, state: str) -> int:
    return sum(it["state"] == state for it in result["rules"])


def summary(results: list[Result]) -> str:
    verdicts = [result["passed"] for result in results]
    words = f"{verdicts.count(True)} of {len(results)} pass."
    return f"{words} With no verdict: {verdicts.count(None)}." if None in verdicts else words


def mistakes(results: list[Result], most: int = 5) -> list[tuple[int, str, str]]:
    """What most students need to be taught again: how many, the exercise, and the lesson."""
    counts: dict[tuple[str, str], int] = {}
    for result in results:
        lessons = {
            it.get("lesson") or it["words"]
            for it in _broken(result)
            if it.get("lesson") or it["rule"] not in _GENERAL
        }
        for lesson in lessons if result["exercise"] else ():
            key = result["exercise"], lesson
            counts[key] = counts.get(key, 0) + 1
    ranked = sorted((-number, key) for key, number in counts.items())
    return [(-number, key[0], key[1]) for number, key in ranked[:most]]


def alike(results: list[Result]) -> list[str]:
    """For the teacher alone: a line for each student whose work is much like some other."""
    return [f"{who(it)}: {likeness(it['like'])}" for it in results if it["like"]]


def likeness(likes: list[dict[str, Any]]) -> str:
    return ", ".join([f"{round(it['share'] * 100)}% like {other(it)}" for it in likes]) + "."


def other(like: dict[str, Any]) -> str:
    return "the answer" if like["student"] is None else who(like)


def csv(results: list[Result]) -> str:
    """For a mark book. It begins with the byte order mark by which Excel knows UTF-8."""
    rows = [CSV_HEADINGS]
    for it in results:
        cells = [it["student"], it["id"] or "", it["file"], it["exercise"] or ""]
        cells += [{True: "yes", False: "no", None: "no verdict"}[it["passed"]]]
        # Apart, as 9/12 would be taken for a date.
        cells += [count(it, "met"), len(it["rules"])] if it["rules"] else ["", ""]
        cells += [len(it["unreached"]) if it["starts"] else ""]
        cells += [it["tests"]["passed"], it["tests"]["failed"], _to_put_right(it)]
        cells += [" ".join([problem["message"] for problem in it["problems"]] + it["notes"])]
        row = [_cell(str(cell)) for cell in cells]
        rows.append(row + [seal(row)])
    quoted = (",".join('"' + it.replace('"', '""') + '"' for it in row) for row in rows)
    return "\ufeff" + "".join(it + "\r\n" for it in quoted)


def seal(cells: list[str]) -> str:
    """What shows, later, that nobody has changed a row. No spreadsheet takes it for a number."""
    return "p" + hashlib.sha256("\n".join(cells).encode()).digest()[:4].hex()


def plain(text: str) -> str:
    """Without the control codes by which a name or a print could move a cursor or end a row."""
    return "".join("?" if it < " " or "\x7f" <= it <= "\x9f" else it for it in text)


def _cell(text: str) -> str:
    text = plain(text)
    # Or a spreadsheet would work it out as a formula.
    return "'" + text if text.lstrip()[:1] in ("=", "+", "-", "@") else text


def _broken(result: Result) -> list[dict[str, Any]]:
    return [it for it in result["rules"] if it["state"] == "broken"]


def _to_put_right(result: Result) -> str:
    said = [it["story"] if it["rule"] in _GENERAL else it["words"] for it in _broken(result)]
    untried = count(result, "untried")
    return " ".join(said + ([f"Not tried: {untried}."] if untried else []))

"""A class's results as a table, as its commonest mistakes, and as CSV."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.checker.judge import Result

HEADINGS = ["File", "Exercise", "Result", "Rules met", "Unreached lines", "Rules broken"]
CSV_HEADINGS = ["Student", "File", "Exercise", "Passed", "Rules met", "Rules", "Unreached lines"]
CSV_HEADINGS += ["Rules broken", "Feedback"]
_PASSED = {"pass": "yes", "fail": "no", "not marked": ""}


def rows(results: list[Result]) -> list[list[str]]:
    """A row of text for each result, under HEADINGS."""
    return [
        [
            name,
            it["exercise"] or "-",
            outcome(it),
            f"{_met(it)} of {len(it['rules'])}" if len(it["rules"]) > 1 else "-",
            str(len(it["unreached"])) if it["starts"] else "-",
            _broken(it) if it["exercise"] else it["rules"][0]["story"],
        ]
        for name, it in zip(short_names(results), results)
    ]


def outcome(result: Result) -> str:
    return "pass" if result["passed"] else "fail" if result["marked"] else "not marked"


def summary(results: list[Result]) -> str:
    outcomes = [outcome(it) for it in results]
    unmarked = outcomes.count("not marked")
    text = f"{outcomes.count('pass')} of {len(results) - unmarked} pass."
    return f"{text} Not marked: {unmarked}." if unmarked else text


def mistakes(results: list[Result], most: int = 5) -> list[tuple[int, str, str, str]]:
    """The rules that most files break: how many, the exercise, the rule's name and its words."""
    counts: dict[tuple[str, str, str], int] = {}
    for result in results:
        for it in result["rules"]:
            if result["exercise"] and it["state"] == "broken":
                key = result["exercise"], it["rule"], it["words"]
                counts[key] = counts.get(key, 0) + 1
    ranked = sorted((-count, key) for key, count in counts.items())
    return [(-count, key[0], key[1], key[2]) for count, key in ranked[:most]]


def short_names(results: list[Result]) -> list[str]:
    """The files' names, less the folders that all of them are in."""
    paths = [it["file"].replace("\\", "/").split("/") for it in results]
    while paths and all(len(it) > 1 and it[1] and it[0] == paths[0][0] for it in paths):
        paths = [it[1:] for it in paths]
    return ["/".join(it) for it in paths]


def csv(results: list[Result]) -> str:
    """For a mark book. It begins with the byte order mark by which Excel knows UTF-8."""
    table = [CSV_HEADINGS]
    for name, it in zip(short_names(results), results):
        student = name.split("/")[0] if "/" in name else name.rsplit(".", 1)[0]
        table.append(
            [student, it["file"], it["exercise"] or "", _PASSED[outcome(it)]]
            + [str(_met(it)), str(len(it["rules"]))]  # apart, as 9/12 would be taken for a date
            + [str(len(it["unreached"])) if it["starts"] else "", _broken(it)]
            + [" ".join([problem["message"] for problem in it["problems"]] + it["notes"])]
        )
    return "\ufeff" + "".join(",".join(map(_cell, row)) + "\r\n" for row in table)


def plain(text: str) -> str:
    """Without the control codes by which a name or a print could move a cursor or end a row."""
    return "".join("?" if it < " " or "\x7f" <= it <= "\x9f" else it for it in text)


def _cell(text: str) -> str:
    text = plain(text)
    if text.lstrip()[:1] in ("=", "+", "-", "@"):
        text = "'" + text  # or a spreadsheet would work it out as a formula
    return '"' + text.replace('"', '""') + '"'


def _met(result: Result) -> int:
    return sum(it["state"] == "met" for it in result["rules"])


def _broken(result: Result) -> str:
    return ", ".join(it["rule"] for it in result["problems"])

"""Results as HTML, for `materials.paper`: the teacher's report, and a student's own page."""

from __future__ import annotations

from picofair_portable.reports import class_table, student_feedback
from picofair_portable.similarity import fingerprints

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from picofair_portable.reports.student_feedback import Point
    from picofair_portable.submissions.rows import Result

TITLE = "Picofair report"
FEEDBACK_TITLE = "Picofair feedback"
_UNSEEN = "The page does not hold the answer, so that no student can read it there."


def html(results: list[Result]) -> str:
    """The teacher's pages, and then a page for each student, which names no other."""
    headings, *rows = class_table.table(results)
    parts = ["<h1>The class's results</h1>", _tag("p", class_table.summary(results))]
    parts += ['<table class="marks"><tr>'] + [_tag("th", it) for it in headings]
    for number, (result, (name, *cells)) in enumerate(zip(results, rows)):
        style = {True: "met", False: "broken", None: ""}[result["passed"]]
        parts.append(f'<tr class="{style}"><td><a href="#student-{number}">{_text(name)}</a></td>')
        parts += [_tag("td", it) for it in cells]
    parts.append("</table>")
    if mistakes := class_table.mistakes(results):
        parts.append("<h2>Commonest mistakes</h2><table><tr><th>Students<th>Exercise<th>To reteach")
        for row in mistakes:
            parts += ["<tr>"] + [_tag("td", str(it)) for it in row]
        parts.append("</table>")
    if doubts := [f"{class_table.who(it)}: {doubt}" for it in results for doubt in it["doubts"]]:
        parts += ["<h2>To look into</h2>"] + [_tag("p", it) for it in doubts]
    parts += _near_copies(results)
    for number, result in enumerate(results):
        parts += [f'<section id="student-{number}">', _tag("h2", class_table.who(result))]
        parts += list(_feedback(result, student_feedback.feedback(result))) + ["</section>"]
    return "\n".join(parts) + "\n"


def own_page(result: Result) -> str:
    """To hand back: their feedback, and then their files with it on their lines."""
    said = student_feedback.feedback(result)
    parts = [_tag("h1", result["student"])] + list(_feedback(result, said))
    points = said["rules"] + said["remarks"] + said["unreached"]
    for name in sorted(result["files"], key=lambda it: (it != result["main"], it)):
        own = [it for it in points if it["file"] == name]
        parts += [_tag("h2", name), _source(result["files"][name], own)]
    return "\n".join(parts) + "\n"


def pairs(result: Result, others: list[Result]) -> list[dict[str, Any]]:
    """Each of a student's near-copies: its `words`, and its `sides` as headings and text.

    Its other side is the `text` that it brings, or else the work in that `file` of that `student`.
    """
    found = []
    for like in result["like"]:
        theirs = [it for it in others if it["file"] == like["file"]]
        texts = [_outlined(it) for it in theirs if it["student"] == like["student"]]
        sides = [[class_table.who(result), _outlined(result)]]
        sides += [[class_table.other(like), (texts + [like.get("text", _UNSEEN)])[0]]]
        found.append(
            {"words": f"{class_table.who(result)}: {class_table.likeness([like])}", "sides": sides}
        )
    return found


def _outlined(result: Result) -> str:
    return fingerprints.shown(result["files"], result.get("outlined") or [result["main"]])


def _near_copies(results: list[Result]) -> list[str]:
    """Each is shown beside only the first that it is like, or ten copies would fill a book."""
    if not (lines := class_table.alike(results)):
        return []
    parts = ['<div class="alike">', _tag("h2", class_table.ALIKE), _tag("p", class_table.CAUTION)]
    parts += ["<ul>"] + [_tag("li", it) for it in lines] + ["</ul>"]
    shown = set()
    by_file: dict[str, list[Result]] = {}
    for it in results:
        by_file.setdefault(it["file"], []).append(it)
    for result in [it for it in results if it["like"]]:
        pair = pairs(result, by_file.get(result["like"][0]["file"], []))[0]
        key = tuple(sorted(tuple(it) for it in pair["sides"]))
        if key not in shown:  # as it has been, from its other side
            shown.add(key)
            parts += [_tag("h3", pair["words"]), '<div class="pair">']
            for heading, text in pair["sides"]:
                lines = [_text(it) for it in text.rstrip().replace("\t", "    ").split("\n")]
                parts += [f"<div>{_tag('b', heading)}<pre>"] + lines + ["</pre></div>"]
            parts.append("</div>")
    return parts + ["</div>"]


def _feedback(result: Result, said: dict[str, Any]) -> Iterator[str]:
    yield _tag("p", f"Exercise: {result['exercise'] or 'none found'}. {said['verdict']}")
    yield "<table>"
    points = said["rules"] + said["remarks"]
    met = [it for it in points if it["kind"] == "met"]
    for it in [it for it in points if it["kind"] != "met"] + met:  # what to do comes first
        yield f'<tr><td class="label {it["kind"]}">{it["label"]}<td>{_said(it)}'
        if it["quote"]:
            yield _tag("code", it["quote"])
    yield "</table>"
    if said["reach"]:
        yield _tag("p", said["reach"])
    if said["unreached"]:
        yield "<pre>" + "\n".join(_text(it["quote"] or "") for it in said["unreached"]) + "</pre>"
    yield from (_tag("p", note) for note in said["notes"])


def _source(text: str, points: list[Point]) -> str:
    by_line: dict[int, list[Point]] = {}
    for it in points:
        by_line.setdefault(it["line"], []).append(it)
    parts = ['<ol class="source">']
    for number, line in enumerate(text.rstrip().replace("\t", "    ").split("\n"), 1):
        parts.append("<li>" + _tag("code", line or " "))
        for it in by_line.get(number, ()):
            parts.append(f'<p class="{it["kind"]}"><b>{it["label"]}</b> {_said(it)}</p>')
    return "\n".join(parts) + "</ol>"


def _said(point: Point) -> str:
    return f'{_text(point["words"])}<span class="story">{_text(point["story"])}</span>'


def _tag(name: str, text: str) -> str:
    return f"<{name}>{_text(text)}</{name}>"


def _text(text: str) -> str:
    return class_table.plain(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")

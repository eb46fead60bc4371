"""Rows as HTML, for `materials.paper`: the teacher's report, and a student's own page."""

from __future__ import annotations

from picofair_portable.messages import message, show
from picofair_portable.reports import class_table, marks, student_feedback
from picofair_portable.reports.spreadsheet import figure
from picofair_portable.similarity import fingerprints

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picofair_portable.reports.types import Feedback, Pair, Point, Shown, Side
    from picofair_portable.submissions.types import Row

TITLE = "Picofair report"
FEEDBACK_TITLE = message("Picofair feedback")
_UNSEEN = "The page does not hold the answer, so that no student can read it there."


def html(rows: list[Row]) -> str:
    """Return the teacher's pages, and then a page for each student, which names no other."""
    headings, *body = class_table.table(rows)
    parts = ["<h1>The class's results</h1>", _tag("p", class_table.summary(rows))]
    parts += ['<table class="marks"><tr>'] + [_tag("th", heading) for heading in headings]
    students = marks.by_student(rows) if marks.is_course(rows) else [[row] for row in rows]
    for number, (own, (name, *cells)) in enumerate(zip(students, body)):
        style = "" if own[1:] else {True: "met", False: "broken", None: ""}[own[0]["passed"]]
        parts.append(f'<tr class="{style}"><td><a href="#student-{number}">{_text(name)}</a></td>')
        parts += [_tag("td", cell) for cell in cells]
    parts.append("</table>")
    if mistakes := class_table.mistakes(rows):
        parts.append("<h2>Commonest mistakes</h2><table><tr><th>Students<th>Exercise<th>To reteach")
        for mistake in mistakes:
            cells = [str(mistake["students"]), mistake["exercise"], mistake["topic"]]
            parts += ["<tr>"] + [_tag("td", cell) for cell in cells]
        parts.append("</table>")
    if doubts := class_table.doubts(rows):
        parts += ["<h2>To look into</h2>"] + [_tag("p", doubt) for doubt in doubts]
    parts += _near_copies(rows)
    for number, own in enumerate(students):
        parts += [f'<section id="student-{number}">', _tag("h2", class_table.who(own[0]))]
        parts += _total(own)
        for row in own:
            parts += list(_feedback(row, student_feedback.feedback(row)))
        parts.append("</section>")
    return "\n".join(parts) + "\n"


def own_page(rows: list[Row]) -> str:
    """Return a student's page: each exercise's feedback, then its files with that beside them."""
    parts = [_tag("h1", rows[0]["student"])] + _total(rows)
    for row in rows:
        feedback = student_feedback.feedback(row)
        parts += list(_feedback(row, feedback))
        points = feedback["rules"] + feedback["remarks"] + feedback["unreached"]
        for _, name in sorted([(name != row["main"], name) for name in row["files"]]):
            own = [point for point in points if point["file"] == name]
            parts += [_tag("h2", name), _source(row["files"][name], own)]
    return "\n".join(parts) + "\n"


def _total(rows: list[Row]) -> list[str]:
    mark, most = figure(marks.total(rows)), sum(marks.out_of(rows).values())
    words = message("Your total is {mark} out of {most}.", mark=mark, most=most)
    return [_tag("p", show(words))] if marks.is_course(rows) else []


def pairs(row: Row, others: list[Row]) -> list[Pair]:
    """Return a student's work beside each that it is like: the answer, or one of the `others`."""
    found: list[Pair] = []
    for like in row["like"]:
        theirs: Side = {"heading": class_table.who(like), "text": like.get("text", _UNSEEN)}
        for other in others:
            if (other["student"], other["file"]) == (like["student"], like["file"]):
                theirs["text"] = _compared_text(other)
                break
        own: Side = {"heading": class_table.who(row), "text": _compared_text(row)}
        found.append({"words": class_table.likeness(row, [like]), "sides": [own, theirs]})
    return found


def _compared_text(row: Row) -> str:
    return fingerprints.joined_text(row["files"], row["outlined"] or sorted(row["files"]))


def _near_copies(rows: list[Row]) -> list[str]:
    """Show each beside only the first that it is like, or ten copies would fill a book."""
    if not (lines := class_table.alike(rows)):
        return []
    parts = ['<div class="alike">', _tag("h2", class_table.ALIKE), _tag("p", class_table.CAUTION)]
    parts += ["<ul>"] + [_tag("li", line) for line in lines] + ["</ul>"]
    shown = set()
    by_file: dict[str, list[Row]] = {}
    for row in rows:
        by_file.setdefault(row["file"], []).append(row)
    for row in [row for row in rows if row["like"]]:
        pair = pairs(row, by_file.get(row["like"][0]["file"], []))[0]
        key = tuple(sorted((side["heading"], side["text"]) for side in pair["sides"]))
        if key not in shown:  # from its other side
            shown.add(key)
            parts += [_tag("h3", pair["words"]), '<div class="pair">']
            for side in pair["sides"]:
                parts.append(f"<div>{_tag('b', side['heading'])}<pre>")
                parts += [_text(line) for line in _lines(side["text"])] + ["</pre></div>"]
            parts.append("</div>")
    return parts + ["</div>"]


def _feedback(row: Row, feedback: Feedback) -> Iterator[str]:
    exercise = message("Exercise: none found.")
    if row["exercise"]:
        exercise = message("Exercise: {name}.", name=row["exercise"])
    yield _tag("p", f"{show(exercise)} {feedback['verdict']}")
    yield "<table>"
    points = feedback["rules"] + feedback["remarks"]
    met = [point for point in points if point["kind"] == "met"]
    for point in [point for point in points if point["kind"] != "met"] + met:
        yield f'<tr><td class="label {point["kind"]}">{point["label"]}<td>{_words(point)}'
        if point["quote"]:
            yield _tag("code", point["quote"])
        if point["outputs"]:
            yield f'<div class="outputs">{"".join(map(_output, point["outputs"]))}</div>'
    yield "</table>"
    if feedback["reach"]:
        yield _tag("p", feedback["reach"])
    if quotes := [_text(point["quote"] or "") for point in feedback["unreached"]]:
        yield "<pre>" + "\n".join(quotes) + "</pre>"
    yield from (_tag("p", note) for note in feedback["notes"])


def _output(shown: Shown) -> str:
    lines = "\n".join(map(_text, shown["text"].split("\n")))
    leds = "".join([f'<i class="led{colour}"></i>' for row in shown["panel"] for colour in row])
    parts = [_tag("b", shown["heading"]), lines and f"<pre>{lines}</pre>"]
    label = _text(shown["panel_words"]).replace('"', "&quot;")
    parts.append(leds and f'<div class="leds" role="img" aria-label="{label}">{leds}</div>')
    return f"<div>{''.join(parts)}</div>"


def _source(text: str, points: list[Point]) -> str:
    by_line: dict[int | None, list[Point]] = {}
    for point in points:
        by_line.setdefault(point["line"], []).append(point)
    parts = ['<ol class="source">']
    for number, line in enumerate(_lines(text), 1):
        parts.append("<li>" + _tag("code", line or " "))
        for point in by_line.get(number, ()):
            parts.append(f'<p class="{point["kind"]}"><b>{point["label"]}</b> {_words(point)}</p>')
    return "\n".join(parts) + "</ol>"


def _lines(code: str) -> list[str]:
    return code.rstrip().replace("\t", "    ").split("\n")


def _words(point: Point) -> str:
    return f'{_text(point["words"])}<span class="story">{_text(point["explanation"])}</span>'


def _tag(name: str, text: str) -> str:
    return f"<{name}>{_text(text)}</{name}>"


def _text(text: str) -> str:
    return class_table.plain(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")

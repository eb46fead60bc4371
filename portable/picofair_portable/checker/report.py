"""A class's results as HTML, and the sentences that the text shares with it."""

from __future__ import annotations

from picofair_portable.checker import marks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picofair_portable.checker.judge import Result

TITLE = "Picofair report"
STATES = {"met": "met", "broken": "NOT MET", "untried": "not tried"}


def html(results: list[Result]) -> str:
    """For `materials.paper`: the teacher's page, and a page for each file, which names no other."""
    parts = [
        "<h1>The class's results</h1>",
        _tag("p", marks.summary(results)),
        '<table class="marks"><tr>',
    ]
    parts += [_tag("th", it) for it in marks.HEADINGS]
    for number, (result, (name, *cells)) in enumerate(zip(results, marks.rows(results))):
        style = "met" if result["passed"] else "broken" if result["marked"] else "untried"
        parts.append(f'<tr class="{style}"><td><a href="#file-{number}">{_text(name)}</a></td>')
        parts += [_tag("td", it) for it in cells]
    parts.append("</table>")
    if mistakes := marks.mistakes(results):
        parts.append("<h2>Commonest mistakes</h2><table><tr><th>Files<th>Exercise<th>Rule")
        for count, exercise, _, words in mistakes:
            parts += ["<tr>", _tag("td", str(count)), _tag("td", exercise), _tag("td", words)]
        parts.append("</table>")
    for number, (name, result) in enumerate(zip(marks.short_names(results), results)):
        parts += [f'<section id="file-{number}">'] + list(_page(name, result)) + ["</section>"]
    return "\n".join(parts) + "\n"


def _page(name: str, result: Result) -> Iterator[str]:
    yield _tag("h2", name)
    yield _tag("p", f"Exercise: {result['exercise'] or 'none found'}. {verdict(result)}")
    yield "<table>"
    for rule in result["rules"]:
        state, story = rule["state"], rule["story"]
        yield f'<tr><td class="{state}">' + STATES[state].replace(" ", "&nbsp;")
        yield "<td>" + _text(rule["words"])
        if story:
            yield f'<span class="story">{_text(story)}</span>'
        if rule["line"]:
            yield _tag("code", quoted_line(result, rule["line"]))
    yield "</table>"
    if result["starts"]:
        yield _tag("p", reach(result))
    if result["unreached"]:
        lines = [_text(quoted_line(result, it)) for it in result["unreached"]]
        yield "<pre>" + "\n".join(lines) + "</pre>"
    yield from (_tag("p", note) for note in result["notes"])


def verdict(result: Result) -> str:
    if not result["marked"]:
        return "Not marked."
    if result["passed"]:
        return f"Passed: all {len(result['rules'])} rules are met."
    if any(it["state"] == "untried" for it in result["rules"]):
        return "Not passed yet. Rules that were not tried wait on one that is not met."
    return "Not passed yet."


def reach(result: Result) -> str:
    starts = "The start" if result["starts"] == 1 else f"The {result['starts']} starts"
    if result["unreached"]:
        return f"{starts} never ran these lines:"
    return f"{starts} ran every statement."


def quoted_line(result: Result, line: int) -> str:
    return f"line {line}: {result['code'][str(line)]}"


def _tag(name: str, text: str) -> str:
    return f"<{name}>{_text(text)}</{name}>"


def _text(text: str) -> str:
    return marks.plain(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")

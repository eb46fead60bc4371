"""Pages for paper: an exercise's handout, and the frame that it and the reports go in."""

import base64
import html
import mimetypes
from importlib import resources
from typing import Any

from picofair_desktop import exercises
from picofair_desktop.languages import catalogues
from picofair_portable.exercises.types import Exercise
from picofair_portable.messages import language, translated

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
MOST_PICTURE = 500_000  # bytes


def handout(exercise: str) -> str:
    """Return a handout as HTML, with its pictures in it. Any HTML of its own shows as text."""
    from markdown_it import MarkdownIt  # slow to import

    folder, markdown = exercises.folder_of(exercise), MarkdownIt("js-default")
    pictures = {file.name: file for file in folder.iterdir() if file.stat().st_size < MOST_PICTURE}

    def image(renderer: Any, tokens: list[Any], at: int, *rest: Any) -> Any:
        name = markdown.normalizeLinkText(tokens[at].attrs["src"]).removeprefix("./")
        kind = mimetypes.guess_type(name)[0] or ""
        if name in pictures and kind.startswith("image/"):
            data = base64.b64encode(pictures[name].read_bytes()).decode()
            tokens[at].attrs["src"] = f"data:{kind};base64,{data}"
        return renderer.image(tokens, at, *rest)

    markdown.add_render_rule("image", image)
    return str(markdown.render(catalogues.translate_markdown(_record(exercise)["handout"])))


def title(exercise: str) -> str:
    english = _record(exercise)["title"]
    return translated(f"# {english}").removeprefix("# ")  # as the handout's heading has it


def starter(exercise: str) -> str:
    return catalogues.translate_comments(_record(exercise)["starter"])


def _record(exercise: str) -> Exercise:
    return exercises.read(exercise)[0]


def paper(title: str, body: str) -> str:
    """Return a page that prints well, and can neither run a script nor fetch anything."""
    sheets = [resources.files(__package__) / name for name in ("paper.css", "outputs.css")]
    style = "".join(sheet.read_text("utf-8") for sheet in sheets)
    return f"""<!doctype html>
<html lang="{language()}">
<meta charset="utf-8">
<title>{html.escape(title)}</title>
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<style>
{style}</style>
{body}</html>
"""

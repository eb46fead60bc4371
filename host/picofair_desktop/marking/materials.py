"""What a student is given for an exercise: the starter, the handout and any start file."""

import html
from importlib import resources

from picofair_portable.games import HOMES

_GAMES = resources.files("picofair_desktop.games")
_FOR_OUR_LINTERS = ("# mypy:", "# ruff:")
EXERCISES = tuple(it.name for it in HOMES if (_GAMES / it.name / "starter.py").is_file())


def starter(exercise: str) -> str:
    return for_students((_GAMES / exercise / "starter.py").read_text("utf-8"))


def start_file(exercise: str) -> str | None:
    path = _GAMES / exercise / "start.html"
    return path.read_text("utf-8") if path.is_file() else None


def handout(exercise: str) -> str:
    """As HTML to go inside a page. It begins with its title, in an h1."""
    return (_GAMES / exercise / "handout.html").read_text("utf-8")


def for_students(source: str) -> str:
    return "".join(it for it in source.splitlines(True) if not it.startswith(_FOR_OUR_LINTERS))


def paper(title: str, body: str) -> str:
    """A whole page that prints well, and can neither run a script nor fetch anything."""
    style = (resources.files(__package__) / "paper.css").read_text("utf-8")
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>{html.escape(title)}</title>
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
{style}</style>
{body}</html>
"""

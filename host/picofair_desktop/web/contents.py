"""What the page is told of Picofair, gathered from the code as the page is built."""

import inspect
import json
import re
from importlib import resources
from typing import Any

import picofair
from picofair import Game, Screen
from picofair_desktop import examples, exercises
from picofair_desktop.flashing import bundle, download, picos
from picofair_desktop.interpreters import library
from picofair_desktop.marking import materials
from picofair_desktop.marking.runners import Checker
from picofair_portable.projects import project
from picofair_portable.reports import html_report

MOST_PAGE = 3_000_000  # bytes
_INSIDE = "picofair_portable.page"
_ON_BOARD = "picofair_portable.installer.on_board"  # is read, and not imported
_NOT_FOR_GAMES = ("_", "redraw", "pixels")


def gather() -> dict[str, Any]:
    """page/contents.ts gives its type."""
    inside = resources.files(_INSIDE).iterdir()
    modules = sorted(f"{_INSIDE}.{it.name[:-3]}" for it in inside if it.name.endswith(".py"))
    records = json.dumps([exercises.read(it)[0] for it in exercises.NAMES], ensure_ascii=False)
    with Checker() as checker:
        learnt = {
            it: checker.prepared(it) | {"handout": materials.handout(it)} for it in checker.names
        }
    return {
        "library": library.files(*modules, _ON_BOARD) | {"/lib/exercises.json": records},
        "console": {path: data.hex() for path, data in bundle.build().items()},
        "micropython": _micropython(),
        "exercises": learnt,
        "helpers": exercises.helpers(),
        "limits": {
            "page": MOST_PAGE,
            "files": project.MOST_FILES,
            "bytes": project.MOST_BYTES,
            "picture": materials.MOST_PICTURE,
        },
        "games": {name: examples.source(name) for name in (examples.NEW, *examples.NAMES)},
        "report": materials.paper(html_report.TITLE, "\0").split("\0"),
        "api": _api(),
    }


def _micropython() -> dict[str, Any]:
    images = [
        [pico.title, f"{download.SITE}/{pico.image}-{download.RELEASE}.uf2"]
        for pico in picos.PICOS.values()
    ]
    return {"oldest": picos.OLDEST, "images": images}


def _api() -> dict[str, list[dict[str, str]]]:
    """The names that may follow each prefix."""
    return {
        "self.": _members(Game),
        "screen.": _members(Screen),
        "": [_entry(name, getattr(picofair, name)) for name in picofair.__all__],
    }


def _members(kind: type) -> list[dict[str, str]]:
    methods = [_entry(name, it) for name, it in vars(kind).items() if inspect.isfunction(it)]
    made = inspect.getsource(vars(kind)["__init__"])
    fields = [
        {"label": name, "type": "property", "detail": "", "info": comment}
        for name, comment in re.findall(r"self\.(\w+)[^#\n]*=[^#\n]*(?:# (.*))?", made)
    ]
    return [it for it in methods + fields if not it["label"].startswith(_NOT_FOR_GAMES)]


def _entry(name: str, value: object) -> dict[str, str]:
    """As CodeMirror takes a completion."""
    if not callable(value):
        return {"label": name, "type": "constant", "detail": "", "info": ""}
    given = [
        str(it.replace(annotation=it.empty, default=it.empty))
        for it in inspect.signature(value).parameters.values()
        if it.name not in ("self", "color")
    ]
    return {
        "label": name,
        "type": "class" if inspect.isclass(value) else "method",
        "detail": f"({', '.join(given)})",
        "info": " ".join((value.__doc__ or "").split()),
    }

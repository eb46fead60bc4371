"""What the page holds of Picofair, gathered from the code as the page is built."""

import json
from importlib import resources

from picofair_desktop import api_help, examples, exercises
from picofair_desktop.flashing import bundle, download, picos
from picofair_desktop.interpreters import library
from picofair_desktop.marking import materials
from picofair_desktop.marking.runners import Checker
from picofair_desktop.web.types import Contents, Download, MicroPythonReleases
from picofair_portable.projects import project
from picofair_portable.reports import html_report

MOST_PAGE = 3_000_000  # bytes
_CALLED = "picofair_portable.page"
_ON_BOARD = "picofair_portable.installer.on_board"  # is read, and not imported


def gather() -> Contents:
    names = [file.name for file in resources.files(_CALLED).iterdir() if file.name != "types.py"]
    modules = sorted(f"{_CALLED}.{name[:-3]}" for name in names if name.endswith(".py"))
    records = json.dumps([exercises.read(name)[0] for name in exercises.NAMES], ensure_ascii=False)
    with Checker() as checker:
        prepared = {
            name: checker.prepared(name) | {"handout": materials.handout(name)}
            for name in checker.names
        }
    return {
        "library": library.files(*modules, _ON_BOARD) | {"/lib/exercises.json": records},
        "console": {path: data.hex() for path, data in bundle.build().items()},
        "micropython": _micropython(),
        "exercises": prepared,
        "helpers": exercises.helpers(),
        "limits": {
            "page": MOST_PAGE,
            "files": project.MOST_FILES,
            "bytes": project.MOST_BYTES,
            "picture": materials.MOST_PICTURE,
        },
        "firstScript": examples.FIRST_SCRIPT,
        "games": {name: examples.source(name) for name in (examples.NEW, *examples.NAMES)},
        "report": materials.paper(html_report.TITLE, "\0").split("\0"),
        "api": api_help.for_games(),
        "scriptApi": api_help.for_scripts(),
    }


def _micropython() -> MicroPythonReleases:
    images: list[Download] = [
        {"board": pico.title, "address": f"{download.SITE}/{pico.image}-{download.RELEASE}.uf2"}
        for pico in picos.PICOS.values()
    ]
    return {"oldest": list(picos.OLDEST), "images": images}

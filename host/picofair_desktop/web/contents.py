"""What the page holds of Picofair, gathered from the code as the page is built."""

import inspect
import json
import re
from importlib import resources

import picofair
from picofair import Game, Screen, script
from picofair_desktop import examples, exercises
from picofair_desktop.flashing import bundle, download, picos
from picofair_desktop.interpreters import library
from picofair_desktop.marking import materials
from picofair_desktop.marking.runners import Checker
from picofair_desktop.web.types import Completion, Contents, Download, MicroPythonReleases
from picofair_portable.projects import project
from picofair_portable.reports import html_report

MOST_PAGE = 3_000_000  # bytes
_CALLED = "picofair_portable.page"
_ON_BOARD = "picofair_portable.installer.on_board"  # is read, and not imported
_NOT_FOR_GAMES = ("_", "redraw", "pixels")
_FIRST_SCRIPT = """\
# Press Run. Then change a number, and press Run again.
from picofair import *

while True:
    screen.pixel(3, 2, RED)  # light the LED at x = 3, y = 2
    sleep(0.5)  # wait for half a second
    screen.fill(OFF)  # switch every LED off
    sleep(0.5)
"""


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
        "firstScript": _FIRST_SCRIPT,
        "games": {name: examples.source(name) for name in (examples.NEW, *examples.NAMES)},
        "report": materials.paper(html_report.TITLE, "\0").split("\0"),
        "api": _api(),
        "scriptApi": _script_api(),
    }


def api_help() -> list[str]:
    """Return what the editor says of each name."""
    return [name["info"] for names in (*_api().values(), _script_api()) for name in names]


def _micropython() -> MicroPythonReleases:
    images: list[Download] = [
        {"board": pico.title, "address": f"{download.SITE}/{pico.image}-{download.RELEASE}.uf2"}
        for pico in picos.PICOS.values()
    ]
    return {"oldest": list(picos.OLDEST), "images": images}


def _api() -> dict[str, list[Completion]]:
    """Return the names that may follow each prefix."""
    return {
        "self.": _members(Game),
        "screen.": _members(Screen),
        "": [_completion(name, getattr(picofair, name)) for name in picofair.__all__],
    }


def _script_api() -> list[Completion]:
    """Return the names that only a script has."""
    waits = [(name, value) for name, value in vars(script.Waits).items() if name[0] != "_"]
    functions = waits + [(name, getattr(Game, name)) for name in script.FROM_GAME]
    return [_completion(name, value) for name, value in functions] + [_completion("screen", None)]


def _members(kind: type) -> list[Completion]:
    methods = [
        _completion(name, value) for name, value in vars(kind).items() if inspect.isfunction(value)
    ]
    constructor = inspect.getsource(vars(kind)["__init__"])
    fields: list[Completion] = [
        {"label": name, "type": "property", "detail": "", "info": comment}
        for name, comment in re.findall(r"self\.(\w+)[^#\n]*=[^#\n]*(?:# (.*))?", constructor)
    ]
    return [member for member in methods + fields if not member["label"].startswith(_NOT_FOR_GAMES)]


def _completion(name: str, value: object) -> Completion:
    if not callable(value):
        return {"label": name, "type": "constant", "detail": "", "info": ""}
    parameters = [
        str(parameter.replace(annotation=parameter.empty, default=parameter.empty))
        for parameter in inspect.signature(value).parameters.values()
        if parameter.name not in ("self", "color")
    ]
    return {
        "label": name,
        "type": "class" if inspect.isclass(value) else "method",
        "detail": f"({', '.join(parameters)})",
        "info": " ".join((value.__doc__ or "").split()),
    }

"""The records that `builder.py` packs into the page."""

from typing import TypedDict

from picofair_portable.exercises.types import Exercise
from picofair_portable.page.types import ProjectFiles
from picofair_portable.types import Catalogue


class GivenGame(ProjectFiles):
    """A project that has been given away."""

    settings: str  # the board's settings file, in hex


class Payload(TypedDict, total=False):
    """What one page carries that others do not."""

    exercises: list[Exercise]  # a class's, in order; or, with a game, the one that the game answers
    game: GivenGame


class Languages(TypedDict):
    """The languages that a page can be read in, besides English."""

    opens: str | None  # the code of the one that it opens in, whatever the browser's is
    catalogues: list[Catalogue]
    documents: dict[str, dict[str, str]]  # by code: whole titles, handouts and starters, by English


class Completion(TypedDict):
    """A name for the editor to suggest, in the form that CodeMirror takes."""

    label: str
    type: str
    detail: str  # its parameters
    info: str


class Download(TypedDict):
    board: str
    address: str


class MicroPythonReleases(TypedDict):
    oldest: list[int]  # version that will do
    images: list[Download]


class Limits(TypedDict):
    page: int  # bytes
    files: int  # in a project
    bytes: int  # in a project
    picture: int  # bytes, in a handout


class Contents(TypedDict):
    """What every page holds of Picofair."""

    library: dict[str, str]  # the Python for its workers, by path
    console: dict[str, str]  # the files that a real board gets, in hex
    micropython: MicroPythonReleases
    exercises: dict[str, Exercise]  # with their expected results, and their handouts as HTML
    helpers: dict[str, str]  # the modules that any exercise may import
    limits: Limits
    firstScript: str  # a new visitor's first file
    games: dict[str, str]  # the new game, and then the examples
    report: list[str]  # the HTML before a report's body, and after it
    api: dict[str, list[Completion]]  # by the prefix that they may follow
    scriptApi: list[Completion]  # the names that only a script has

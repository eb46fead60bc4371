"""The record in which a project passes between interpreters."""

from typing import NotRequired, TypedDict

from picofair_portable.source.types import Fault


class Project(TypedDict):
    """A main file, the files that it imports, and its data files."""

    name: str  # in the menu; "" until whoever plays it has given it one
    files: dict[str, str]  # the Python, by path. `project.MAIN` is the one that runs
    data: dict[str, str]  # the other files by path, in hex
    titles: dict[str, str]  # by path, what errors call each of the student's own Python files
    exercise: str | None  # the name of the one that it answers
    notes: list[Fault]  # warnings to show as it starts
    refusal: NotRequired[str]  # why it could not be read

    # When the file that runs is an exercise's:
    main: NotRequired[str]  # its name in the exercise's folder
    first: NotRequired[str]  # the path of the student's main file

    # How to run it:
    board: NotRequired[str | None]  # the Pico whose memory it has
    folder: NotRequired[str]  # where it is on the computer, for a debugger
    traceback: NotRequired[bool]  # if present, errors are shown as a board shows them
    traced: NotRequired[bool]  # if present, it is made ready for a `Tracer`

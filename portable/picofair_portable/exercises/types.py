"""The record of an exercise. Browsers store these, so a new field must be optional."""

from typing import NotRequired, TypedDict

from picofair_portable.stories.types import Expected


class Exercise(TypedDict):
    """What is read from an exercise's folder. It holds none of the answer's code."""

    name: str
    title: str
    handout: str  # Markdown, with its constants filled in
    starter: str
    start: str | None  # the text of its start file
    # The classes and functions to write. A file with the last is an attempt. A script has none.
    names: list[str]
    methods: dict[str, list[str]]  # the answer's public ones, by class
    constants: dict[str, str]  # the answer's numbers as they are written, if the game uses them
    files: dict[str, dict[str, str]]  # for rules.py and game.py: it and its imports, by path
    with_tools: NotRequired[list[str]]  # the stories whose second parameter is `tools`
    secrets: NotRequired[list[str]]  # the `files` that the answer imports too

    # Added by `judging/expected_results.py`, once the answer has been run:
    expected: NotRequired[list[Expected]]  # for each story. Read it through `upgrades.expected`
    called: NotRequired[dict[str, list[str]]]  # the `methods` that the stories call
    out_of: NotRequired[int]  # all of its rules' marks
    supplied: NotRequired[list[int]]  # fingerprints of the code that students are given
    digest: NotRequired[str]  # of the answer's outline
    seed: NotRequired[int]  # for the stories' random numbers, if not 1

"""Finds the data files that a game's code names, by the three ways that the manual shows."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.projects.project import Folder
    from picofair_portable.source.source import Source

_VALUE = "{}"  # what the tree has in place of each value in an f-string


def named_files(folder: Folder, sources: list[Source]) -> list[str]:
    """Return the paths that these files' strings name. Code that never uses `open` names none."""
    sources_with_open = [source for source in sources if "open" in source.text]
    nodes = [node for source in sources_with_open for node in source.tree.walk("Name", "Attribute")]
    if not any(node.text == "open" for node in nodes):
        return []
    paths: set[str] = set()
    for string in [node for source in sources for node in source.tree.walk("Str")]:
        if string.parent.is_comment():
            continue
        text = string.text[2:] if string.text.startswith("./") else string.text
        if string.parts:
            paths.update(_matching(folder, text))
        elif text and folder.has(text):
            paths.update(folder.entries(text) if text.endswith("/") else [text])
    return sorted([path for path in paths if not path.endswith(("/", ".py"))])


def _matching(folder: Folder, form: str) -> list[str]:
    """Return the files that an f-string can name. `f"{name}.txt"` says too little to name any."""
    parent = form[: form.rfind("/") + 1]
    pieces = form.split(_VALUE)
    has_ending = "." in pieces[-1]
    fixed_start = "".join(pieces).rpartition(".")[0]
    if _VALUE in parent or not (parent or (has_ending and fixed_start)):
        return []
    if parent and not folder.has(parent):
        return []
    return [path for path in folder.entries(parent) if _fits(path, pieces)]


def _fits(path: str, pieces: list[str]) -> bool:
    """Does the path have these pieces in order, with anything between them?"""
    position = len(pieces[0])
    for piece in pieces[1:-1]:
        position = path.find(piece, position)
        if position < 0:
            return False
        position += len(piece)
    return path.startswith(pieces[0]) and path[position:].endswith(pieces[-1])

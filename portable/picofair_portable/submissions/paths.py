"""Small functions on paths, which have / between their parts."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.submissions.types import Kind

FEEDBACK = "feedback.html"  # how the name of a page that we hand back ends
METADATA = "submission_metadata.yml"  # Gradescope's list of names
STUDENT = "student.txt"  # in a hand-in from the page, with their name on its first line
_IGNORED = ("__MACOSX", "__pycache__", "site-packages", "venv", "Thumbs.db", "desktop.ini")
_KINDS: dict[str, Kind] = {"py": "program", "zip": "zip", "html": "page", "htm": "page"}
_NAMED_KINDS: dict[str, Kind] = {METADATA: "metadata", STUDENT: "name"}


def is_ignored(path: str) -> bool:
    """Say whether this, or a folder that it is in, is hidden or was made by a tool."""
    if path.endswith(FEEDBACK):
        return True
    return any(part in _IGNORED or part[:1] == "." for part in path.split("/"))


def kind_of(path: str) -> Kind | None:
    """Return what sort of file this is, or None if it is not one that is read."""
    return _NAMED_KINDS.get(name_of(path)) or _KINDS.get(extension(python_name(path)))


def python_name(path: str) -> str:
    """Return a program's name as Python needs it, without the .txt that Notepad adds."""
    for end in (".py.txt", ".py"):
        if lower(path).endswith(end):
            return path[: -len(end)] + ".py"
    at = path.rfind(".py")
    if extension(path) != "txt" or at < len(folder_of(path)):
        return path
    added = path[at + 3 : -4]  # by a site, before the .txt
    if added[:1] == "-" and is_number(added[1:]):  # Canvas's lander.py-1.txt
        return path[:at] + ".py"
    is_googles = added[:3] == " - " or added[:1] == "("  # lander.py - Ann.txt, lander.py(1).txt
    return path[:at] + added + ".py" if is_googles else path


def name_of(path: str) -> str:
    return path.rpartition("/")[2]


def folder_of(path: str) -> str:
    """Return all of a path up to and with its last /."""
    return path[: path.rfind("/") + 1]


def extension(path: str) -> str:
    return lower(name_of(path).rpartition(".")[2]) if "." in name_of(path) else ""


def stem(path: str) -> str:
    name = name_of(python_name(path))
    return name.rpartition(".")[0] or name


def without_zip(folder: str) -> str:
    return folder[:-4] if extension(folder) == "zip" else folder


def without_copy_number(name: str) -> str:
    """Return lift for lift(1), which is how Google Drive names a second file called lift."""
    before, _, number = name[:-1].rpartition("(")
    return before.rstrip() if before and name.endswith(")") and is_number(number) else name


def is_test(path: str) -> bool:
    return lower(stem(path)).startswith("test_") or lower(stem(path)).endswith("_test")


def is_number(text: str) -> bool:
    return bool(text) and not text.strip("0123456789")


def lower(text: str) -> str:
    """Lower A to Z alone, as MicroPython does, so that both Pythons sort a class alike."""
    return text.encode().lower().decode()


def common_prefix(names: list[str], separator: str) -> str:
    """Return what all the names begin with, up to and with a separator."""
    first, last = min(names).split(separator)[:-1], max(names).split(separator)[:-1]
    while first != last[: len(first)]:
        first.pop()
    return "".join(part + separator for part in first)

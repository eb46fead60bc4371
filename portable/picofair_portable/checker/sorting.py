"""Which files of a class are submissions, and whose the start files are."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_ZIP_BYTES = 100_000_000  # packed or unpacked, with any zips inside it
MOST_ZIP_ENTRIES = 10_000
MOST_SUBMISSIONS = 2_000
OUR_PAGE = "<title>Picofair"  # a handout or a report
_LITTER = ("__MACOSX", "__pycache__", "site-packages", "venv")


def is_litter(name: str) -> bool:
    """Is this file or folder one that no student meant to hand in?"""
    return name in _LITTER or name.startswith(".")


def kind_of(name: str) -> str | None:
    kinds = {"py": "program", "zip": "zip", "html": "page", "htm": "page"}
    return kinds.get(name.rpartition(".")[2].lower()) if "." in name else None


def is_start(text: str) -> bool:
    """Is this page meant as a start file, rather than a school's cover note or our own?"""
    return "catradius" in text.lower().replace("\0", "") and OUR_PAGE not in text


def sort_out(paths: list[str]) -> dict[str, Any]:
    """Take paths with / between their parts, and no litter.

    Gives the `programs` in order, each as its path and the pages that go with it, and the folders
    that are `empty_handed`. A page goes with all programs in the nearest folder that has any.
    """
    paths = sorted(paths, key=lambda it: it.lower().split("/"))
    programs: list[Any] = [(it, []) for it in paths if kind_of(it) == "program"]
    under: dict[str, list[Any]] = {}
    for program in programs:
        for folder in _folders(program[0]):
            under.setdefault(folder, []).append(program)
    is_a_class = len({_folders(path)[0] for path, _ in programs}) > 1
    empty_handed = set()
    for path in paths if programs else ():
        folders = _folders(path)
        depth = [it in under for it in folders].index(True)
        owners = under[folders[depth]]
        if depth and is_a_class and len(owners) == len(programs):  # beside the students' folders
            own = folders[depth - 1]
            if not own.rpartition("/")[2].lower().startswith("start"):
                empty_handed.add(own)
                continue
        for _, pages in owners if kind_of(path) == "page" else ():
            pages.append(path)
    return {"programs": programs, "empty_handed": sorted(empty_handed)}


def _folders(path: str) -> list[str]:
    """Those that it is in, innermost first."""
    parts = path.split("/")
    return ["/".join(parts[:count]) for count in range(len(parts) - 1, -1, -1)]

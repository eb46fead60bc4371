"""What the name of a file or a folder says about it. Paths have / between their parts."""
# ruff: noqa: SIM905 (or each word would take a line)

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, TypeVar

    T = TypeVar("T")

FEEDBACK = "feedback.html"  # how the name of a page that we hand back ends
_LITTER = ("__MACOSX", "__pycache__", "site-packages", "venv", "Thumbs.db", "desktop.ini")
_KINDS = {"py": "program", "zip": "zip", "html": "page", "htm": "page"}

# Words that are nobody's name: those for a part of a project, for the task, and for a class.
_STALE = set("old older backup bak copy draft".split())
_VERSIONS = _STALE | set("v version final new fixed".split())
_PARTS = set(
    "src source code lib test tests testing start starts starter file files doc docs image images"
    " screenshot screenshots assets main driver helper helpers util utils init conftest constants"
    " readme license licence requirements notes index handout instructions rubric report marks"
    " feedback".split()
)
_TASKS = set(
    "my the and of work homework hw project assignment task lab exercise unit week lesson answer"
    " solution submission attempt python py picofair game race".split()
)
_CLASSES = set("class classes period section group block year submissions students late".split())


def is_litter(path: str) -> bool:
    """Is this, or a folder that it is in, something that no student meant to hand in?"""
    parts = path.split("/")
    return path.endswith(FEEDBACK) or any(it in _LITTER or it[:1] == "." for it in parts)


def kind_of(path: str) -> str | None:
    """A "program", a "zip", a "page" or None."""
    return _KINDS.get(ending(plain(path)))


def plain(path: str) -> str:
    """A program's name as Python needs it, without the .txt that Notepad adds."""
    for end in (".py.txt", ".py"):
        if lower(path).endswith(end):
            return path[: -len(end)] + ".py"
    before, _, count = path[:-4].rpartition("-")  # and Canvas makes lander.py-1.txt of that
    is_resent = lower(before).endswith(".py") and is_number(count) and ending(path) == "txt"
    return plain(before) if is_resent else path


def last(path: str) -> str:
    return path.rpartition("/")[2]


def ending(path: str) -> str:
    return lower(last(path).rpartition(".")[2]) if "." in last(path) else ""


def stem(path: str) -> str:
    name = last(plain(path))
    return name.rpartition(".")[0] or name


def unzipped(folder: str) -> str:
    return folder[:-4] if ending(folder) == "zip" else folder


def is_test(path: str) -> bool:
    return lower(stem(path)).startswith("test_") or lower(stem(path)).endswith("_test")


def is_number(text: str) -> bool:
    return bool(text) and not text.strip("0123456789")


def lower(text: str) -> str:
    """Of A to Z alone, as MicroPython's is, so that both Pythons sort a class alike."""
    return text.encode().lower().decode()


def words(name: str) -> list[str]:
    """Its words and numbers, in small letters: myLander_2 has my, lander and 2."""
    spaced = []
    for before, it in zip(" " + name, name):
        if ("0" <= it <= "9") != ("0" <= before <= "9") or ("A" <= it <= "Z" and before > "Z"):
            spaced.append(" ")
        spaced.append(it if it > "\x7f" or it.isalpha() or it.isdigit() else " ")
    return lower("".join(spaced)).split()


_NOBODY = _VERSIONS | _PARTS | _TASKS | _CLASSES
_set_work: set[str] = set()


def expect(exercises: dict[str, list[str]]) -> None:
    """From now on, the words of these exercises' names and classes are nobody's name either."""
    _set_work.clear()
    for name, classes in exercises.items():
        _set_work.update(words(" ".join([name] + classes)))


def owner(name: str) -> list[str]:
    """The words that may say whose it is: ann_lander_2 has ann. A bare number is a student's."""
    found = [it for it in words(name) if not is_number(it)]
    return [it for it in found if it not in _NOBODY and it not in _set_work] if found else [name]


def is_part(name: str) -> bool:
    """Is it named as a part of some project, or as a teacher's paperwork?"""
    return not owner(name) and any(it in _PARTS or it in _STALE for it in words(name))


def is_class(name: str) -> bool:
    """As are Period 1, p1 and 9B."""
    found = words(name)
    if len(found) == 2 and is_number(found[0]) and len(found[0]) < 3:
        return len(found[1]) == 1
    if len(found) == 2 and found[0] == "p" and len(found[1]) == 1:
        return is_number(found[1])
    return any(it in _CLASSES for it in found) and all(len(it) == 1 for it in owner(name))


def is_stale(path: str) -> bool:
    return any(it in _STALE for it in words(path))


def without_version(name: str) -> str:
    """The same for lander, lander_old and lander v2, but not for lander2."""
    found = words(name)
    pairs = zip([""] + found, found)
    kept = [it for before, it in pairs if it not in _VERSIONS and before not in ("v", "version")]
    return " ".join(kept) or name


def in_order(items: Iterable[T], key: Callable[[T], Any]) -> list[T]:
    """MicroPython's sort works out keys at every step, and is slowest on what is in order."""
    by_key = {(key(it), at): it for at, it in enumerate(items)}
    return [by_key[it] for it in sorted(by_key)]


def shared_start(names: list[str], joint: str) -> str:
    """What all of them begin with, up to and with a `joint`."""
    first, final = min(names).split(joint)[:-1], max(names).split(joint)[:-1]
    while first != final[: len(first)]:
        first.pop()
    return "".join(it + joint for it in first)

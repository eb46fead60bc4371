"""Who handed in what. The command and the page each list the files, and then ask here."""

from __future__ import annotations

from picofair_portable.checker import by_hand, sites
from picofair_portable.checker import file_names as names
from picofair_portable.checker.by_hand import Pile
from picofair_portable.errors import PicofairError
from picofair_portable.student.exercise import defines
from picofair_portable.student.source import MAX_BYTES, Source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.checker.by_hand import Found

    HandIn = dict[str, Any]

# Of one file of each kind. A zip's is for one that is inside another, and so must be unpacked.
MOST_BYTES = {"program": MAX_BYTES, "page": 1 << 20, "zip": 100_000_000}
MOST_ZIP_FILES = 10_000  # not counting litter
MOST_DEPTH = 3  # a student's zip, in their class's, in the year's
MOST_FILES, MOST_READ, MOST_STUDENTS = 50_000, 1_000_000_000, 2_000  # at one time
TOO_MUCH = "there is too much to check at once: take one class at a time"
OUR_PAGE = "<title>Picofair"  # a handout or a report
_FAULTS = {
    "damaged": "is damaged",
    "not zip": "is not a zip, or is damaged",
    "locked": "has a password",
    "packing": "is packed in an unusual way: zip it again with the computer's own tool",
    "crowded": f"holds too much: a zip may hold at most {MOST_ZIP_FILES:,} files",
    "deep": "is inside too many other zips",
    "big program": f"is too big for a Pico: the most is {MAX_BYTES:,} bytes",
    "big page": "is too big: a start file may be at most 1 MB",
    "big zip": "is too big: a zip may hold at most 100 MB",
    "closed": "cannot be opened on this computer",
}


def survey(kind: str, text: str, exercises: dict[str, list[str]]) -> dict[str, Any]:
    """All that sorting needs to know of a program's text, or a page's. It runs on MicroPython, so
    that the command and the page have one parser. `exercises` has the names that each asks for.
    """
    if kind == "page":  # which may be a school's cover note, or our own
        return {"is_start": "catradius" in text.lower() and OUR_PAGE not in text}
    from picofair_portable.interpreter.on_micropython import parse  # which CPython cannot import

    source = Source("", text, parse)
    nodes = source.tree.walk("Import", "ImportFrom") if "import" in text else []
    modules = {node.text.strip(".") or it.text for node in nodes for it in node.parts}
    held = [name for name in sorted(exercises) if defines(source, exercises[name][-1])]
    return {
        "exercise": (held + [None])[0],
        "imports": sorted({it.partition(".")[0] for it in modules}),
    }


def sort_out(found: Found, exercises: dict[str, list[str]]) -> list[HandIn]:
    """Take each path's `survey`, or its `fault`, or {}. A folder's path ends in /.

    Gives for each `student` their `id`; their `programs`, as paths by plain name; their start
    files, as `pages`; and `why` nothing can be marked, if so. `file` stands for it all, and `home`
    begins the path of their feedback. `notes` are for them, and `doubts` for the teacher alone.
    """
    names.expect(exercises)
    labels = sites.labels(found)
    above = {it.home[: at + 1] for it in labels.values() for at in _slashes(it.home)}
    rest = {it: found[it] for it in found if it not in labels and it not in above}
    piles = _from_sites(labels)
    piles = piles + by_hand.piles(rest, piles)
    if not piles or "program" not in map(names.kind_of, found):
        faults = [_fault(it, found) for it in sorted(found) if "fault" in found[it]]
        raise PicofairError("; ".join(faults[:3]) or "there is no Python file to check there")
    if len(piles) > MOST_STUDENTS:
        raise PicofairError(TOO_MUCH)
    piles = names.in_order(piles, lambda it: (names.lower(it.student), it.home))
    _tell_namesakes_apart(piles)
    return [_hand_in(it, found) for it in piles]


def _slashes(path: str) -> list[int]:
    return [at for at, letter in enumerate(path) if letter == "/"]


def _from_sites(labels: dict[str, sites.Label]) -> list[Pile]:
    everyone: dict[tuple[str, str | None], list[str]] = {}
    for path, it in labels.items():
        everyone.setdefault((it.student, it.id), []).append(path)
    piles = []
    for paths in everyone.values():
        latest = max(labels[it].attempt for it in paths)
        counted = [it for it in paths if labels[it].attempt == latest]
        # The newest comes last, and so does a program, as feedback goes where that was.
        counted.sort(key=lambda it: (names.kind_of(it) == "program", labels[it].version, it))
        label = labels[counted[-1]]
        pile = Pile(label.student, label.home, label.id)
        pile.is_draft = latest == sites.DRAFT
        by_name: dict[str, str] = {}
        for path in counted:
            name = labels[path].name
            if name in by_name and names.kind_of(name) == "program":
                pile.doubts.append(f"{by_name[name]} was left out, in favour of {path}.")
            by_name[name] = path
        pile.files = {path: name for name, path in by_name.items()}
        earlier = [it for it in paths if labels[it].attempt not in (latest, sites.DRAFT)]
        if "program" in map(names.kind_of, earlier) and names.kind_of(counted[-1]) != "program":
            pile.doubts.append("An earlier attempt has a Python file, but the latest counts.")
        piles.append(pile)
    return piles


def _tell_namesakes_apart(piles: list[Pile]) -> None:
    alike: dict[str, list[Pile]] = {}
    for it in piles:
        alike.setdefault(names.lower(it.student), []).append(it)
    for group in alike.values():
        for it in group if group[1:] else ():
            if not it.id:
                it.id = it.home[:-1]
                it.doubts.append("Another row has this name. They were taken to be two students.")


def _hand_in(pile: Pile, found: Found) -> HandIn:
    paths = sorted(it for it in pile.files if pile.files[it] and not it.endswith("/"))
    faults = [_fault(it, found, pile.files[it]) for it in paths if "fault" in found[it]]
    programs, notes = _programs(pile, [it for it in paths if "imports" in found[it]], found)
    why = None
    if pile.is_draft:
        why = "Nothing was handed in: there is only a draft, in Working files."
    elif faults and not any(found[it]["exercise"] for it in programs.values()):
        why = "; ".join(faults[:3]) + "."
    elif all(
        names.last(it) == "__init__.py" and not found[programs[it]]["exercise"] for it in programs
    ):
        others = [names.last(pile.files[it]) for it in paths if it not in programs.values()]
        sent = ", ".join(others[:5])
        why = f"No Python file was handed in, only {sent}." if sent else "Nothing was handed in."
        if any(names.ending(it) in ("", "txt") for it in others[:5]):
            why += " If that is the program, end its name with .py."
    else:
        notes += [f"{it}, so it was left out." for it in faults[:3]]
    return {
        "student": pile.student,
        "id": pile.id,
        "home": pile.home,
        "file": ([it for it in paths if "fault" in found[it]] + paths + [pile.home])[0],
        "programs": {} if why else programs,
        "pages": [it for it in paths if found[it].get("is_start")] + pile.shared,
        "why": why,
        "notes": notes,
        "doubts": pile.doubts + _rivals(programs, found),
    }


def _programs(pile: Pile, paths: list[str], found: Found) -> tuple[dict[str, str], list[str]]:
    """Their paths by their plain names, and notes of any that are left out."""
    given = pile.files
    current = {found[it]["exercise"] for it in paths if not names.is_stale(given[it])} - {None}
    left = [it for it in paths if found[it]["exercise"] in current and names.is_stale(given[it])]
    plain = {}
    for path in paths:
        if path not in left:
            parts = [it for it in given[path].split("/") if names.kind_of(it) != "zip"]
            plain[path] = names.plain("/".join(parts))
    folder = names.shared_start(list(plain.values()), "/") if plain else ""
    programs: dict[str, str] = {}
    for path in sorted(plain, key=lambda it: (len(it), it)):
        if programs.setdefault(plain[path][len(folder) :], path) != path:
            left.append(path)
    return programs, [f"{given[it]} was taken for a spare copy, and left out." for it in left]


def _rivals(programs: dict[str, str], found: Found) -> list[str]:
    """Words for each exercise that is answered twice, as only one of the answers is marked."""
    stems = set(map(names.stem, programs))
    answers: dict[str, list[str]] = {}
    for name in sorted(programs):
        exercise, imports = found[programs[name]]["exercise"], found[programs[name]]["imports"]
        if exercise and not (names.is_test(name) or stems.intersection(imports)):
            answers.setdefault(exercise, []).append(name)
    twice = [", ".join(answers[it]) for it in sorted(answers) if answers[it][1:]]
    return [f"{it}: these answer one exercise, and just one was marked." for it in twice]


def _fault(path: str, found: Found, name: str = "") -> str:
    return f"{name or path} {_FAULTS[found[path]['fault']]}"

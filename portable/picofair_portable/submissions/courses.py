"""Shares out each student's files among the exercises of a course."""

from __future__ import annotations

from picofair_portable.submissions import paths, routing
from picofair_portable.submissions.folders import Group

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.submissions.types import ExerciseNames, Files


def join(groups: list[Group], names: ExerciseNames) -> list[Group]:
    """Join a student's groups that are apart only as each exercise has a folder, as in
    1a-hello/ann.py and 1b-name/ann.py.
    """
    students: dict[tuple[str, str, str], Group] = {}
    for group in groups:
        place = routing.without_exercise_folders(group.prefix, names)
        first = students.setdefault(
            (group.site, group.student, (group.site and group.id) or place), group
        )
        if first is not group:
            first.files.update(group.files)
            first.borrowed.update(group.borrowed)
            first.left_out += group.left_out
            first.doubts += group.doubts
    return list(students.values())


def split(group: Group, files: Files, names: ExerciseNames, course: list[str]) -> list[Group]:
    """Return a group for each exercise, and then one for any work that is for none of them.

    With no course, only a hand-in is split, into those of Picofair's exercises that it has.
    """
    is_hand_in = any(paths.kind_of(path) == "name" for path in group.files)
    if not (course[1:] or is_hand_in):
        group.exercise = course[0] if course else None
        return [group]
    own = [path for path in group.files if group.files[path] and not path.endswith("/")]
    meant = {path: _meant_for(path, group, files, names) for path in own}
    spare = [path for path in own if not meant[path]]
    parts = []
    for exercise in course or sorted({name for path in own for name in meant[path]}):
        taken = [path for path in own if exercise in meant[path]]
        parts.append(_part(group, exercise, _with_helpers(taken, spare, files)))
    placed = {path for part in parts for path in part.files}
    rest = [path for path in spare if path not in placed and paths.kind_of(path) != "name"]
    if placed:  # then a picture or a note beside the work is no mistake
        rest = [path for path in rest if "imports" in files[path] or "fault" in files[path]]
    if is_hand_in and course:  # it also holds the weeks that are not being marked
        hand_ins = tuple(paths.folder_of(path) for path in own if paths.kind_of(path) == "name")
        others = [path for path in rest if path.startswith(hand_ins)]
        group.left_out += others
        rest = [path for path in rest if path not in others]
    if rest or not parts:
        parts.append(_part(group, None, rest))
        parts[-1].is_stray = True
    parts[0].left_out, parts[0].doubts = group.left_out, group.doubts
    return parts


def _meant_for(path: str, group: Group, files: Files, names: ExerciseNames) -> list[str]:
    """Go by the name that the student gave first, as a site adds to a file's name."""
    named = routing.named_in(group.files[path], names)
    return [named] if named else files[path].get("meant_for", [])


def _with_helpers(taken: list[str], spare: list[str], files: Files) -> list[str]:
    """Add the spare files that these import, their tests, and any start files."""
    for path in taken:
        wanted = files[path].get("imports", []) + ["test_" + paths.stem(path)]
        for other in spare:
            is_wanted = "imports" in files[other] and paths.stem(other) in wanted
            if other not in taken and (is_wanted or files[other].get("is_start")):
                taken.append(other)
    return taken


def _part(group: Group, exercise: str | None, taken: list[str]) -> Group:
    part = Group(group.student, group.prefix, group.id)
    part.site, part.exercise, part.is_draft = group.site, exercise, group.is_draft
    part.files = {path: group.files[path] for path in taken}
    part.borrowed, part.shared_starts = group.borrowed, group.shared_starts
    return part

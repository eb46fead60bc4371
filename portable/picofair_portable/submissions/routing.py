"""Says which exercise each file is for, by the rules in docs/teaching.md."""

from __future__ import annotations

from picofair_portable.submissions import paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.submissions.types import ExerciseNames, Files


def route(files: Files, names: ExerciseNames, course: list[str]) -> None:
    """Give each file the exercises that it is `meant_for`, and find the answers among scripts.

    A script is an answer unless it is a test, or a file beside it imports it.
    """
    imported = {
        (paths.folder_of(path), module)
        for path in files
        for module in files[path].get("imports", [])
        if module != paths.stem(path) and not paths.is_test(path)
    }
    hand_ins = tuple(hand_in_folders(files))
    for path, info in files.items():
        named = named_in(path, names)
        info["meant_for"] = [named] if named else info.get("defines", [])
        if len(course) == 1 and not path.startswith(hand_ins):
            info["meant_for"] = course
        scripts = [name for name in info["meant_for"] if not names[name]]
        if scripts and "imports" in info:
            is_helper = (paths.folder_of(path), paths.stem(path)) in imported
            is_helper = is_helper or paths.is_test(path) or paths.stem(path) == "__init__"
            info["exercise"] = None if is_helper else scripts[0]


def named_in(path: str, names: ExerciseNames) -> str | None:
    """Return the exercise that the nearest folder is named for, or else the file."""
    parts = [paths.without_zip(part) for part in reversed(path.split("/")[:-1])]
    stem = paths.without_copy_number(paths.stem(path))
    # A file's name comes before a folder further up, which may be a whole download's.
    for part in parts[:1] + [stem] + parts[1:]:
        if part in names:
            return part
    return None


def without_exercise_folders(path: str, names: ExerciseNames) -> str:
    *folders, last = path.split("/")
    return "/".join([part for part in folders if paths.without_zip(part) not in names] + [last])


def hand_in_folders(files: Files) -> list[str]:
    """Return the folders and zips that are laid out as the page lays out a student's hand-in.

    One with Python at its top, or another's work in it, is a class's with a stray student.txt.
    """
    folders = {paths.folder_of(path) for path in files if paths.kind_of(path) == "name"} - {""}
    for path in files:
        folder, kind = paths.folder_of(path), paths.kind_of(path.rstrip("/"))
        if kind in ("program", "zip") and paths.folder_of(path.rstrip("/")) in folders:
            folders.remove(paths.folder_of(path.rstrip("/")))
        while kind == "name" and folder:
            folder = paths.folder_of(folder[:-1])
            folders.discard(folder)
    return sorted(folders)

"""Short ways to try a student's work."""

import atexit
import functools

from picofair_desktop.boards.game_file import name_of
from picofair_desktop.boards.tryout import try_games
from picofair_desktop.marking.runners import Checker
from picofair_portable.messages import show
from picofair_portable.reports.student_feedback import problems


@functools.cache
def checker():
    """For the built-in exercises. It takes a moment to start, so every test shares one."""
    shared = Checker()
    atexit.register(shared.close)
    return shared


def check(files, starts=()):
    """One file's text, or several by name."""
    files = {"mine.py": files} if isinstance(files, str) else files
    return in_words(checker().check({"files": files, "starts": list(starts)}))


def in_words(result):
    """A result with its `problems`, its `note_texts`, and the `words` of each remark."""
    remarks = [remark | {"words": show(remark["message"])} for remark in result["remarks"]]
    notes = [show(note) for note in result["notes"]]
    return result | {"problems": problems(result), "remarks": remarks, "note_texts": notes}


def write(folder, files):
    """Save texts or bytes by path. Gives the path of the first."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / next(iter(files))


def check_game(path):
    """Its name in the menu, once it has been tried as `flash` tries it."""
    try_games([path])
    return name_of(path)

"""Gives a stored game that has one of the console's names another. A board seldom loads this."""

import os

from picofair import scores
from picofair.console import own_name
from picofair_pico.storage import GAMES, Storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.types import Scores

# While scores were version 1, a game of your own could take the place of one of these. With each
# are the outcomes that ours tallied, one of them at every finish.
_SHARED = {
    "voyage": ("crashed", "home"),
    "derby": ("beaten", "champion", "cups"),
    "escape": ("caught", "free"),
}


def upgrade(storage: Storage, files: list[str]) -> None:
    """Move the scores, in one write, and rename the files. A power cut changes no name."""
    names = _new_names(files)
    if storage.has_old_scores:
        for game in _SHARED:
            _move_scores(storage.scores, game, names)
    try:
        storage.save()
        for old, new in names.items():
            os.rename(f"{GAMES}/{old}.py", f"{GAMES}/{new}.py")
    except OSError:  # it is full or read-only, and the next power-on tries again
        pass


def _new_names(files: list[str]) -> dict[str, str]:
    taken = [file.lower() for file in files]  # scores ignore case, as do some computers
    names = {}
    for old in sorted(file[:-3] for file in files if file.endswith(".py")):
        new, number = own_name(old), 1
        if new != old:
            while f"{new.lower()}.py" in taken:
                number += 1
                new = f"{own_name(old)}-{number}"
            names[old] = new
            taken.append(f"{new.lower()}.py")
    return names


def _move_scores(kept: "Scores", game: str, names: dict[str, str]) -> None:
    """Move all scores if a file took the game's place, else those that ours cannot have set."""
    words = [key[len(game) + 1 :] for key in kept if key.startswith(game + ".")]
    if game not in names and any(word in _SHARED[game] for word in words):
        words = [word for word in words if word != "best" and word not in _SHARED[game]]
    alike = sorted(old for old in names if old.lower() == game)  # such as Derby.py
    new = names[alike[-1]] if alike else own_name(game)
    for word in words:
        scores.join(kept, f"{new}.{word}".lower(), kept.pop(f"{game}.{word}"))

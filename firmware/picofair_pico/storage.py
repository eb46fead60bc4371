"""The settings and the scores, and where in flash they are kept."""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.types import Scores, Settings

SETTINGS = "/picofair-settings.txt"
SCORES = "/picofair-scores.txt"
GAMES = "/picofair_games"


class Storage:
    """Reads both files. `faults` says what was wrong with any that had to be set aside."""

    def __init__(self) -> None:
        self.faults: list[str] = []
        self.has_old_scores = False  # `upgrade` sees to those
        self.unreadable: list[str] = []
        self.settings: Settings
        self.scores: Scores
        self.on_flash: dict[str, object] = {}  # what each file holds
        from picofair_pico.files import load

        load(self)

    def save(self) -> None:
        """Write whichever file has changed."""
        from picofair_pico.files import save

        save(self)


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True

"""Wiring that a board is running on, but has not saved."""

import contextlib
from typing import Any

from picofair import Screen, panels, settings
from picofair_desktop.boards.board import Board
from picofair_portable.errors import PicofairError

WIRING_KEYS = ["panel", "mapping", *(key for key in settings.ALL_KEYS if key.endswith("_pin"))]
_FOUND_LATER = ("left_pin", "right_pin", "up_pin", "down_pin", "buzzer_pin")


class Trial:
    """Begins with only the panel and thrust, so that every other pin is free to be found."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.before = board.settings
        unwired = dict.fromkeys(key for key in _FOUND_LATER if key in self.before)
        self.settings: dict[str, Any] = self.before | unwired

    def change(self, **changes: object) -> None:
        """A ValueError says why the board could not run like that."""
        self.settings = settings.changed(self.settings, changes)

    def show(self, screen: Screen, mapping: str, kind: str | None = None) -> None:
        """Light the LEDs that would make this picture, were the panel wired as `mapping` says."""
        kind = kind or self.settings["panel"]
        wiring = self._wiring() | {"panel": kind, "mapping": mapping, "sound": True}
        # Tried afresh each time, as a board forgets if it is unplugged to have a wire mended.
        self._ask("try", wiring)
        self.board.ask("show", "".join(map(str, screen.pixels)))

    def run(self) -> None:
        """Run on these settings with a dark panel, on which presses start no game."""
        self.show(Screen(*panels.size(self.settings["panel"])), self.settings["mapping"])

    def save(self) -> None:
        self._ask("save", self._wiring())

    def end(self) -> None:
        """Go back to the saved settings, and the menu. A board that is cut off does so itself."""
        if self.board.connected:
            with contextlib.suppress(PicofairError):
                self.board.ask("try", {})
                self.board.start("menu")

    def _wiring(self) -> dict[str, object]:
        return {key: self.settings[key] for key in WIRING_KEYS if key in self.settings}

    def _ask(self, verb: str, wiring: dict[str, object]) -> None:
        try:
            self.board.ask(verb, wiring)
        except PicofairError as refusal:
            raise explained(refusal) from None


def explained(refusal: PicofairError) -> PicofairError:
    """A board that has not heard of a key or a panel that we have checked is older than we are."""
    if str(refusal).removeprefix("not saved: ").startswith(("there is no setting", "panel must")):
        return PicofairError("the board's Picofair is too old for that; run `picofair flash` first")
    return refusal

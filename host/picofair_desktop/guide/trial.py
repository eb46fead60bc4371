"""Wiring that a board is running on, but has not saved."""

import contextlib
from typing import Any

from picofair import Screen, panels, settings
from picofair_desktop.boards.board import Board
from picofair_desktop.errors import PicofairError

WIRING_KEYS = ["panel", "mapping", *(key for key in settings.KEYS if key.endswith("_pin"))]


class Trial:
    """Begins with only the panel and thrust, so that every other pin is free to be found."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.before = board.settings
        unwired = dict.fromkeys(("left_pin", "right_pin", "buzzer_pin"))
        self.settings: dict[str, Any] = self.before | unwired

    def change(self, **changes: object) -> None:
        """A ValueError says why the board could not run like that."""
        self.settings = settings.changed(self.settings, changes)

    def blank_screen(self) -> Screen:
        return Screen(*panels.size(self.settings["panel"]))

    def show(self, screen: Screen, mapping: str) -> None:
        """Light the LEDs that would make this picture, were the panel wired as `mapping` says."""
        kind = self.settings["panel"]
        along_the_wire = [screen.pixels[pixel] for pixel in panels.table(kind, mapping)]
        pixels = sorted(
            zip(panels.table(kind, self.settings["mapping"]), along_the_wire, strict=True)
        )
        # Tried afresh each time, as a board forgets if it is unplugged to have a wire mended.
        self.board.ask("try", self._wiring() | {"sound": True})
        self.board.ask("show", "".join(str(colour) for _, colour in pixels))

    def run(self) -> None:
        """Run on these settings with a dark panel, on which presses start no game."""
        self.show(self.blank_screen(), self.settings["mapping"])

    def save(self) -> None:
        self.board.configure(**self._wiring())

    def end(self) -> None:
        """Go back to the saved settings, and the menu. A board that is cut off does so itself."""
        if self.board.connected:
            with contextlib.suppress(PicofairError):
                self.board.ask("try", {})
                self.board.start("menu")

    def _wiring(self) -> dict[str, object]:
        return {key: self.settings[key] for key in WIRING_KEYS}

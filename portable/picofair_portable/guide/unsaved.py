"""Wiring that a board is running on, but has not saved."""

from __future__ import annotations

from picofair import Screen, panels, settings
from picofair_portable.guide.asking import ask_board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair.types import Settings
    from picofair_portable.guide.asking import Steps

_FOUND_LATER = ("left_pin", "right_pin", "up_pin", "down_pin", "buzzer_pin", "knob_pin")


class Trial:
    """Settings on trial. At first only the panel and thrust have pins, so the rest are free."""

    def __init__(self, before: Settings) -> None:
        self.before = before
        unwired = {key: None for key in _FOUND_LATER + ("kit",) if key in before}
        self.settings: Settings = before | unwired  # type: ignore[assignment]

    def change(self, **changes: object) -> None:
        """Change some settings, or raise a ValueError that says why the board can't have them."""
        self.settings = settings.changed(self.settings, changes)

    def change_panel(self, wanted: list[Any], **changes: object) -> None:
        """Change the panel's settings, moving thrust if the panel wants its pin."""
        free = [gpio for gpio in settings.HEADER_PINS if gpio not in wanted]
        if self.settings["thrust_pin"] not in free:
            usual = dict(settings.DEFAULTS)["thrust_pin"]
            changes["thrust_pin"] = usual if usual in free else free[0]
        self.change(**changes)

    def wiring(self) -> list[tuple[str, Any]]:
        return [
            pair for pair in settings.pairs(self.settings) if pair[0] not in ("brightness", "sound")
        ]

    def show(self, screen: Screen, mapping: str, kind: str | None = None) -> Steps[None]:
        """Light the LEDs that would make this picture, were the panel wired as `mapping` says."""
        kind = kind or self.settings["panel"]
        # Tried afresh each time, as a board forgets if it is unplugged to have a wire mended.
        wiring = dict(self.wiring(), kit=None, panel=kind, mapping=mapping, sound=True)
        yield from ask_board("try", wiring)
        yield from ask_board("show", "".join([str(pixel) for pixel in screen.pixels]))

    def run(self) -> Steps[None]:
        """Run on these settings with a dark panel, on which presses start no game."""
        yield from self.show(Screen(*panels.size(self.settings["panel"])), self.settings["mapping"])

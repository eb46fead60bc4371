"""Checks the changes that a person asks for. That is stricter than opening what a board holds."""

from __future__ import annotations

from picofair import settings
from picofair_portable.errors import PicofairError
from picofair_portable.guide.wires import short_of_current
from picofair_portable.stage.readout import plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.types import SettingChanges, Settings


def checked(before: Settings, changes: SettingChanges) -> Settings:
    """Return the settings with these changes, or raise why a board should not have them."""
    try:
        after = settings.changed(before, changes)
    except ValueError as error:
        raise PicofairError(plain(str(error)))
    need = short_of_current(after)
    if need and ("panel" in changes or "current_limit" in changes):
        raise PicofairError(need)
    return after

"""The guide from start to finish."""

from picofair import settings, stored
from picofair_desktop.boards.board import Board
from picofair_desktop.guide.buttons import find_buttons, find_up_and_down
from picofair_desktop.guide.buzzer import find_buzzer
from picofair_desktop.guide.panel import find_panel
from picofair_desktop.guide.unsaved import WIRING_KEYS, Trial
from picofair_desktop.guide.user import User
from picofair_portable.errors import PicofairError


def set_up(board: Board, user: User) -> None:
    """Work out the board's wiring, and save it. If it is cut short, nothing is saved."""
    user.say("This finds the panel, the buttons and the buzzer. Nothing is saved until the end.")
    trial = Trial(board)
    try:
        try:
            has_panel = find_panel(trial, user)
            find_buttons(trial, user)
            find_buzzer(trial, user)
            find_up_and_down(trial, user)
        except EOFError:
            raise PicofairError("the input ended before the guide did; nothing was saved") from None
        except KeyboardInterrupt:
            user.say("\nStopped. Nothing was saved.")
            raise
        trial.save()
    finally:
        trial.end()
    user.say("\nSaved:")
    for key, value in settings.pairs(trial.settings):
        if key in WIRING_KEYS:
            user.say(f"  {key} = {stored.spell(value)}")
    if trial.settings["buzzer_pin"] is not None and not trial.settings["sound"]:
        user.say("The sound is off: `picofair config sound=on` turns it on.")
    user.say("Press thrust to fly." if has_panel else "To see the games, run `picofair mirror`.")

"""Tries the buzzer."""

from picofair import settings
from picofair_desktop.guide import wires
from picofair_desktop.guide.unsaved import Trial
from picofair_desktop.guide.user import User
from picofair_desktop.views.readout import plain

_ANSWERS = {
    "yes": "heard",
    "no, so try again": "silent",
    "it is on another pin": "moved",
    "there is no buzzer": "absent",
}


def find_buzzer(trial: Trial, user: User) -> None:
    usual = trial.before["buzzer_pin"]
    try:
        trial.change(buzzer_pin=dict(settings.DEFAULTS)["buzzer_pin"] if usual is None else usual)
    except ValueError:  # a button has it
        _ask_pin(trial, user)
    while (gpio := trial.settings["buzzer_pin"]) is not None:
        trial.run()
        trial.board.ask("beep")
        match user.choose(f"Did the buzzer on {wires.pin(gpio)} play three notes?", _ANSWERS):
            case "heard":
                return
            case "silent":
                user.say(wires.silent_buzzer(gpio))
            case "moved":
                _ask_pin(trial, user)
            case "absent":
                trial.change(buzzer_pin=None)


def _ask_pin(trial: Trial, user: User) -> None:
    def read(line: str) -> None:
        try:
            trial.change(buzzer_pin=line or None)
        except ValueError as error:
            raise ValueError(f"{plain(str(error))}. Try another.") from None

    user.ask("Type the buzzer's pin, such as GP11, or just Enter if there is no buzzer.", read)

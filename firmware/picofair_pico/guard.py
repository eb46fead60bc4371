"""Restarts the board when a game is stuck in a loop.

This is a timer, not the watchdog: that one cannot be stopped, so it would break uploads.
"""

import os

import machine

from picofair_pico.storage import exists

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_pico.device import Device

PATIENCE_S = 4
_NOTE = "/picofair-stuck"


class Guard:
    def __init__(self, device: "Device") -> None:
        self.missed = 0  # seconds since the main loop last zeroed this
        self._device = device
        if exists(_NOTE):
            os.remove(_NOTE)
            details = f"A game was stuck in a loop for {PATIENCE_S} seconds, so the board restarted"
            device.console.fail("Stuck in a loop", details)
        self._timer = machine.Timer(-1, period=1000, callback=self._check)

    def close(self) -> None:
        self._timer.deinit()

    def _check(self, _timer: machine.Timer) -> None:
        self.missed += 1
        if self.missed > 1:
            self._device.buzzer.sound(0)
        if self.missed > PATIENCE_S:
            try:
                with open(_NOTE, "wb"):
                    pass
            finally:
                machine.reset()

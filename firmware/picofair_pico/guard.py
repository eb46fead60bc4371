"""Restarts the board when a game is stuck in a loop.

This is a timer, not the watchdog: that one cannot be stopped, so it would break uploads.
"""

import os

import machine
from micropython import schedule

from picofair_pico.storage import exists

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_pico.device import Device

_TIMEOUT_S = 4
_STUCK_FILE = "/picofair-stuck"


class Guard:
    def __init__(self, device: "Device") -> None:
        self.missed = 0  # seconds since the main loop last zeroed this
        self._device = device
        self._bound_intervene = self._intervene  # an interrupt may not allocate this
        if exists(_STUCK_FILE):
            os.remove(_STUCK_FILE)
            details = f"A game was stuck in a loop for {_TIMEOUT_S} seconds, so the board restarted"
            device.console.fail("Stuck in a loop", details)
        # Only a hard timer interrupts native and viper code.
        try:
            self._timer = machine.Timer(-1, period=1000, callback=self._count, hard=True)
        except TypeError:  # before MicroPython 1.26
            self._timer = machine.Timer(-1, period=1000, callback=self._count)

    def close(self) -> None:
        self._timer.deinit()

    def _count(self, _timer: machine.Timer) -> None:
        self.missed += 1
        if self.missed > _TIMEOUT_S + 1:  # machine code never lets `_intervene` run
            machine.reset()
        if self.missed > 1:
            schedule(self._bound_intervene, self.missed)

    def _intervene(self, missed: int) -> None:
        self._device.buzzer.sound(0)
        if missed > _TIMEOUT_S:
            try:
                with open(_STUCK_FILE, "wb"):
                    pass
            finally:
                machine.reset()

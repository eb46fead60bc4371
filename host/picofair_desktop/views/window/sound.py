"""The buzzer, on the desktop's speakers."""

from array import array
from contextlib import suppress
from functools import lru_cache

import pygame

from picofair_desktop.views.window.quiet import quiet

_RATE = 44100
_LEVEL = 2500  # of 32767: square waves are loud
_PIECE = 0.1  # seconds


class Sound:
    """Silent until it is opened, and after that too if there is no audio device."""

    def __init__(self) -> None:
        self._channel: pygame.mixer.Channel | None = None
        self._hertz = 0

    def open(self) -> None:
        with quiet(), suppress(pygame.error):
            pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
            self._channel = pygame.mixer.Channel(0)

    def play(self, hertz: int) -> None:
        """Play a tone for one frame. It is fed in pieces, so it dies away if the window stalls."""
        if self._channel is None:
            return
        if hertz != self._hertz:
            self._hertz = hertz
            self._channel.stop()
        if hertz and not self._channel.get_queue():
            self._channel.queue(pygame.mixer.Sound(buffer=_square_wave(hertz)))

    def close(self) -> None:
        if self._channel is not None:
            self._channel = None
            pygame.mixer.quit()


@lru_cache(64)
def _square_wave(hertz: int) -> bytes:
    """Return whole cycles of a tone, so that pieces join without a click."""
    samples = round(max(round(hertz * _PIECE), 1) * _RATE / hertz)
    wave = (-_LEVEL if 2 * at * hertz // _RATE % 2 else _LEVEL for at in range(samples))
    return array("h", wave).tobytes()

"""Hours of random button-mashing, on a clock that wakes late and wraps halfway through."""

import gc
import random

import parts
import play
from parts import circuit

from picofair.games import GAMES
from picofair_portable.interpreter.stand_ins import TICKS

LATEST_MS = 6  # by which a rest may overrun
_GPIOS = (13, 14, 15, 15)


class Masher:
    def __init__(self, panel, minutes):
        self._mirrored = False
        self._moves_at = 0
        self._second = self._took_off = None
        self.report = {"drift": 0, "seconds": 0, "across_wrap": 0, "edges": 0, "lines": 0}
        self.report["error"] = None
        circuit.now = TICKS - minutes * 30_000
        self.device = play.power_on({"panel": panel}, 1, self._idle)
        self.console = self.device.console
        start, forget = self.console.start, parts.python.firmware("loading").forget

        def lean_start(*what, **how):  # as at boot
            for modules in parts.python.firmware("lean").FOR_ONE_GAME:
                forget(modules)
            start(*what, **how)

        self.console.start = lean_start

    def mash(self, ms):
        """With the mirror attached half the time."""
        self._mirrored = not self._mirrored
        if self._mirrored:
            parts.say(b"h1")
        play.run_until(self.device, circuit.now + ms)

    def start(self, game, ms):
        """Start a game, and keep off the buttons for a while."""
        for gpio in _GPIOS:
            parts.switch(gpio, False)
        self._moves_at = circuit.now + 100 + ms
        play.run_until(self.device, circuit.now + 50)
        self.console.start(game)
        play.run_until(self.device, self._moves_at)

    def _idle(self):
        if not self._mirrored:
            circuit.from_board[:] = b""
        elif parts.answer():
            self.report["lines"] += 1
            return
        self._time_the_lander()
        circuit.now += random.randint(1, LATEST_MS)
        if circuit.now >= self._moves_at:
            # Mostly taps, then holds, and now and then long enough for a demo.
            luck = random.randint(1, 3000)
            most = 90_000 if luck == 1 else 1500 if luck < 60 else 80
            self._moves_at = circuit.now + random.randint(0, most)
            for gpio in _GPIOS if luck == 1 else (random.choice(_GPIOS),):
                parts.switch(gpio, luck > 1 and random.randint(1, 5) < 3)
            self.report["edges"] += 1

    def _time_the_lander(self):
        console, report = self.console, self.report
        report["error"] = report["error"] or console.error
        second = console.game.state["second"] if console.name == "lander" else 0
        if second == self._second:
            return
        self._second = second
        if second == 1:
            self._took_off = circuit.now - 1000
        elif second:
            report["drift"] = max(
                report["drift"], abs(circuit.now - self._took_off - 1000 * second)
            )
            report["seconds"] += 1
            report["across_wrap"] += self._took_off < TICKS < circuit.now


def run(panel, minutes, seed):
    """Stops 12 times to weigh the heap, in the menu with the mirror gone."""
    random.seed(seed)
    masher = Masher(panel, minutes)
    for name, _ in GAMES:  # the names in a game's code stay for good, from its first start
        masher.console.start(name)
    began, heap = circuit.now, [0] * 12
    for part in range(12):
        end = began + minutes * 5000 * (part + 1) - 4000
        masher.start(GAMES[part % len(GAMES)][0], 19_000 if part == 6 else 0)
        for half in (2, 1):
            masher.mash((end - circuit.now) // half)
        masher.start("menu", 1500)
        gc.collect()
        heap[part] = gc.mem_alloc()
    return masher.report | {"heap": heap, "scores": masher.console.scores}

"""Scripts on the emulated chip, timed from its wires."""

import random
from collections.abc import Iterator

from bench import target
from bench.measures import Row, Trial
from rigs.chip import Chip, image
from rigs.chip_board import ChipBoard, flashed_chip

_POLLING = """\
from picofair import *
while True:
    if pressed(THRUST):
        screen.pixel(0, 0, OFF if screen.get_pixel(0, 0) else WHITE)
"""
_BLINKING = """\
from picofair import *
while True:
    screen.pixel(0, 0, OFF if screen.get_pixel(0, 0) else WHITE)
    sleep(0.1)
"""
_PLAIN_BLINKING = b"""\
from machine import Pin
from time import sleep
led = Pin(2, Pin.OUT)
while True:
    led.toggle()
    sleep(0.1)
"""
_SLEEPS = 30


def press_to_light(trial: Trial) -> Iterator[Row]:
    board, changes = _running(_POLLING)
    chance, times = random.Random(1), []
    for _ in range(trial.presses):
        changes.clear()
        after_us = chance.uniform(1, 1000)
        pressed_us = board.chip.now_us + after_us
        board.switch("thrust", True, after_us)
        board.switch("thrust", False, after_us + 30_000)
        board.wait(chance.uniform(0.06, 0.11))
        (lit_us,) = changes
        times.append((lit_us - pressed_us) / 1000)
    board.chip.close()
    times.sort()
    most = times[-(len(times) // 100) - 1]
    figure = f"{most:.2f} ms, {times[-1]:.1f} ms (median {times[len(times) // 2]:.1f})"
    goal = "5 ms for 99 in 100, 17 ms at worst"
    yield "press to light, a polling script", goal, figure, most <= 5 and times[-1] <= 17


def timekeeping(_trial: Trial) -> Iterator[Row]:
    board, changes = _running(_BLINKING)
    board.wait_for(lambda: len(changes) > _SLEEPS, 10)
    board.chip.close()
    ours = (changes[_SLEEPS] - changes[0]) / _SLEEPS / 1000

    chip, toggles = Chip(image(), files={"/main.py": _PLAIN_BLINKING}), list[float]()
    chip.run(500)
    chip.on_pin(lambda _level: toggles.append(chip.now_us), 2)
    chip.run(100 * (_SLEEPS + 3))
    chip.close()
    plain = (toggles[_SLEEPS] - toggles[0]) / _SLEEPS / 1000
    figure = f"{ours:.2f} ms a turn, against {plain:.2f} ms"
    yield "sleep(0.1) in a loop, against MicroPython", "2%", figure, abs(ours / plain - 1) <= 0.02


def heap(_trial: Trial) -> Iterator[Row]:
    chip = flashed_chip({"/main.py": b"", "/picofair_games/mine.py": b"print('Hello')"})
    with target.connect(chip.flash_image()) as board:
        chip.close()
        found = target.run(board, "script_heap")
    figure = ", ".join(found["modules"]) or "none"
    yield "scripts' modules in a built-in game's heap", "none", figure, not found["modules"]
    grown = found["after"] - found["before"]
    yield "that heap, once a script has run", "0 KB more", f"{grown / 1024:.1f} KB more", grown <= 0


def _running(text: str) -> tuple[ChipBoard, list[float]]:
    """Start a script with a mirror attached. The list gets the time of each change to the LEDs."""
    board = ChipBoard(flashed_chip({"/picofair_games/mine.py": text.encode()}))
    board.wait_for(lambda: board.connected, 5)
    board.start("mine")
    board.wait(0.3)
    changes: list[float] = []
    shown = [board.leds.pixels]

    def note_change() -> None:
        if board.leds.pixels != shown[0]:
            shown[0] = board.leds.pixels
            changes.append(board.chip.now_us)

    board.on_latch = note_change
    return board, changes

# ruff: noqa: F403, F405
import random
import time

from picofair import *

FACES = [
    Sprite("...", ".#.", "..."),
    Sprite("#..", "...", "..#"),
    Sprite("#..", ".#.", "..#"),
    Sprite("#.#", "...", "#.#"),
    Sprite("#.#", ".#.", "#.#"),
    Sprite("#.#", "#.#", "#.#"),
]


def show_face(number):
    screen.fill(OFF)
    screen.sprite(FACES[number - 1], 3, 2, YELLOW)


def roll():
    for turn in range(5):
        show_face(random.randint(1, 6))
        time.sleep_ms(20 * turn)


while True:
    wait_for_press()
    roll()

"""Runs on MicroPython and on CPython, so that their answers can be compared."""

import json
import math
import time

from picofair import scores, settings, stored
from picofair.models import Chase, DogTrack, LunarLander
from picofair.screen import GS8, FrameBuffer


def lander(given):
    ship, thrusts, seconds = LunarLander(), given["thrusts"], 0
    while not ship.is_over():
        for _ in range(thrusts[seconds] if seconds < len(thrusts) else 0):
            ship.thrust()
        ship.tick()
        seconds += 1
    return {
        "seconds": seconds,
        "altitude": ship.get_altitude(),
        "velocity": ship.get_velocity(),
        "fuel": ship.get_fuel(),
        "landed": ship.has_landed(),
    }


def dogs(given):
    track = DogTrack(**given)
    rounds = [list(track.squares)]
    while not track.is_over():
        track.play_round()
        rounds.append(list(track.squares))
    return {"rounds": rounds, "winners": track.winners()}


def chase(given):
    unit = math.pi / 180 if given["degrees"] else 1
    game = Chase(given["cat_radius"], given["cat_angle"] * unit, given["mouse_angle"] * unit)
    return {"caught": game.play(), "minutes": game.minutes}


def read(kind, data):
    """A stored file's values, or the words that refuse it."""
    try:
        return (settings if kind == "settings" else scores).read(stored.parse(bytes.fromhex(data)))
    except ValueError as error:
        return str(error)


def draw(width, height, strokes):
    """The pixels after each [method, arguments...], or the kind of error that it raised."""
    pixels = bytearray(width * height)
    image = FrameBuffer(pixels, width, height, GS8)
    after = []
    for method, *arguments in strokes:
        if method == "blit":
            arguments[0], arguments[4] = _image(*arguments[0]), _image(*arguments[4])
        try:
            getattr(image, method)(*arguments)
            after.append(pixels.hex())
        except Exception as error:
            after.append(type(error).__name__)
    return after


def _image(width, values):
    return FrameBuffer(bytearray(values), width, len(values) // width, GS8)


def ticks(first, second):
    """The unix port's counters are wider than a Pico's, so this works in their top 30 bits."""
    unit = time.ticks_add(0, -1) + 1 >> 30
    difference = time.ticks_diff(first * unit, second * unit)
    return difference // unit, time.ticks_add(first * unit, difference) // unit


def echo(text):
    return json.dumps(json.loads(text))

"""The exercises' pictures: enough to play by in one colour, whatever a student's class reports."""

import itertools
from collections import deque

import pytest

from picofair import FPS, RED, RIGHT, THRUST, Screen, settings
from picofair.console import Console
from picofair.games.chase import ChaseGame
from picofair.games.dogs import DogsGame
from picofair.games.lander import LanderGame
from picofair.models import Chase, DogTrack, LunarLander

SIZES = [(32, 8), (16, 16), (8, 8)]


def begin(game, size, model=None, **start):
    kind = type("Mine", (game,), {"model": model or game.model})
    console = Console(Screen(*size), 1, dict(settings.DEFAULTS), {}, [("mine", kind)])
    console.start("mine", 1, **start)
    return console


def lit(console):
    screen = console.screen
    screen.redraw(console.showing)
    return {divmod(at, screen.width)[::-1] for at, colour in enumerate(screen.pixels) if colour}


def tap(console, button=THRUST):
    console.press(button)
    console.release(button)


@pytest.mark.parametrize("gap", [12, 15, 20])
@pytest.mark.parametrize("reaction", [6, 12, 15])
def test_pressing_at_the_warning_lands_the_ship_on_8x8(reaction, gap):
    """The player sees each picture some frames late, and needs `gap` frames between presses."""
    console, seen, pressed = begin(LanderGame, (8, 8)), deque([False] * reaction), -FPS
    while console.result is None:
        leds = lit(console)
        seen.append(any({(x, 2), (x, 3), (x, 5)} <= leds and (x, 4) not in leds for x in (5, 6)))
        if seen.popleft() and console.frame - pressed >= max(gap, reaction + 1):
            tap(console)
            pressed = console.frame
        console.update()
    assert console.result.startswith("Landed")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", [DogsGame, ChaseGame])
def test_every_press_changes_the_picture_at_once_even_in_the_introduction(game, size):
    console = begin(game, size)
    for button in itertools.chain([RIGHT], itertools.repeat(THRUST)):
        for _ in range(5):
            console.update()
        if console.result:
            break
        before = lit(console)
        console.press(button)
        assert lit(console) != before
        console.release(button)


@pytest.mark.parametrize("size", SIZES)
def test_fuel_that_is_owed_flashes_on_the_gauge(size):
    def gauge(fuel):
        model = type("Wrong", (LunarLander,), {"get_fuel": lambda _: fuel})
        console, colours = begin(LanderGame, size, model), set()
        for _ in range(20):
            lit(console)
            colours.add(console.screen.get_pixel(size[0] - 1, {32: 7, 16: 15, 8: 0}[size[0]]))
            console.update()
        return colours

    assert (gauge(0), gauge(-0.5), gauge(-1e20)) == ({0}, {0, RED}, {0, RED})


def wrong_lander(value):
    return [
        type("Wrong", (LunarLander,), {name: lambda _: value})
        for name in ("get_altitude", "get_velocity", "get_fuel")
    ] + [type("Wrong", (LunarLander,), {name: value}) for name in ("GRAVITY", "INITIAL_FUEL")]


def wrong_dogs(value):
    def move(track, dog, _spin):
        track.squares[dog] = value
        return dog == 1

    return [
        type("Wrong", (DogTrack,), {"move": move}),
        type("Wrong", (DogTrack,), {"spin": lambda _: value}),
    ]


def wrong_chase(value):
    def step(chase):
        chase.cat.position.polar = lambda: (value, value)

    return [type("Wrong", (Chase,), {"step": step})]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("value", [-1e29, -3, 0, 0.25, 1.62, 40, 10**20])
@pytest.mark.parametrize(
    ("game", "models"),
    [(LanderGame, wrong_lander), (DogsGame, wrong_dogs), (ChaseGame, wrong_chase)],
)
def test_any_number_from_a_wrong_class_is_drawn(game, models, value, size):
    for model in models(value):
        console = begin(game, size, model)
        for frame in range(150):
            if frame % 13 == 0:
                tap(console)
            console.update()
            assert frame % 3 or lit(console)


@pytest.mark.parametrize("size", SIZES)
def test_a_cat_inside_the_statue_looks_unlike_one_at_its_base(size):
    films = []
    for radius in (1, 0.3):
        console = begin(ChaseGame, size, options={"start": [2, 0, 3]})
        console.game.chase.cat.position.polar = lambda radius=radius: (radius, 0)
        console.game.chase.step = lambda: None
        tap(console)
        films.append([console.update() or lit(console) for _ in range(40)])
    assert films[0][20:] != films[1][20:]

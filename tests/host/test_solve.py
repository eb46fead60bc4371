"""`picofair solve`, against the worked cases and against plain, slow searches of the models."""

import copy
import itertools
import json
import math
import random
from functools import cache

import pytest
from PIL import Image

from cases import CASES
from picofair.models import Chase, DogTrack, LunarLander
from picofair_desktop.cli import main
from picofair_desktop.games.chase import outcomes as chase
from picofair_desktop.games.chase import plot
from picofair_portable.games.dogs import odds as dogs
from picofair_portable.games.lander import best_play as lander


@pytest.fixture
def picofair(capsys):
    """Runs a command that must succeed, and gives what it printed."""

    def run(*argv):
        assert main(list(map(str, argv))) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("case", CASES["lander_best"])
def test_the_best_landing(picofair, case):
    most = case["most_thrusts_a_second"]
    best = json.loads(picofair("solve", "lander", "--most-thrusts", most, "--json"))
    assert {key: best[key] for key in case} == case
    assert max(best["thrusts"]) <= most

    command = picofair("solve", "lander", "--most-thrusts", most).splitlines()[-1]
    flown = json.loads(picofair(*command.split()[1:], "--json"))
    assert flown["landed"]
    assert flown["thrusts"] == best["thrusts"]
    assert (25 - flown["fuel"], flown["seconds"]) == (case["least_fuel"], case["fewest_seconds"])


def test_more_thrusts_than_fuel_change_nothing():
    assert lander.best_landing(10**9) == lander.best_landing()


def test_a_flight_runs_from_the_start_to_the_ground():
    states = lander.flight([1])
    assert states[:3] == [(1000, 40, 25), (962, 38, 24), (922, 40, 24)]
    assert [altitude <= 0 for altitude, _, _ in states] == [False] * (len(states) - 1) + [True]


def test_the_last_chance():
    assert lander.last_chance(lander.best_landing()) is None
    assert lander.last_chance([]) == 17
    assert lander.last_chance([25]) == 0


def can_land(start):
    """Try every burn in every second, on the model itself."""
    waiting, seen = [start], set()
    while waiting:
        craft = waiting.pop()
        for burn in range(craft.get_fuel() + 1):
            after = copy.copy(craft)
            for _ in range(burn):
                after.thrust()
            after.tick()
            if after.has_landed():
                return True
            state = after.get_altitude(), after.get_velocity(), after.get_fuel()
            # Too fast for the fuel left to stop it: no need to follow that flight down.
            hopeless = state[1] - after.THRUST * state[2] > after.SAFE_LANDING
            if not (after.is_over() or hopeless or state in seen):
                seen.add(state)
                waiting.append(after)
    return False


@pytest.mark.parametrize("seed", range(12))
def test_the_last_chance_agrees_with_trying_everything(seed):
    thrusts = random.Random(seed).choices([0, 0, 0, 1, 1, 2], k=80)
    second = lander.last_chance(thrusts)
    craft = LunarLander()
    history = [copy.copy(craft), *(copy.copy(craft) for _ in lander.fly(craft, thrusts))]
    assert can_land(history[second])
    assert history[second + 1].is_over() or not can_land(history[second + 1])


@pytest.mark.parametrize("case", CASES["dog_odds"])
def test_the_odds(picofair, case):
    odds = json.loads(picofair("solve", "dogs", "--size", case["size"], "--json"))
    assert {key: round(odds[key], 4) for key in case} == case
    words = picofair("solve", "dogs", "--size", case["size"])
    assert f"{case['mean_rounds']:.4f} rounds" in words
    assert f"winners in {case['a_dog_wins']:.2%}" in words
    assert f"shared in {case['shared_win']:.2%}" in words


def test_the_odds_on_the_longest_track():
    odds = dogs.odds(1000)
    assert 320 < odds["mean_rounds"] < 1000 / 3  # the best of three dogs that average 3 a round
    winners = 3 * odds["a_dog_wins"]
    assert 1 + odds["shared_win"] < winners < 1 + 2 * odds["shared_win"]


@cache
def every_spin(size, squares, dog, rounds=40):
    """Each dog's chance, by following all three dogs through every spin."""
    track = DogTrack(size)
    if dog == 0 and (size - 1 in squares or not rounds):
        return [float(square == size - 1) for square in squares]
    outcomes = []
    for spin in range(1, 6):
        track.squares = list(squares)
        track.move(dog, spin)
        outcomes.append(every_spin(size, tuple(track.squares), (dog + 1) % 3, rounds - (dog == 2)))
    return [sum(chances) / 5 for chances in zip(*outcomes, strict=True)]


@pytest.mark.parametrize("next_dog", range(3))
def test_the_chances_at_any_moment_of_a_race(next_dog):
    for squares in itertools.product(range(6), repeat=3):
        expected = every_spin(6, squares, next_dog)
        assert dogs.chances(6, squares, next_dog) == pytest.approx(expected, abs=1e-9)


def test_the_chase_plot_shows_the_json(picofair, tmp_path):
    path = tmp_path / "chase.PNG"
    result = json.loads(picofair("solve", "chase", "--plot", path, "--json"))
    survey = chase.Survey(result["cat_radii"], result["mouse_lead_degrees"], result["minutes"])
    assert result["starts"] == sum(map(len, survey.minutes))
    assert result["caught"] == sum(minute is not None for row in survey.minutes for minute in row)
    # Worked cases: a pounce, a tie in sight, and moving in from straight behind. Then a miss.
    with Image.open(path) as image:
        assert image.format == "PNG"
        for radius, lead, minute in [(1, 0, 1), (2, 60, 6), (3, 0, 7), (14, 180, None)]:
            assert survey.minutes[survey.radii.index(radius)][survey.leads.index(lead)] == minute
            x, y = plot.place(survey, radius, lead)
            assert image.getpixel((int(x), int(y))) == plot.colour(minute)


def test_each_minute_has_a_colour_of_its_own():
    assert len({plot.colour(minute) for minute in [None, *range(1, 31)]}) == 31


def test_the_survey_reaches_past_the_furthest_catch():
    further = tuple(chase.RADII[-1] + half / 2 for half in range(34))  # 30 steps reach no further
    assert chase.survey(further, tuple(range(0, 360, 5))).catches() == []


def test_turning_the_scene_changes_no_result():
    survey = chase.survey((1.3, 4.2, 8.1), (10, 130, 250))
    for radius, row in zip(survey.radii, survey.minutes, strict=True):
        for lead, minute in zip(survey.leads, row, strict=True):
            turned = Chase(radius, 2, 2 + math.radians(lead))
            assert (turned.play(), turned.minutes) == (minute is not None, minute or 30)


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        ("lander --most-thrusts 0", "--most-thrusts must be a whole number from 1 up"),
        ("dogs --size 3", "from 4 to 1000"),
        ("dogs --size 1001", "from 4 to 1000"),
        ("chase --plot notes.txt", "end its name with .png"),
        ("chase --plot nowhere/out.png", "no such folder"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause(capsys, monkeypatch, tmp_path, argv, cause):
    monkeypatch.chdir(tmp_path)
    assert main(["solve", *argv.split()]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), list(tmp_path.iterdir())) == ("", 1, [])
    assert cause in err

import io
import math

import pytest

from cases import CASES
from picofair.models import Cat, Chase, DogTrack, LunarLander, Mouse, Position


@pytest.mark.parametrize("case", CASES["lander"])
def test_lander_case(case):
    lander, thrusts, seconds = LunarLander(), iter(case["given"]["thrusts"]), 0
    while not lander.is_over():
        for _ in range(next(thrusts, 0)):
            lander.thrust()
        lander.tick()
        seconds += 1
    assert case["expect"] == {
        "seconds": seconds,
        "altitude": lander.get_altitude(),
        "velocity": lander.get_velocity(),
        "fuel": lander.get_fuel(),
        "landed": lander.has_landed(),
    }


def test_thrust_only_counts_a_request_and_reset_forgets_it():
    lander = LunarLander()
    lander.thrust()
    assert (lander.get_velocity(), lander.get_fuel()) == (40, 25)
    lander.reset()
    lander.tick()
    assert (lander.get_altitude(), lander.get_velocity(), lander.get_fuel()) == (958, 42, 25)


@pytest.mark.parametrize("case", CASES["dogs"])
def test_dogs_case(case):
    track = DogTrack(**case["given"])
    rounds = [list(track.squares)]
    while not track.is_over():
        track.play_round()
        rounds.append(list(track.squares))
    assert {"rounds": rounds, "winners": track.winners()} == case["expect"]


def test_the_race_prints_where_it_is_told():
    out = io.StringIO()
    DogTrack(4, [2, 5, 1], out).play_game()
    assert out.getvalue().split("\n") == [
        "track Size: 4",
        *["Fooo", "Sooo", "Rooo", "----"],
        *["Fooo", "oooS", "Rooo", "----"],
        *["Spot Wins!", ""],
    ]


@pytest.mark.parametrize(
    ("size", "spins", "cause"), [(3, [], "above 3"), (8, [6], "not 6"), (8, [1], "too few")]
)
def test_a_bad_race_is_refused(size, spins, cause):
    with pytest.raises(ValueError, match=cause):
        DogTrack(size, spins, io.StringIO()).play_game()


@pytest.mark.parametrize("case", CASES["chase"])
def test_chase_case(case):
    given = case["given"]
    unit = math.pi / 180 if given["degrees"] else 1
    chase = Chase(given["cat_radius"], given["cat_angle"] * unit, given["mouse_angle"] * unit)
    assert {"caught": chase.play(), "minutes": chase.minutes} == case["expect"]


@pytest.mark.parametrize(
    ("ahead", "eaten"),
    [(0, True), (1.03e-5, True), (1.249, True), (1.25, False), (-0.01, False), (math.tau, True)],
)
def test_a_sweep_at_the_base(ahead, eaten):
    assert Cat(Position(1, 5)).move(Mouse(Position(1, 5 + ahead))) is eaten


def test_arriving_at_the_base_catches_nothing():
    cat, mouse = Cat(Position(1.5, 1)), Mouse(Position(1, 1))
    assert cat.move(mouse) is False
    assert cat.position.is_same_place(mouse.position)


def test_a_position_prints_and_turns_into_pixels():
    position = Position(2, -1.5 * math.pi)
    assert str(position) == "radius 2.00 m, angle 1.57 rad"
    assert position.to_pixels(100, 100, 10) == (100, 80)


@pytest.mark.parametrize("start", [(0.5, 0, 0), (math.nan, 0, 0), (2, math.inf, 0)])
def test_a_bad_start_is_refused(start):
    with pytest.raises(ValueError, match="radius"):
        Chase(*start)

"""Voyage, derby and escape: that they can be won, that skill tells, and that every press shows."""

import random
import statistics
from math import radians

import pytest

from picofair import DOWN, FPS, LEFT, RIGHT, THRUST, UP, Screen, settings
from picofair.console import Console
from picofair.games.derby.flow import BUTTONS, CUP, RACES
from picofair.games.escape import garden
from picofair.games.voyage import worlds
from picofair.models import Cat, DogTrack, Mouse, Position
from picofair_desktop.games.escape.best_play import best_escape
from picofair_desktop.games.voyage.best_play import best_landing
from rigs import players

CHALLENGES = list(players.PLAYERS)
SIZES = [(32, 8), (16, 16), (8, 8)]


class Play:
    def __init__(self, game, seed=1, size=(32, 8), demo=False):
        self.console = Console(Screen(*size), seed, dict(settings.DEFAULTS), {}, [])
        self.console.start(game, seed, demo=demo)
        self.state = self.console.game.state

    def tap(self, *buttons):
        for button in buttons:
            self.console.press(button)
            self.console.release(button)

    def wait(self, frames):
        for _ in range(frames):
            self.console.update()

    def until(self, condition, seconds=120):
        for _ in range(seconds * FPS):
            if condition() or self.console.result:
                return
            self.console.update()
        pytest.fail("it never happened")

    def reach(self, *phases):
        self.until(lambda: self.state["phase"] in phases)

    def finish(self, seconds=120):
        self.until(lambda: False, seconds)
        return self.console.result

    def lit(self):
        self.console.screen.redraw(self.console.game)
        return [bool(it) for it in self.console.screen.pixels]


# Voyage


def lands(lander, presses):
    for count in presses:
        assert not lander.is_over()
        for _ in range(count):
            lander.thrust()
        lander.tick()
    return lander.has_landed()


@pytest.mark.parametrize("world", range(1, len(worlds.WORLDS) + 1))
def test_every_world_can_be_landed_on_at_four_presses_a_second_with_fuel_to_spare(world):
    for entry in worlds.ENTRIES:
        lander = worlds.arrive(world, entry)
        presses = best_landing(lander, 2)
        assert max(presses) * FPS / worlds.TICK <= 4
        assert lands(lander, presses)
        assert lander.get_fuel() > 0


@pytest.mark.parametrize("world", [1, 2])
def test_no_landing_burns_less_than_the_solvers(world):
    lander = worlds.arrive(world, worlds.ENTRIES[0])
    flights, fuel = {(lander.get_altitude(), lander.get_velocity(), 0)}, []
    while flights:
        flights = {
            (altitude - fall, fall, spent + burn)
            for altitude, velocity, spent in flights
            for burn in range(min(2, lander.get_fuel() - spent) + 1)
            for fall in [velocity + lander.GRAVITY - lander.THRUST * burn]
        }
        fuel += [spent for left, fall, spent in flights if left <= 0 < fall <= lander.SAFE_LANDING]
        flights = {it for it in flights if it[0] > 0}
    assert sum(best_landing(lander, 2)) == min(fuel)


def test_the_solvers_presses_fly_a_whole_voyage_home():
    play, score = Play("voyage", 5), 0
    for world in range(1, len(worlds.WORLDS) + 1):
        play.reach("fly")
        landers = [worlds.arrive(world, entry) for entry in worlds.ENTRIES]
        lander = next(it for it in landers if it.get_altitude() == play.state["altitude"])
        presses = best_landing(lander, 2)
        score += 100 + 10 * (lander.get_fuel() - sum(presses))
        for count in presses:
            for half in range(2):
                play.tap(*[THRUST] * (count > half))
                play.wait(worlds.TICK // 2)
    assert play.console.result == f"{score} points. Home!"
    assert play.console.scores == {"voyage.best": score, "voyage.home": 1}


def test_a_tank_that_is_emptied_at_once_does_not_mean_a_long_wait():
    play = Play("voyage")
    play.tap(*[THRUST] * 30)
    assert play.state["fuel"] == 0
    assert play.finish(10).startswith("0 points. Pluto: crash at")


def test_voyages_differ():
    assert len({Play("voyage", seed).state["altitude"] for seed in range(60)}) == 9


# Derby


def race(play, choose):
    """One round, in which each player stops on `choose(dog)`."""
    play.reach("spin")
    while play.state["phase"] == "spin":
        for dog, button in enumerate(BUTTONS):
            if play.state["spinning"][dog] and play.state["spins"][dog] == choose(dog):
                play.tap(button)
        play.wait(1)


def longest_safe(state):
    return lambda dog: 4 if state["places"][dog] + 5 in state["traps"] else 5


@pytest.mark.parametrize("size", [size for size, _, _ in RACES])
def test_the_longest_safe_spin_is_never_beaten(size):
    traps, reachable, square = DogTrack(size).traps, {0}, 0
    while square < size - 1:
        reachable = {it + spin for it in reachable for spin in range(1, 6)} - set(traps)
        square += 4 if square + 5 in traps else 5
        assert square == max(reachable)


@pytest.mark.parametrize("button", BUTTONS)
def test_perfect_timing_on_any_one_button_wins_every_race(button):
    play = Play("derby")
    play.tap(button)
    while not play.console.result:
        race(play, longest_safe(play.state))
    assert play.console.result == f"{play.state['score']} points. Champion!"
    assert play.state["wins"][BUTTONS.index(button)] == len(RACES)
    assert play.console.scores == {"derby.best": play.state["score"], "derby.champion": 1}


def test_each_button_stops_its_own_spinner_and_a_trap_throws_a_dog_back():
    play = Play("derby")
    play.tap(*BUTTONS)
    race(play, [1, 3, 4].__getitem__)
    race(play, [2, 3, 3].__getitem__)
    assert play.state["places"] == [3, 6, 7]
    play.reach("trap")
    assert play.state["places"] == [3, 2, 7]


@pytest.mark.parametrize("buttons", [(LEFT, RIGHT), BUTTONS])
def test_several_players_race_for_the_cup_and_leave_the_best_score_alone(buttons):
    play = Play("derby")
    play.tap(*buttons)
    while not play.console.result:
        race(play, lambda dog: longest_safe(play.state)(dog) if dog == 1 else 1)
    assert (play.console.result, play.state["race"]) == ("The cup goes to Spot", CUP)
    assert play.console.scores == {"derby.cups": 1}


def test_two_players_may_hold_their_buttons_down():
    play = Play("derby")
    play.console.press(LEFT)
    play.console.press(RIGHT)
    play.wait(5 * FPS)
    assert (play.console.name, play.state["players"]) == ("derby", [True, True, False])


def test_up_and_down_are_nobodys_buttons():
    play = Play("derby")
    play.tap(UP, DOWN)
    assert play.state["players"] == [False] * 3


def test_a_player_who_walks_off_holds_nobody_up():
    play = Play("derby")
    play.tap(THRUST)
    assert play.finish() == "0 points. Beaten in race 1"


# Escape


def survives(cats, choices):
    for choice in choices:
        cats = [garden.prowl(*cat) for cat in (garden.after_run(cats) if choice == "r" else cats)]
        if None in cats:
            return False
    return True


@pytest.mark.parametrize("level", range(1, len(garden.LEVELS) + 1))
def test_every_level_can_be_survived_unseen_but_not_by_keeping_still_or_mashing(level):
    assert FPS / garden.LEVELS[level - 1][0] <= 4
    for turn in garden.TURNS:
        cats = garden.line_up(level, turn)
        sightings, choices = best_escape(cats)
        assert (sightings, len(choices)) == (0, garden.MINUTES)
        assert survives(cats, choices)
        assert not survives(cats, "." * garden.MINUTES)
        assert level < 4 or not survives(cats, "r" * garden.MINUTES)


def test_the_solver_knows_when_there_is_no_way():
    assert best_escape([(10, -80)]) is None


def test_the_cats_start_ever_closer():
    radii = [radius for _, radius, _ in garden.LEVELS]
    assert radii == sorted(set(radii), reverse=True)


def test_the_solvers_choices_take_the_mouse_through_every_level():
    play = Play("escape", 5)
    for _ in garden.LEVELS:
        play.reach("hide")
        for choice in best_escape(play.state["cats"])[1]:
            left = play.state["minutes_left"]
            play.tap(*[THRUST] * 2 * (choice == "r"))  # the second press does nothing
            play.until(lambda left=left: play.state["minutes_left"] != left)
    assert play.console.result == "1620 points. Free!"
    assert play.console.scores == {"escape.best": 1620, "escape.free": 1}


def test_no_move_of_a_cat_hangs_on_the_last_bits_of_a_float(monkeypatch):
    """A 32-bit float is out by less than 1e-6 at these sizes."""
    places = [(radius, angle) for radius in range(10, 41) for angle in range(-180, 180)]
    moves = [garden.prowl(*place) for place in places]
    sights = [garden.sight(radius) for radius in range(10, 41)]
    for radius, angle in places:
        sees = Cat(Position(radius / 10)).sees(Mouse(Position(1, radians(-angle))))
        assert sees == garden.is_seen([(radius, angle)])
    degrees = garden.degrees
    for error in (-2e-6, 2e-6):
        monkeypatch.setattr(garden, "radians", lambda it, error=error: radians(it) + error)
        monkeypatch.setattr(garden, "degrees", lambda it, error=error: degrees(it + error))
        assert [garden.prowl(*place) for place in places] == moves
        assert [garden.sight(radius) for radius in range(10, 41)] == sights


# All three


@pytest.mark.parametrize("game", CHALLENGES)
def test_a_novice_loses_early_and_an_expert_gets_much_further(game):
    novice, regular, expert = (
        statistics.mean(players.play(game, skill, seed)[0] for seed in range(12))
        for skill in players.SKILLS
    )
    assert 0 < novice < 3
    assert novice + 1 < regular < expert - 1
    assert expert > 6


@pytest.mark.parametrize("game", CHALLENGES)
def test_a_demo_passes_a_level_and_is_over_within_forty_seconds(game):
    for seed in range(20):
        play = Play(game, seed, demo=True)
        play.finish(40)
        assert play.state["score"] >= 100
        assert not play.console.scores


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", CHALLENGES)
def test_every_press_shows_at_once_in_one_colour_and_is_heard(game, size):
    for seed in range(9):
        play, chance = Play(game, seed, size), random.Random(seed)
        play.tap(*BUTTONS[: 1 + seed % 3])
        player = players.PLAYERS[game](players.SKILLS["expert"], seed)
        while not play.console.result and play.console.frame < 60 * FPS:
            # The bot carries the game into its later phases, for the stray presses to try.
            is_stray = chance.random() < (0.002, 0.02, 0.2)[seed // 3]
            if is_stray or player.presses(play.state):
                before, phase = play.lit(), play.state["phase"]
                play.console.speaker.play(())
                play.tap(chance.choice(BUTTONS) if is_stray else THRUST)
                assert play.lit() != before, (seed, play.console.frame, phase)
                assert play.console.speaker.hertz
            play.wait(1)

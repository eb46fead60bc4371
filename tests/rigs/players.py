"""Bots that play the challenges with a person's slowness, to show how hard those are.

Run this file for the table in docs/playing.md. A bot knows the game's state only as it was a
reaction time ago, and its finger is neither exact nor endlessly quick.
"""

import random
import statistics
from typing import NamedTuple

from picofair import FPS, THRUST, Screen, settings
from picofair.console import Console
from picofair.games.derby.flow import RACES
from picofair.games.escape import garden
from picofair.games.voyage import worlds


class Skill(NamedTuple):
    reaction: float  # seconds from a sight to the press
    jitter: float  # the standard deviation of a press's time
    gap: float  # the least between presses
    foresight: float  # from 0, which only reacts, to 1, which allows for its own slowness
    slips: float  # the share of its presses that it fails to make


SKILLS = {
    "novice": Skill(0.45, 0.12, 0.30, 0.0, 0.15),
    "regular": Skill(0.32, 0.07, 0.22, 0.6, 0.07),
    "expert": Skill(0.22, 0.035, 0.16, 1.0, 0.02),
}


class Player:
    """`wants` is asked every frame, and a press that it asks for comes a reaction later."""

    def __init__(self, skill, seed):
        self.skill, self.chance = skill, random.Random(seed)
        self.frame = 0
        self.due = []  # the frames of presses that are on their way
        self._free = 0

    def presses(self, state):
        self.frame += 1
        skill = self.skill
        if self.frame >= self._free and self.wants(state):
            delay = max(self.chance.gauss(skill.reaction, skill.jitter), 0.1)
            if self.chance.random() >= skill.slips:
                self.due.append(self.frame + round(delay * FPS))
            self._free = self.frame + skill.gap * FPS
        is_due = bool(self.due) and self.due[0] <= self.frame
        if is_due:
            self.due.pop(0)
        return is_due


class Voyager(Player):
    """Presses while the warning shows.

    With foresight it counts the presses that are on their way, and lets the warning wait while
    it judges, with some error, that it has the room to.
    """

    level = "world"
    _altitude = None

    def wants(self, state):
        if not state["warning"] or state["phase"] != "fly":
            return False
        skill, safe = self.skill, state["safe"]
        if state["altitude"] != self._altitude:
            self._altitude = state["altitude"]
            self._guess = self._altitude * self.chance.gauss(1, 2 * skill.jitter)
        _, gravity, thrust, *_ = worlds.WORLDS[state["world"] - 1]
        speed = state["speed"] - thrust * round(len(self.due) * skill.foresight)
        slowing = (3 + skill.foresight**4) * thrust - 2 * gravity
        needed = speed * (3 - 2 * skill.foresight**2) + (speed**2 - safe**2) / slowing
        return speed > safe and (not skill.foresight or needed >= self._guess or speed < 2 * safe)


class Racer(Player):
    """Aims for the middle of the best number. With less foresight it is later, and less wary."""

    level = "race"
    _age = 0

    def wants(self, state):
        if state["phase"] != "spin":
            self._age = 0
            return state["phase"] == "join" and not state["players"][2]
        skill, pace = self.skill, RACES[state["race"] - 1][1]
        if self._age == 0:
            is_wary = self.chance.random() < 0.5 + skill.foresight / 2
            best = 4 if is_wary and state["places"][2] + 5 in state["traps"] else 5
            lateness = 0.1 * (1 - skill.foresight)
            self._aim = round((best - 0.5) * pace + (lateness - skill.reaction) * FPS)
            self._aim += 5 * pace * (self._aim < 1)  # too soon: wait for it to come round
        self._age += 1
        return self._age >= self._aim and (self._age - self._aim) % (5 * pace) == 0 and not self.due


class Hider(Player):
    """Runs when it is seen. With foresight, it sometimes runs as soon as there is room ahead."""

    level = "level"
    _minute = None

    def wants(self, state):
        minute = state["level"], state["minutes_left"]
        if state["phase"] != "hide" or state["has_run"] or minute == self._minute:
            return False
        self._minute = minute
        ahead = zip(garden.after_run(state["cats"]), state["sights"], strict=True)
        is_clear = all(abs(angle) > sight for (_, angle), sight in ahead)
        return state["seen"] or (is_clear and self.chance.random() < self.skill.foresight)


PLAYERS = {"voyage": Voyager, "derby": Racer, "escape": Hider}


def play(game, skill, seed):
    """One game. Returns the levels passed, the score, the seconds, and if it was won."""
    console = Console(Screen(32, 8), seed, dict(settings.DEFAULTS), {}, [])
    console.start(game, seed)
    player, state = PLAYERS[game](SKILLS[skill], seed), console.game.state
    while console.result is None:
        if player.presses(state):
            console.press(THRUST)
            console.release(THRUST)
        console.update()
    has_won = console.result.endswith("!")
    return state[player.level] - (not has_won), state["score"], console.frame / FPS, has_won


if __name__ == "__main__":
    for game in PLAYERS:
        for skill in SKILLS:
            games = [play(game, skill, seed) for seed in range(200)]
            medians = (round(statistics.median(it)) for it in list(zip(*games, strict=True))[:3])
            won = sum(it[3] for it in games) / len(games)
            print(f"| {game} | {skill} |", *(f"{it} |" for it in medians), f"{won:.0%} |")

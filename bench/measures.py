"""Each measure, as rows of a table, with its target."""

import math
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bench import check, desktop, growth, target, web
from bench.waits import Player
from picofair import FPS
from picofair.games import GAMES
from picofair.types import Message

Row = tuple[str, str, str, bool]  # measure, target, figure, whether the target holds
PEER = Path(sys.prefix, "peers", "max7219", "__init__.py")  # where `make bench` installs it
BUILT_IN = [name for name, _ in GAMES]


@dataclass(frozen=True)
class Trial:
    pico: Any  # a real one's port, or an emulated one's flash
    own_game: Path
    seconds: float  # of each demo
    presses: int  # to time in each game

    @property
    def frames(self) -> int:
        return round(self.seconds * FPS)

    def run(self, script: str, **given: object) -> dict[str, Any]:
        with target.connect(self.pico) as board:
            return target.run(board, script, **given)


Job = Callable[[Trial], Iterator[Row]]


def take(trial: Trial, job: Job) -> list[Row]:
    return list(job(trial))


def start(trial: Trial) -> Iterator[Row]:
    logo, menu = Player(trial.pico, trial.own_game).power_on()
    yield "reset to the first picture", "300 ms", f"{logo:.0f} ms", logo <= 300
    yield "reset to the menu", "400 ms", f"{menu:.0f} ms", menu <= 400


def play(trial: Trial, game: str) -> Iterator[Row]:
    player = Player(trial.pico, trial.own_game)
    player.power_on()
    player.play(game, trial.presses)
    pick, times = max(player.picks), sorted(player.presses)
    figure = f"{pick:.0f} ms (worst of {len(player.picks)})"
    yield f"pick to first picture, {game}", "250 ms", figure, pick <= 250
    most = times[math.ceil(len(times) * 0.99) - 1]
    figure = f"{most:.2f} ms, {times[-1]:.1f} ms (median {times[len(times) // 2]:.1f})"
    holds = most <= 5 and times[-1] <= 17
    figure += f"; {len(times)} of {len(times) + player.unanswered} presses changed the picture"
    goal = "5 ms for 99 in 100, 17 ms at worst"
    yield f"press to light, {game}", goal, figure, holds


def heap(trial: Trial) -> Iterator[Row]:
    def measure(games: list[str], mirrored: bool = False) -> dict[str, int]:
        return trial.run("heap", GAMES=games, FRAMES=trial.frames, MIRRORED=mirrored)

    for when, goal, sizes in (
        ("picked first", 60, {game: measure([game])[game] for game in BUILT_IN}),
        ("when all have been played", 60, measure(BUILT_IN * 2)),
        ("when all have been played, with a mirror", 75, measure(BUILT_IN * 2, mirrored=True)),
    ):
        game = max(sizes, key=sizes.__getitem__)
        size = sizes[game] / 1024
        figure = f"{size:.1f} KB ({game})"
        yield f"heap in the heaviest game, {when}", f"{goal} KB", figure, size <= goal


def drivers(trial: Trial) -> Iterator[Row]:
    result = trial.run("drivers", PEER=PEER.read_text(encoding="utf-8"), FRAMES=trial.frames)
    for chip, peer, goal in (("max7219", "micropython-max7219", 5), ("ws2812", "neopixel", 10)):
        ours, theirs = result[chip]
        ratios = sorted(theirs[game] / ours[game] for game in ours)
        ratio = sum(theirs.values()) / sum(ours.values())
        figure = f"{ratio:.1f} times ({ratios[0]:.1f} to {ratios[-1]:.1f}, by game)"
        yield f"{chip.upper()} against {peer}", f"{goal} times", figure, ratio >= goal


def frames(trial: Trial, panel: str) -> Iterator[Row]:
    longest = trial.run("frames", PANEL=panel, FRAMES=trial.frames)
    game = max(longest, key=longest.__getitem__)
    figure = f"{longest[game] / 1000:.1f} ms ({game})"
    yield f"longest frame in a game, {panel}", "16 ms", figure, longest[game] <= 16000


def mirror(trial: Trial) -> Iterator[Row]:
    events: list[Message] = []
    with target.connect(trial.pico) as board:
        board.listener = events.append
        seconds = target.run(board, "mirror")["seconds"]
    began = next(at for at, event in enumerate(events) if event[:2] == ["start", "counter"])
    seen = {event[2] for event in events[began:] if event[0] == "picture" and event[1] > 0}
    rate = len(seen) / seconds
    yield "mirror", "30 frames/s", f"{rate:.0f} frames/s", rate >= 30


def on_desktop() -> Iterator[Row]:
    speed = desktop.slowest_virtual_board()
    yield "virtual board, slowest game and panel", "200 times", f"{speed:.0f} times", speed >= 200
    first, reload, speed = desktop.students_game()
    yield "a student's game, first start", "1 s", f"{first:.2f} s", first <= 1
    yield "a student's game, reload", "0.5 s", f"{reload:.2f} s", reload <= 0.5
    yield "a student's game, speed", "30 times", f"{speed:.0f} times", speed >= 30
    speed = desktop.slowest_script()
    yield "a script, speed", "20 times", f"{speed:.0f} times", speed >= 20
    percent, display = desktop.idle_window()
    yield "window, idle in the menu", "10% of a core", f"{percent:.1f}% on {display}", percent < 10
    yield from check.rows()
    yield from web.measure()
    for job in (growth.track, growth.recording, growth.gif):
        output, time, memory = growth.ratios(job)
        figure = f"time {time:.1f} times, memory {memory:.1f}"
        holds = max(time, memory) <= 1.2 * output  # a fifth is allowed for the clock's noise
        yield f"ten times the {job.__name__}", f"the output's {output:.1f} times", figure, holds

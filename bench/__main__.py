"""Prints each measure beside its target: on the emulated RP2040, or with --port on a real Pico."""

import argparse
import sys
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from bench import measures, scripts, waits
from bench.measures import Job, Row, Trial
from picofair_portable.errors import PicofairError

_NAMES = ["heap", "start", "play", "drivers", "frames", "mirror", "scripts", "desktop"]
_FROM_THE_WIRES = {"start", "play", "scripts"}
_PANELS = ["max7219-32x8", "ws2812-16x16", "max7219-8x8"]  # each size that games draw
_OWN_GAME = Path(__file__).with_name("student.py")


def main() -> None:
    args = _arguments()
    jobs: dict[str, list[Job]] = {
        "heap": [measures.heap],
        "start": [measures.start],
        "play": [partial(measures.play, game=game) for game in args.games],
        "drivers": [measures.drivers],
        "frames": [partial(measures.frames, panel=panel) for panel in args.panels],
        "mirror": [measures.mirror],
        "scripts": [scripts.press_to_light, scripts.timekeeping, scripts.heap],
    }
    chosen = [job for name in args.only for job in jobs.get(name, [])]
    print("| Measure | Target | Figure | Holds |\n|-|-|-|-|", flush=True)
    if chosen:
        pico = args.port or waits.set_up(args.own_game)
        trial = Trial(pico, args.own_game, args.minutes * 60, args.presses)
        # A forked worker would inherit the chip that was set up, and wait for ever to close it.
        with ProcessPoolExecutor(1 if args.port else args.jobs, get_context("spawn")) as pool:
            for rows in pool.map(partial(measures.take, trial), chosen):
                _report(rows)
    if "desktop" in args.only:  # last, when the computer is quiet
        _report(measures.on_desktop())


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    add = parser.add_argument
    add("--port", help="a flashed Pico with the default wiring")
    add("--only", nargs="+", choices=_NAMES)
    add("--minutes", type=float, default=10, help="of each demo (default: 10); it may end first")
    add("--presses", type=int, default=1000, help="to time in each game (default: 1000)")
    add("--jobs", type=int, help="chips to run at once (default: one for each core)")
    add("--own-game", type=Path, default=_OWN_GAME, help="the student's game")
    add("--games", nargs="+", help="those to play (default: all, and the student's)")
    add("--panels", nargs="+", default=_PANELS, help="those to time frames on")
    args = parser.parse_args()
    beyond_reach = _FROM_THE_WIRES if args.port else set()
    args.only = args.only or [name for name in _NAMES if name not in beyond_reach]
    args.games = args.games or [*measures.BUILT_IN, args.own_game.stem]
    if beyond_reach & set(args.only):
        parser.error("start, play and scripts are timed from the wires of the emulated chip")
    if not 0.01 <= args.minutes <= 60:
        parser.error("--minutes is from 0.01 to 60")
    if args.presses < 1 or (args.jobs is not None and args.jobs < 1):
        parser.error("--presses and --jobs are at least 1")
    return args


def _report(rows: Iterable[Row]) -> None:
    for name, goal, figure, holds in rows:
        print(f"| {name} | {goal} | {figure} | {'yes' if holds else 'NO'} |", flush=True)


if __name__ == "__main__":
    try:
        main()
    except PicofairError as error:
        sys.exit(f"bench: {error}")

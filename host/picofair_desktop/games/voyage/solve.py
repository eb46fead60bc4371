"""`picofair solve voyage`."""

import argparse

from picofair import FPS
from picofair.games.voyage.worlds import ENTRIES, TICK, WORLDS, arrive
from picofair_desktop.games.voyage.best_play import best_landing
from picofair_portable.errors import PicofairError
from picofair_portable.parsing import whole

SUMMARY = "a landing on every world, at a human rate of pressing"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--most-thrusts",
        metavar="N",
        default="2",
        help="the most presses in any one tick, which is half a second (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> tuple[str, dict[str, object]]:
    most = whole(args.most_thrusts, "--most-thrusts", 1)
    rate = f"at most {most * FPS // TICK} presses a second"
    lines, worlds = ["World    Gravity  Tank  Least fuel"], []
    for world, (name, gravity, _, _, tank, _, _) in enumerate(WORLDS, 1):
        landings, fuel = [], []
        for lander in (arrive(world, entry) for entry in ENTRIES):
            altitude, thrusts = lander.get_altitude(), best_landing(lander, most)
            if thrusts is None:
                raise PicofairError(f"there is no landing on {name} from {altitude} m with {rate}")
            landings.append({"altitude": altitude, "thrusts": thrusts})
            fuel.append(sum(thrusts))
        worlds.append({"name": name, "gravity": gravity, "tank": tank, "landings": landings})
        lines.append(f"{name:8} {gravity:7} {tank:5}  {min(fuel)} to {max(fuel)}")
    lines.append(f"Each can be landed on from all {len(ENTRIES)} of its heights, with {rate}.")
    return "\n".join(lines) + "\n", {"most_thrusts_a_tick": most, "worlds": worlds}

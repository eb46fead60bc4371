"""`picofair solve lander`."""

import argparse

from picofair.models import LunarLander
from picofair_portable.games.lander import best_play
from picofair_portable.parsing import whole

SUMMARY = "the landing that burns least fuel"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--most-thrusts",
        metavar="N",
        default=str(LunarLander.INITIAL_FUEL),
        help="the most thrusts in any one second (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> tuple[str, dict[str, object]]:
    most = whole(args.most_thrusts, "--most-thrusts", 1)
    thrusts = best_play.best_landing(most)
    lines = [
        f"The best landing burns {sum(thrusts)} units of fuel in {len(thrusts)} seconds. Fly it:",
        f"picofair text lander --thrusts {','.join(map(str, thrusts))}",
    ]
    return "\n".join(lines) + "\n", {
        "most_thrusts_a_second": most,
        "least_fuel": sum(thrusts),
        "fewest_seconds": len(thrusts),
        "thrusts": thrusts,
    }

"""`picofair solve dogs`."""

import argparse

from picofair_desktop.games.dogs.text import read_size
from picofair_portable.games.dogs.odds import odds as odds_of

SUMMARY = "the exact odds"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", metavar="N", required=True, help="squares, 4 to 1000")


def run(args: argparse.Namespace) -> tuple[str, dict[str, object]]:
    size = read_size(args.size)
    odds = odds_of(size)
    lines = [
        f"On a track of {size} squares, a race lasts {odds['mean_rounds']:.4f} rounds on average.",
        f"Each dog is among the winners in {odds['a_dog_wins']:.2%} of races.",
        f"The win is shared in {odds['shared_win']:.2%} of races.",
    ]
    return "\n".join(lines) + "\n", {"size": size, **odds}

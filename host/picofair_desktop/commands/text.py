"""Play a game as text, to compare line by line with a student's program."""

import argparse
import io
import json
import sys
from collections.abc import Iterable
from typing import TextIO

from picofair.models import DogTrack
from picofair_desktop.classroom import chase, dogs, lander
from picofair_desktop.classroom.starts import add_start_arguments, read_start
from picofair_desktop.classroom.typed import allow_negative_values, someone_is_typing, whole, wholes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games = parser.add_subparsers(title="games", required=True)

    game = games.add_parser("dogs", help="the dog race")
    game.set_defaults(play=_dogs)
    game.add_argument("--size", metavar="N", help="squares, 4 to 1000 (default: ask)")
    game.add_argument("--seed", metavar="N", help="make the same random spins each time")
    game.add_argument("--spins", metavar="4,3,2", help="use these spins, not random ones")

    game = games.add_parser("lander", help="the lunar lander")
    game.set_defaults(play=_lander)
    game.add_argument(
        "--thrusts", metavar="0,0,1", help="one number a second, then none (default: ask)"
    )

    game = games.add_parser("chase", help="cat and mouse")
    game.set_defaults(play=_chase)
    add_start_arguments(game)

    for game in games.choices.values():
        allow_negative_values(game)
        game.add_argument("--json", action="store_true", help="print only the result, as JSON")


def run(args: argparse.Namespace) -> None:
    args.play(args)


def _dogs(args: argparse.Namespace) -> None:
    spins: Iterable[int] | None = None
    if args.seed is not None:
        spins = dogs.seeded_spins(whole(args.seed, "the seed", 0))
    if args.spins is not None:
        spins = wholes(args.spins, "spin", 1, DogTrack.HIGHEST_SPIN)
    size = dogs.ask_size(_prompts(args)) if args.size is None else dogs.read_size(args.size)
    _show(args, *dogs.play(size, spins))


def _lander(args: argparse.Namespace) -> None:
    if args.thrusts is None:
        out = _prompts(args)  # the pilot needs the readout either way
        result = lander.play(lander.asked_thrusts(out), out)
        _show(args, "", result)
    else:
        text = io.StringIO()
        result = lander.play(wholes(args.thrusts, "thrust", 0), text)
        _show(args, text.getvalue(), result)


def _chase(args: argparse.Namespace) -> None:
    _show(args, *chase.play(read_start(args), args.degrees))


def _prompts(args: argparse.Namespace) -> TextIO:
    """Where questions go. With --json they stay off stdout, and only a person is shown them."""
    if not args.json:
        return sys.stdout
    return sys.stderr if someone_is_typing() else io.StringIO()


def _show(args: argparse.Namespace, text: str, result: dict[str, object]) -> None:
    print(json.dumps(result) + "\n" if args.json else text, end="")

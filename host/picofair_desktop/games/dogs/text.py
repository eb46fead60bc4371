"""The dog race as text."""

import argparse
import io
import itertools
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

from picofair.dice import Dice
from picofair.models import DogTrack
from picofair_desktop.prompts import ask, where_to_ask
from picofair_portable.errors import PicofairError
from picofair_portable.parsing import whole, wholes

SUMMARY = "the dog race"
PROMPT = "Enter an int > 3: size of the track"
SMALLEST, LARGEST = 4, 1000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", metavar="N", help="squares, 4 to 1000 (default: ask)")
    parser.add_argument("--seed", metavar="N", help="make the same random spins each time")
    parser.add_argument("--spins", metavar="4,3,2", help="use these spins, not random ones")


def run(args: argparse.Namespace) -> tuple[str, dict[str, object]]:
    spins: Iterable[int] | None = None
    if args.seed is not None:
        spins = seeded_spins(whole(args.seed, "the seed", 0))
    if args.spins is not None:
        spins = wholes(args.spins, "spin", 1, DogTrack.HIGHEST_SPIN)
    size = ask_size(where_to_ask(args.json)) if args.size is None else read_size(args.size)
    return _play_theirs(args.model, size, spins) if args.model else play(size, spins)


def read_size(text: str) -> int:
    return whole(text, "the track's size", SMALLEST, LARGEST)


def ask_size(out: TextIO) -> int:
    size = ask(PROMPT, read_size, out)
    if size is None:
        raise PicofairError("the input ended before the track's size: type it, or give --size")
    return size


def seeded_spins(seed: int) -> Iterator[int]:
    """Give endless spins, the same from one seed on every computer."""
    dice = Dice(seed)
    return (dice.roll(1, DogTrack.HIGHEST_SPIN) for _ in itertools.count())


def play(size: int, spins: Iterable[int] | None) -> tuple[str, dict[str, object]]:
    """Run a race, and give its text and its result. Nothing is printed, in case spins run out."""
    text = io.StringIO()
    track = _RecordedTrack(size, spins, text)
    try:
        track.play_game()
    except ValueError as error:
        raise PicofairError(f"{error} (in round {len(track.rounds)})") from None
    result = {"size": size, "spins": track.spun, "rounds": track.rounds, "winners": track.winners()}
    return text.getvalue(), result


def _play_theirs(
    model: Any, size: int, spins: Iterable[int] | None
) -> tuple[str, dict[str, object]]:
    """Return the race as a student's class prints it."""
    track = model(size, None if spins is None else list(itertools.islice(spins, 9 * LARGEST)))
    race = track.race
    text, spun = race.text, race.spins
    if not race.ended and isinstance(spins, list) and len(spun) == len(spins):
        raise PicofairError("too few spins: they ran out before the race was over")
    heading = "" if "track size" in text.lower() else f"track Size: {size}\n"  # its driver's
    result = {"size": size, "spins": spun, "rounds": race.rounds, "winners": track.winners()}
    return heading + text, result


class _RecordedTrack(DogTrack):
    """Remembers each spin, and where the dogs stood each time that the track was shown."""

    def __init__(self, size: int, spins: Iterable[int] | None, out: TextIO) -> None:
        super().__init__(size, spins, out)
        self.spun: list[int] = []
        self.rounds: list[list[int]] = []

    def spin(self) -> int:
        self.spun.append(super().spin())
        return self.spun[-1]

    def show_track(self) -> None:
        self.rounds.append(self.squares.copy())
        super().show_track()

"""The flags of the commands that can run on the emulated chip."""

import argparse
import random
from pathlib import Path

from picofair.dice import SEEDS
from picofair_portable.errors import PicofairError

LONGEST_WAIT = 0.03  # seconds for which the chip may hold up a view


def add_arguments(parser: argparse.ArgumentParser, purpose: str) -> None:
    parser.add_argument("--chip", action="store_true", help=purpose)
    parser.add_argument(
        "--firmware", metavar="FILE.uf2", type=Path, help="the chip's MicroPython, not a download"
    )


def is_wanted(args: argparse.Namespace, *own_flags: str) -> bool:
    for flag in ("firmware", *own_flags):
        if getattr(args, flag) and not args.chip:
            raise PicofairError(f"--{flag} is for the emulated chip: add --chip")
    return bool(args.chip)


def noise(seed: int | None) -> int:
    """Return the seed of the chip's random numbers."""
    return random.randrange(SEEDS) if seed is None else seed

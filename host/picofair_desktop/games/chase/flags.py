"""The chase's start, on a command line."""

import argparse
import math
from pathlib import Path

from picofair.models import Chase
from picofair.types import Options
from picofair_desktop.arguments import allow_negative_values
from picofair_portable.errors import PicofairError
from picofair_portable.games.chase.start import Start, checked, start_of
from picofair_portable.parsing import number


def add_arguments(parser: argparse.ArgumentParser, several: bool = False) -> None:
    allow_negative_values(parser)
    group = parser.add_argument_group(
        "the chase's start", "A flag replaces that one value of the file, or of the default start."
    )
    group.add_argument(
        "start",
        nargs="*" if several else "?",
        metavar="START.html",
        help="the exercise's applet file",
    )
    group.add_argument("--cat-radius", metavar="R", help="metres from the centre, at least 1")
    group.add_argument("--cat-angle", metavar="A", help="radians, counterclockwise")
    group.add_argument("--mouse-angle", metavar="A", help="radians, counterclockwise")
    group.add_argument("--degrees", action="store_true", help="the two angle flags are in degrees")


def options(args: argparse.Namespace) -> Options:
    start = read_start(args, args.start)
    return {"start": start} if start else {}


def read_start(args: argparse.Namespace, file: str | None) -> Start | None:
    """Return the start that a file and the flags ask for, or None if neither does."""
    has_angle = args.cat_angle is not None or args.mouse_angle is not None
    if file is None and args.cat_radius is None and not has_angle:
        return None
    if file == "":
        raise PicofairError("the start file's name is empty")
    if file is not None and args.degrees and not has_angle:
        raise PicofairError("a start file is always in radians: leave out --degrees")
    radius, cat, mouse = start_of(Chase())
    if file is not None:
        from picofair_desktop.games.chase.start_files import read_file  # slow to import

        radius, cat, mouse = read_file(Path(file))
    if args.cat_radius is not None:
        radius = number(args.cat_radius, "--cat-radius")
    if args.cat_angle is not None:
        cat = _radians(number(args.cat_angle, "--cat-angle"), args.degrees)
    if args.mouse_angle is not None:
        mouse = _radians(number(args.mouse_angle, "--mouse-angle"), args.degrees)
    return checked(radius, cat, mouse)


def _radians(angle: float, degrees: bool) -> float:
    return math.radians(angle % 360) if degrees else angle

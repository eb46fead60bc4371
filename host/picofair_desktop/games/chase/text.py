"""Cat and mouse as text."""

import argparse
import math
from collections.abc import Iterator
from typing import Any, TypedDict

from picofair.models import Chase
from picofair_desktop.games.chase import flags
from picofair_portable.games.chase.start import Start, start_of
from picofair_portable.stage.readout import plain

SUMMARY = "cat and mouse"


class Move(TypedDict):
    """One animal's move, and where it ends."""

    minute: int
    animal: str
    move: str
    radius: float
    angle: float


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_arguments(parser, several=True)


def run(args: argparse.Namespace) -> tuple[str, dict[str, object]]:
    starts = [flags.read_start(args, file) for file in args.start or [None]]
    plays = [play(start, args.degrees, args.model) for start in starts]
    if len(plays) == 1:
        return plays[0]
    named = list(zip(args.start, plays, strict=True))
    text = "\n".join(f"{plain(file)}\n{trace}" for file, (trace, _) in named)
    return text, {"results": [{"file": file, **result} for file, (_, result) in named]}


def play(
    start: Start | None, degrees: bool = False, model: Any = None
) -> tuple[str, dict[str, object]]:
    """Run a chase, and give its text, one line a move, and its result."""
    chase = (model or Chase)(*start or ())
    radius, cat_angle, mouse_angle = start_of(chase)
    lines = [
        _line("Start", "the cat is at", radius, cat_angle, degrees),
        _line("Start", "the mouse is at", 1, mouse_angle, degrees),
    ]
    moves = list(_moves(chase))
    for move in moves:
        what = f"the {move['animal']} {move['move']} {'at' if move['move'] == 'pounces' else 'to'}"
        lines.append(
            _line(f"Minute {move['minute']}", what, move["radius"], move["angle"], degrees)
        )
    lines.append(chase.status() + "\n")
    return "".join(lines), {
        "cat_radius": radius,
        "cat_angle": cat_angle,
        "mouse_angle": mouse_angle,
        "caught": chase.caught,
        "minutes": chase.minutes,
        "moves": moves,
    }


def _moves(chase: Chase) -> Iterator[Move]:
    while not chase.is_over():
        if chase.cats_turn:
            animal, move, position = "cat", _cats_move(chase), chase.cat.position
        else:
            chase.step()
            animal, move, position = "mouse", "runs", chase.mouse.position
        radius, angle = position.polar()
        yield Move(minute=chase.minutes, animal=animal, move=move, radius=radius, angle=angle)


def _cats_move(chase: Chase) -> str:
    """Let the cat move, and say what it did."""
    radius, angle = chase.cat.position.polar()
    chase.step()
    new_radius, new_angle = chase.cat.position.polar()
    if chase.caught:
        return "pounces" if new_angle == angle else "sweeps"
    return "circles" if new_radius == radius else "moves in"


def _line(when: str, what: str, radius: float, angle: float, degrees: bool) -> str:
    turned = f"{math.degrees(angle):.2f} deg" if degrees else f"{angle:.2f} rad"
    return f"{when:9}  {what:19}  radius {radius:.2f} m, angle {turned}\n"

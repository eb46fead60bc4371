"""The lunar lander as text."""

import argparse
import io
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

from picofair.models import LunarLander
from picofair_desktop.prompts import ask, where_to_ask
from picofair_portable.errors import PicofairError
from picofair_portable.games.lander.best_play import fly
from picofair_portable.parsing import whole, wholes

SUMMARY = "the lunar lander"
_LONGEST_S = 600  # no flight by the rules is half as long
FALLING = (r"   /\   ", r"  |[]|  ", r"  /  \  ", r"        ")
BURNING = (r"   /\   ", r"  |[]|  ", r"  /VV\  ", r"   \/   ")
LANDED = (r"   /\   ", r"  |[]|  ", r"  /  \  ", r"========")
CRASHED = (r" .  * . ", r"* \ / * ", r" _/[]\_ ", r"==\__/==")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--thrusts", metavar="0,0,1", help="one number a second, then none (default: ask)"
    )


def run(args: argparse.Namespace) -> tuple[str, dict[str, object]]:
    if args.thrusts is None:
        out = where_to_ask(args.json)  # the pilot needs the readout either way
        return "", play(asked_thrusts(out), out, args.model)
    text = io.StringIO()
    result = play(wholes(args.thrusts, "thrust", 0), text, args.model)
    return text.getvalue(), result


def asked_thrusts(out: TextIO) -> Iterator[int]:
    """Ask for each second's thrusts, until the input ends."""
    while (count := ask("Thrusts this second (Enter for none)?", _read_count, out)) is not None:
        yield count


def play(thrusts: Iterable[int], out: TextIO, model: Any = None) -> dict[str, object]:
    """Fly, printing each second as it comes, and give the result."""
    lander = (model or LunarLander)()
    burns: list[int] = []
    print(_frame(lander, 0, 0), file=out)
    for burnt in fly(lander, thrusts):
        burns.append(burnt)
        print(_frame(lander, len(burns), burnt), file=out)
        if len(burns) == _LONGEST_S:
            raise PicofairError(f"the lander is still not down after {_LONGEST_S} seconds")
    print(
        f"{'Landed' if lander.has_landed() else 'Crashed'} at {lander.get_velocity()} m/s"
        f" after {len(burns)} seconds (safe: {lander.SAFE_LANDING} m/s or less)",
        file=out,
    )
    return {
        "seconds": len(burns),
        "altitude": lander.get_altitude(),
        "velocity": lander.get_velocity(),
        "fuel": lander.get_fuel(),
        "landed": lander.has_landed(),
        "thrusts": burns,
    }


def _read_count(text: str) -> int:
    return whole(text or "0", "the number of thrusts", 0)


def _frame(lander: LunarLander, second: int, burnt: int) -> str:
    """Return the lander's picture, with the readout beside it."""
    if lander.is_over():
        picture = LANDED if lander.has_landed() else CRASHED
    else:
        picture = BURNING if burnt else FALLING
    readout = (
        f"Second   {second:4}",
        f"Altitude {lander.get_altitude():4} m",
        f"Velocity {lander.get_velocity():4} m/s",
        f"Fuel     {lander.get_fuel():4}" + (f" (burnt {burnt})" if burnt else ""),
    )
    return "".join(f"{left}  {right}\n" for left, right in zip(picture, readout, strict=True))

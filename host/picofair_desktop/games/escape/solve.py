"""`picofair solve escape`."""

import argparse

from picofair import FPS
from picofair.games.escape import garden
from picofair_desktop.games.escape.best_play import best_escape
from picofair_portable.errors import PicofairError

SUMMARY = "a way through every level"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add nothing, as this solver has no options."""


def run(args: argparse.Namespace) -> tuple[str, dict[str, object]]:
    lines, levels = ["Level  Cats  Out (m)  Moves a second  Seen  One way (r runs)"], []
    for level, (frames, radius, angles) in enumerate(garden.LEVELS, 1):
        starts, ways = [], []
        for cats in (garden.line_up(level, turn) for turn in garden.TURNS):
            way = best_escape(cats)
            if way is None:
                raise PicofairError(f"there is no way through level {level} with cats at {cats}")
            starts.append({"cats": cats, "minutes_seen": way[0], "choices": way[1]})
            ways.append(way)
        levels.append({"level": level, "starts": starts})
        seen, choices = max(ways)
        figures = f"{level:5} {len(angles):5} {radius / 10:8.1f} {FPS / frames:15.1f} {seen:5}"
        lines.append(f"{figures}  {choices}")
    lines.append(
        f"Each can be survived from all {len(garden.TURNS)} of its starts. Each row shows one."
    )
    return "\n".join(lines) + "\n", {"levels": levels}

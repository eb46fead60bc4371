"""Run a recorded game again: in the window, into a GIF, or just for its result.

It exits with 1 if the game goes otherwise than it was recorded.
"""

import argparse
import json
import sys
from pathlib import Path

from picofair import FPS
from picofair_desktop.boards import recording_file
from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.boards.replay import Replay
from picofair_desktop.commands import flags
from picofair_desktop.views import plain
from picofair_desktop.views.choose import choose_view


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a file that --record saved")
    parser.add_argument("--gif", metavar="OUT.gif", type=Path, help="write an animation")
    parser.add_argument("--json", action="store_true", help="print only the result, as JSON")
    parser.add_argument("--game", metavar="NAME.py", type=Path, help="your own file, or folder")
    parser.add_argument(
        "--cpython", action="store_true", help="run your file on this Python, for a debugger"
    )
    flags.add_exercise(parser)
    flags.add_speed(parser)
    flags.add_terminal(parser)


def run(args: argparse.Namespace) -> int:
    speed = flags.speed(args)
    recording = recording_file.read(args.file)
    with Replay(
        recording, args.game and GameFile(args.game, args.exercise), args.cpython
    ) as replay:
        if args.gif:
            from picofair_desktop.views.gif import write_gif

            write_gif(args.gif, replay.pictures())
        elif not args.json and (view := choose_view(args.terminal)):
            view(replay, speed)
        while not replay.is_over:
            replay.wait(1)
        if args.json:
            print(json.dumps(_report(replay)))
        else:
            plain.print_board(replay)
        if replay.error:
            plain.print_error(replay.error)
        if replay.difference or not recording.whole:
            print(f"{args.file}: {replay.verdict()}", file=sys.stderr)
        elif not args.json:
            print(replay.verdict())
        return 1 if replay.difference else 0


def _report(replay: Replay) -> dict[str, object]:
    recording = replay.recording
    return {
        "game": recording.game,
        "seed": recording.seed,
        "panel": recording.panel,
        "result": replay.result,
        "frames": replay.frames,
        "seconds": round(replay.frames / FPS, 2),
        "matches": replay.difference is None,
        "difference": replay.difference,
        "cut_short": not recording.whole,
        "state": replay.state,
        "pico": replay.meter and replay.meter["worst"],
    }

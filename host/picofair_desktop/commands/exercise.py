"""For teachers: start an exercise of your own in a new folder, and try it before you set it."""

import argparse
import os
import shutil
from pathlib import Path

from picofair_desktop import examples, exercises
from picofair_desktop.commands.shell import quoted
from picofair_portable.errors import PicofairError
from picofair_portable.exercises.exercise import ANSWER, GAME, RULES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", required=True)
    start = actions.add_parser("start", help="make its folder: blank, or a copy of another")
    start.set_defaults(action=_start)
    start.add_argument("folder", type=Path, metavar="FOLDER", help="such as mars")
    start.add_argument(
        "--from",
        dest="model",
        metavar="EXERCISE",
        type=exercises.typed,
        help=f"{', '.join(exercises.NAMES)}, or a folder",
    )
    trial = actions.add_parser("try", help="see that it works, and which mistakes no rule catches")
    trial.set_defaults(action=_try)
    trial.add_argument("folder", metavar="FOLDER", type=exercises.typed)


def run(args: argparse.Namespace) -> None:
    args.action(args)


def _start(args: argparse.Namespace) -> None:
    folder = args.folder
    model = examples.BLANK_EXERCISE if args.model is None else exercises.folder_of(args.model)
    exercises.read(args.model or str(model))  # so that no other kind of folder is copied
    files = [file for file in sorted(model.iterdir()) if file.is_file() and file.name[0] != "."]
    if os.path.lexists(folder):
        raise PicofairError(f"{folder} exists already, so nothing was written: choose another name")
    if not folder.parent.is_dir():
        raise PicofairError(f"there is no folder {folder.parent}: make it first")
    folder.mkdir()
    try:
        for file in files:
            shutil.copyfile(file, folder / file.name)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    flag = f"--exercise {quoted(folder)}"
    print(f"Wrote {', '.join(file.name for file in files)} in {folder}.")
    print(f"  Make it yours:   edit {ANSWER}, {RULES} and handout.md")
    print(f"  Try it:          picofair exercise try {quoted(folder)}")
    if (folder / GAME).exists():
        print(f"  Play it:         picofair play {quoted(folder / ANSWER)} {flag}")
    print(f"  See the handout: picofair new sample {flag}")
    print(f"  Mark a class:    picofair check class.zip {flag}")


def _try(args: argparse.Namespace) -> None:
    from picofair_desktop.marking import exercise_trial  # slow to import

    for line in exercise_trial.lines(args.folder):
        print(line, flush=True)

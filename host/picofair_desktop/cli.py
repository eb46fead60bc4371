"""The `picofair` command: finds the subcommand, and turns expected failures into one line."""

import argparse
import importlib
import io
import os
import signal
import sys
import threading
from typing import NoReturn

from picofair_desktop.arguments import expand_wildcards
from picofair_portable.errors import PicofairError

COMMANDS = {
    "play": "play in the emulator",
    "web": "play, write and check in a browser",
    "text": "play a game as text, to compare with a student's program",
    "solve": "work out the best play",
    "replay": "play a recording again, or make a GIF of it",
    "check": "check what students hand in for an exercise",
    "new": "start a game of your own",
    "exercise": "start an exercise of your own, or try it",
    "flash": "install Picofair on a Pico",
    "image": "make one UF2 file that holds MicroPython, Picofair and your games",
    "setup": "guide a freshly wired board",
    "config": "show or change a board's settings",
    "mirror": "show a real board on the desktop",
    "press": "tap one of a board's buttons",
    "serve": "run a virtual board for the other commands to talk to",
    "fetch": "fetch all that is needed now, or carry it to a room with no network",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    _mend_streams()
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # tidy up, as for Ctrl-C
    try:
        args = _parse(expand_wildcards(argv))
        status: int | None = args.run(args)
        sys.stdout.flush()
    except PicofairError as error:
        return _fail(str(error))
    except BrokenPipeError:  # as in `picofair ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return 130
    return status or 0


def _parse(argv: list[str]) -> argparse.Namespace:
    parser = Parser(prog="picofair", description="A pocket fairground for the Raspberry Pi Pico.")
    parser.add_argument("--version", action="version", version=_version(argv))
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    rewrite_arguments = list  # a command may rewrite its arguments before they are parsed
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary)
        if argv[:1] == [name]:  # import just the one in use: some are slow to load
            command = importlib.import_module(f"picofair_desktop.commands.{name}")
            subparser.description = command.__doc__
            subparser.set_defaults(run=command.run)
            command.add_arguments(subparser)
            rewrite_arguments = getattr(command, "rewrite_arguments", rewrite_arguments)
    return parser.parse_args([argv[0], *rewrite_arguments(argv[1:])] if argv else ["--help"])


def _version(argv: list[str]) -> str:
    """Return the version, but not for a subcommand, which looking it up would slow."""
    if argv[:1] and argv[0] in COMMANDS:
        return ""
    from importlib import metadata

    return metadata.version("picofair")


def _mend_streams() -> None:
    """Drop what goes to a closed stream, and write UTF-8 to a file or a pipe.

    Windows would use a code page there, which lacks most letters. A terminal keeps its encoding,
    and a letter that it cannot take is spelt out.
    """
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def _fail(message: str) -> int:
    print(f"picofair: {message}", file=sys.stderr)
    return 1

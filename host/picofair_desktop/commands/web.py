"""Open Picofair in a browser, or write it as one HTML file that needs no server or network.

With --exercise, the page is for a class: it checks those exercises, and holds no answer.
With --game, it opens straight into that game.
"""

import argparse
import contextlib
import threading
import webbrowser
from pathlib import Path

from picofair_desktop import exercises, outputs
from picofair_desktop.boards.game_file import name_of
from picofair_desktop.commands import flags
from picofair_desktop.web import builder, languages, payload, server
from picofair_desktop.web.types import Payload
from picofair_portable.errors import PicofairError
from picofair_portable.parsing import whole
from picofair_portable.projects.naming import menu_name

_PORT = "8642"  # always the same, as a browser keeps each port's files apart


def add_arguments(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--out", metavar="FILE.html", type=Path, help="write the page to this file")
    where.add_argument(
        "--listen", metavar="N", default=_PORT, help=f"the loopback port (default: {_PORT})"
    )
    parser.add_argument("--no-open", action="store_true", help="only print the page's address")
    parser.add_argument(
        "--game", metavar="FILE.py", type=Path, help="a game to give away, or its folder"
    )
    flags.add_panel(parser, "the panel that the game opens on")
    parser.add_argument(
        "--exercise",
        metavar="FOLDER",
        type=exercises.typed,
        action="append",
        default=[],
        help="an exercise, or a folder of them; may be given several times",
    )
    flags.add_language(parser)


def run(args: argparse.Namespace) -> None:
    if args.panel and not args.game:
        raise PicofairError("--panel goes with --game: any other page has a list of panels")
    if args.out:
        outputs.check(args.out, builder.KIND)
        _check_no_game_is_lost(args.out, args.game)
        page = _build(args)
        outputs.write(args.out, builder.KIND, page)
        print(f"Wrote {args.out} ({len(page) / 1e6:.1f} MB). It opens in a browser, even offline.")
        return
    port = whole(args.listen, "--listen", 0, 65535)
    with server.listen(_build(args), port) as serving, contextlib.suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{serving.server_port}/"
        print(f"Picofair is at {address} until you press Ctrl-C", flush=True)
        if not args.no_open:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        serving.serve_forever()


def _build(args: argparse.Namespace) -> bytes:
    named = exercises.course(args.exercise)
    if args.game and len(named) > 1:
        raise PicofairError("--game goes with one exercise: the one that the game answers")
    spoken = languages.gather(named, args.language)
    carried: Payload = {"exercises": payload.course(named)} if named else {}
    if args.game:
        carried["game"] = payload.game(args.game, named[0] if named else None, args.panel)
    return builder.build(carried, spoken)


def _check_no_game_is_lost(page: Path, game: Path | None) -> None:
    """Refuse to write over a page that holds another game, which may be the only copy."""
    held = builder.payload_of(page.read_bytes()).get("game") if page.exists() else None
    if held and not (game and name_of(game) == menu_name(held["stem"])):
        raise PicofairError(f"{page} holds another game, which would be lost: take another name")

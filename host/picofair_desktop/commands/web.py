"""Open Picofair in a browser, or write it as one HTML file that needs no server or network."""

import argparse
import contextlib
import threading
import webbrowser
from pathlib import Path

from picofair_desktop import outputs
from picofair_desktop.web import builder, server
from picofair_portable.parsing import whole

_PORT = "8642"  # always the same, as a browser keeps each port's files apart


def add_arguments(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--out", metavar="FILE.html", type=Path, help="write the page to this file")
    where.add_argument(
        "--listen", metavar="N", default=_PORT, help=f"the loopback port (default: {_PORT})"
    )
    parser.add_argument("--no-open", action="store_true", help="only print the page's address")


def run(args: argparse.Namespace) -> None:
    if args.out:
        outputs.check(args.out, builder.KIND)
        page = builder.build()
        outputs.write(args.out, builder.KIND, page)
        print(f"Wrote {args.out} ({len(page) / 1e6:.1f} MB). It opens in a browser, even offline.")
        return
    port = whole(args.listen, "--listen", 0, 65535)
    with server.listen(builder.build(), port) as serving, contextlib.suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{serving.server_port}/"
        print(f"Picofair is at {address} until you press Ctrl-C", flush=True)
        if not args.no_open:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        serving.serve_forever()

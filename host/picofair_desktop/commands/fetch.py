"""Fetch now all that Picofair would fetch at first use: Node, MicroPython and the Pico's images.

For a room with no network, run this with --out on a connected computer of the same kind, and then
with --from on each of the others.
"""

import argparse
import gzip
import re
import tarfile
import zlib
from pathlib import Path

from picofair_desktop import cache, outputs
from picofair_desktop.flashing import download, picos
from picofair_desktop.interpreters import fetching
from picofair_portable.errors import PicofairError

PROJECTS = {"interpreters": "MicroPython", "web": "the page's editor", "chip/rp2040": "the chip"}
# gzip's header holds a name, and ours says which system the programs inside are for.
_PACK = outputs.Kind("from `picofair fetch --out`", rb"(?s)\x1f\x8b\x08\x08.{6}picofair-(.*?)\0")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    way = parser.add_mutually_exclusive_group()
    way.add_argument("--out", metavar="FILE", type=Path, help="pack it all into one file too")
    way.add_argument(
        "--from", dest="pack", metavar="FILE", type=Path, help="take it all from such a file"
    )


def run(args: argparse.Namespace) -> None:
    if args.out:
        outputs.check(args.out, _PACK)
    if args.pack:
        _unpack(args.pack)
    paths = _fetch_all()
    print(f"All that Picofair needs is in {cache.cache_folder()}")
    if args.out:
        _pack(paths, args.out)
        print(f"Wrote {args.out}. On each other computer, give it to `picofair fetch --from`.")


def _fetch_all() -> list[Path]:
    """Fetch everything, with our own Node even if this computer has one, as others may not."""
    package = Path(__file__).parents[1]
    folders = [fetching.own_node()]
    folders += [fetching.packages(package / path, title).parent for path, title in PROJECTS.items()]
    images = [download.official_image(pico) for pico in picos.PICOS.values()]
    return [path for folder in folders for path in cache.parts(folder)] + images


def _pack(paths: list[Path], out: Path) -> None:
    """Write one archive, as a memory stick would lose links, and the right to run Node."""
    with (
        outputs.writing(out, _PACK) as file,
        gzip.GzipFile(f"picofair-{cache.SYSTEM}", "wb", 3, file) as packed,
        tarfile.open(fileobj=packed, mode="w") as archive,
    ):
        for path in paths:
            archive.add(path, path.relative_to(cache.cache_folder()).as_posix())


def _unpack(pack: Path) -> None:
    with pack.open("rb") as file:
        header = re.match(_PACK.begins, file.read(100))
    if not header:
        raise PicofairError(f"{pack} is not {_PACK.name}")
    if (system := header[1].decode(errors="replace")) != cache.SYSTEM:
        raise PicofairError(
            f"{pack} is for {system}, but this is {cache.SYSTEM}; make it on a computer like this"
        )
    try:
        with gzip.open(pack) as packed:  # its checksum comes last, so read it all before using any
            while packed.read(1 << 20):
                pass
        with tarfile.open(pack) as archive:
            archive.extraction_filter = getattr(tarfile, "data_filter", None)  # since Python 3.11.4
            archive.extractall(cache.cache_folder())
    except (EOFError, gzip.BadGzipFile, zlib.error, tarfile.TarError):
        raise PicofairError(f"{pack} is cut short or damaged; copy it again") from None

"""The Node process that emulates the RP2040, and the image that it starts with."""

import json
import struct
import subprocess
import weakref
from pathlib import Path
from shutil import which

from filelock import FileLock

FOLDER = Path(__file__).parents[2] / "host/picofair_desktop/chip/rp2040"
FLASH_SIZE = 2 * 1024 * 1024
_FLASH_ADDRESS = 0x10000000
_SECTOR = 4096


class Process:
    def __init__(self):
        _install()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._node = subprocess.Popen(["node", FOLDER / "main.js"], **pipes)
        self.close = weakref.finalize(self, self._node.communicate)

    def call(self, method, *arguments):
        """Call a method of pico.js. Returns its result, the time in ns, and the events since."""
        self._node.stdin.write(json.dumps([method, *arguments]).encode() + b"\n")
        self._node.stdin.flush()
        reply = self._node.stdout.readline()
        assert reply, "the emulator stopped, and said why on stderr"
        return json.loads(reply)


def burn(uf2, flash):
    """Write a UF2 into `flash`. A sector is erased whole before its first page is written."""
    erased = set()
    for address, page in struct.iter_unpack("<12xI16x256s224x", uf2):
        at = address - _FLASH_ADDRESS
        sector = at - at % _SECTOR
        if sector not in erased:
            erased.add(sector)
            flash[sector : sector + _SECTOR] = b"\xff" * _SECTOR
        flash[at : at + len(page)] = page


def _install():
    done, wanted = FOLDER / "node_modules" / ".package-lock.json", FOLDER / "package-lock.json"
    with FileLock(FOLDER / ".install-lock"):  # test workers race to do this
        if not done.exists() or done.stat().st_mtime < wanted.stat().st_mtime:
            npm = which("npm")
            assert npm, "the emulated chip needs Node.js 18 or later, with npm"
            subprocess.run([npm, "ci", "--silent"], cwd=FOLDER, check=True)

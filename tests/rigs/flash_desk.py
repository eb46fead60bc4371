"""A computer with stand-in Picos plugged in: their serial ports, their drives, and a web site."""

import contextlib
import functools
import http.server
import itertools
import struct
import threading
from types import SimpleNamespace

import psutil
import pytest
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from picofair_desktop import cli
from picofair_desktop.flashing import bundle, download, drives
from rigs.flash_board import StandIn
from rigs.flash_rom import ABSOLUTE, RP2040, RP2350, START

MAIN = b"# Picofair's own\nrun_console()\n"
SMALL_BUNDLE = {
    "/lib/picofair/__init__.mpy": b"",
    "/lib/picofair/games/lander.mpy": bytes(range(256)) * 40,  # takes two scripts
    "/lib/picofair_pico/fast_leds.py": b"pass\n",
    "/main.py": MAIN,
}


def uf2_block(family, number, count, payload=b"", start=START):
    header = (0x0A324655, 0x9E5D5157, 0x2000, start + 256 * number, 256, number, count, family)
    return struct.pack("<8I476sI", *header, payload, 0x0AB16F30)


def uf2_image(board="Pico", chip="RP2040", more=b""):
    family = RP2040 if chip == "RP2040" else RP2350
    text = bytes(250) + f"Raspberry Pi {board} with {chip}".encode() + more  # across two blocks
    blocks = [uf2_block(family, n, 3, text[256 * n :][:256]) for n in range(3)]
    lone = uf2_block(ABSOLUTE, 0, 2, b"\xef" * 256, start=0x10FFFF00)
    return (lone if family == RP2350 else b"") + b"".join(blocks)


class Desk(contextlib.ExitStack):
    """Hides this computer's real ports, drives and cache, and the real web site."""

    def __init__(self, micropython, folder, monkeypatch, capsys):
        super().__init__()
        self.ports, self.mounts, self.requests = [], [], []
        self.site, self.cache, self.labels = folder / "site", folder / "cache", folder / "labels"
        self.site.mkdir()
        self._micropython, self._capsys = micropython, capsys
        self._paths = map(lambda number: folder / str(number), itertools.count())
        monkeypatch.setattr(list_ports, "comports", lambda: list(self.ports))
        monkeypatch.setattr(psutil, "disk_partitions", lambda all: list(self.mounts))
        monkeypatch.setattr(download, "cache_folder", lambda: self.cache)
        monkeypatch.setattr(drives, "LABELS", self.labels)
        monkeypatch.setattr(bundle, "build", lambda: dict(SMALL_BUNDLE))
        monkeypatch.setattr(download, "SITE", self._serve_site())
        monkeypatch.setenv("no_proxy", "127.0.0.1")

    def flash(self, *args):
        return self.run("flash", *args)

    def run(self, *args):
        """Run a command. Returns its status and all that it printed."""
        try:
            status = cli.main([*map(str, args)])
        except SystemExit as refusal:
            status = refusal.code
        return status, "".join(self._capsys.readouterr())

    def board(self, files=None, **options):
        """A board that runs, and that no search finds until it is plugged in."""
        board = StandIn(self._micropython, next(self._paths), files, **options)
        self.callback(board.close)
        return board

    def plug(self, device, usb_id=(0x2E8A, 0x0005), serial_number=None, location=None):
        port = ListPortInfo(device, skip_link_detection=True)
        port.vid, port.pid = usb_id
        port.serial_number, port.location = serial_number, location
        self.ports.append(port)
        return port

    def drive(self, label="RPI-RP2", becomes=None, deaf=False):
        """A BOOTSEL drive. Given an image, it leaves, and the board that it `becomes` arrives."""
        path = next(self._paths)
        path.mkdir()
        (path / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\nBoard-ID: {label}\n")
        self.mounts.append(SimpleNamespace(mountpoint=str(path), fstype="vfat"))
        done = threading.Event()

        def boot_rom():
            while not done.wait(0.02):
                if any(path.glob("*.uf2")) and not deaf:
                    (path / "INFO_UF2.TXT").unlink()
                    if becomes:
                        self.plug(becomes.url)
                    return

        threading.Thread(target=boot_rom).start()
        self.callback(done.set)
        return path

    def publish(self, board, image):
        (self.site / f"{board}-20260406-v1.28.0.uf2").write_bytes(image)

    def _serve_site(self):
        requests = self.requests

        class Handler(http.server.SimpleHTTPRequestHandler):
            def log_request(self, *_):
                requests.append(self.path)

            def log_error(self, *_):
                pass

        handler = functools.partial(Handler, directory=self.site)
        server = self.enter_context(http.server.HTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        self.callback(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}"


@pytest.fixture
def desk(micropython, tmp_path, monkeypatch, capsys):
    with Desk(micropython, tmp_path, monkeypatch, capsys) as desk:
        yield desk

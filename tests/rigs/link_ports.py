"""Boards that run in real time behind a socket or a pty, to unplug and to reset."""

import contextlib
import os
import select
import socket
import subprocess
import sys
import threading
import time

from picofair_desktop import VirtualBoard
from picofair_desktop.boards.server import Server
from rigs.link_cable import PROBE

PICOFAIR = [sys.executable, "-m", "picofair_desktop"]


def until(condition):
    """Wait for something that must happen, however loaded the machine."""
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return result


@contextlib.contextmanager
def running(*arguments):
    """A picofair command, in a process of its own."""
    pipe = subprocess.PIPE
    with subprocess.Popen([*PICOFAIR, *arguments], stdout=pipe, stderr=pipe, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


@contextlib.contextmanager
def serving(board, url=None):
    """Serve a board from a thread, at a new address or at one that was in use before."""
    with contextlib.closing(Server(board, _port(url) if url else 0)) as server:
        thread = threading.Thread(target=server.run)
        thread.start()
        try:
            yield server.url
        finally:
            server.running = False
            thread.join()


def dial(url):
    return socket.create_connection(("127.0.0.1", _port(url)), timeout=60)


def _port(url):
    return int(url.rpartition(":")[2])


class Served:
    """What `picofair serve` runs, with the probe among its games."""

    def __init__(self, folder):
        self._game = folder / "probe.py"
        self._game.write_text(PROBE)
        self._power = contextlib.ExitStack()
        self.port = None
        self.reset()

    def reset(self):
        self.close()
        board = self._power.enter_context(VirtualBoard(games=[self._game]))
        self.port = self._power.enter_context(serving(board, self.port))

    def close(self):
        self._power.close()


class OnPty:
    """The compiled firmware on unix MicroPython, with its own power, behind a pty."""

    def __init__(self, unix):
        self._unix = unix
        unix.write("/picofair_games/probe.py", PROBE.encode())
        self.port = str(unix.folder / "ttyACM0")
        self._pump = None
        self._power_on()

    def plug_in(self):
        import tty  # Windows has none

        self._master, self._slave = os.openpty()
        tty.setraw(self._slave)
        os.set_blocking(self._master, False)
        os.symlink(os.ttyname(self._slave), self.port)
        self._pump = threading.Thread(target=self._carry)
        self._pump.start()

    def unplug(self):
        if pump := self._pump:
            self._pump = None
            pump.join()
            os.unlink(self.port)
            os.close(self._master)
            os.close(self._slave)

    def reset(self):
        self.close()
        self._power_on()

    def close(self):
        self.unplug()
        self.process.kill()
        self.process.wait()
        self._usb.close()

    def _power_on(self):
        self._usb, theirs = socket.socketpair()
        with theirs:
            command = self._unix.command("live.run")
            self.process = subprocess.Popen(command, stdin=theirs, stdout=theirs)
        self._usb.sendall(b"[]\n")
        self.plug_in()

    def _carry(self):
        usb = self._usb.fileno()
        while self._pump:
            for source in select.select([usb, self._master], [], [], 0.005)[0]:
                with contextlib.suppress(OSError):  # what nobody takes is lost, as on USB
                    os.write(self._master if source == usb else usb, os.read(source, 4096))

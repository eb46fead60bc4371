"""A quick stand-in Pico to flash: a REPL on a socket, with unix MicroPython behind it.

It runs its boot.py and main.py. A program that calls `run_console()` or `hang()` goes on until
Ctrl-C, and for the first this rig answers as the console does.
"""

import contextlib
import json
import socket
import subprocess
import threading
from pathlib import Path

from picofair import link
from picofair_portable.link.wire import seal
from rigs import flash_disk

RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n>"


class StandIn:
    """Set the attributes below to make it misbehave."""

    def __init__(
        self,
        micropython,
        disk,
        files=None,
        blocks=352,
        name="micropython",
        version=(1, 28, 0),
        machine="Raspberry Pi Pico with RP2040",
        free=241_500,
    ):
        self.banner = b"MicroPython"
        self.swallows = 0  # how many Ctrl-Cs its program ignores
        self.cut_at = None  # the flash write at which the power fails
        self.tamper = lambda script: script  # may return None, to hang
        self.on_bootloader = lambda: None
        self.on_reset = lambda: None
        self.fault = None  # what its console reports
        self.writes = self.resets = 0
        self._raw = False
        self._running = b""  # the traceback that Ctrl-C would get, while a program runs
        self._micropython, self.disk = micropython, disk
        self._options = {"disk": str(disk), "name": name, "version": version, "machine": machine}
        self._options["free"] = free  # bytes of its heap
        self._runner = None
        disk.write_bytes(flash_disk.pack(files or {}, blocks * 4096))
        self._servers = []
        self.rename()
        self._open = True
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

    def files(self):
        return flash_disk.unpack(self.disk.read_bytes())

    def rename(self):
        """Move to a new port. The old one stays open and silent."""
        self._servers.append(socket.create_server(("127.0.0.1", 0)))
        self.url = f"socket://127.0.0.1:{self._servers[-1].getsockname()[1]}"

    def close(self):
        self._open = False
        socket.create_connection(self._servers[-1].getsockname()).close()
        self._thread.join()
        for server in self._servers:
            server.close()
        self._stop()

    def _stop(self):
        if self._runner:
            self._runner.communicate()
            self._runner = None

    def _serve(self):
        while self._open:
            client, _ = self._servers[-1].accept()
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            with client, client.makefile("rb") as keys, contextlib.suppress(ConnectionError):
                self._repl(keys, client.sendall)

    def _repl(self, keys, send):
        script = bytearray()
        while key := keys.read(1):
            if self.swallows:
                self.swallows -= key == b"\x03"
            elif self._running:
                if key == b"\x03":
                    traceback, self._running = self._running, b""
                    send(traceback.rpartition(b"Running")[0] + b"KeyboardInterrupt: \r\n")
                    send(self._prompt())
                elif key == b"#" and b"Running: console" in self._running:
                    send(self._greeting() * keys.readline().startswith(b"h"))
            elif key in b"\x01\x02":
                self._raw, script = key == b"\x01", bytearray()
                send(self._prompt())
            elif key == b"\x03":
                script.clear()
            elif key == b"\x04" and not script:
                send(b"OK\r\nMPY: soft reboot\r\n" + self._boot())
            elif key == b"\x04":
                send(b"OK")
                if b"machine.reset()" in script:
                    self._reset()
                    keys.read()  # until the port is closed
                    return
                if (text := self.tamper(script.decode())) is not None:
                    send(self.run(text))
                script.clear()
            elif self._raw:
                script += key
            elif key == b"#":
                send(b"#" + keys.readline() + b">>> ")  # the prompt's echo

    def _prompt(self):
        return RAW_BANNER if self._raw else self.banner + b"\r\n>>> "

    def _greeting(self):
        told = [["settings", {"panel": "ws2812-8x8"}], ["error", self.fault]]
        lines = [
            (link.GREETING, b"3"),
            *((link.MESSAGE, json.dumps(message).encode()) for message in told),
            (link.PICTURE, b"00000008" + b"0" * 32),
        ]
        return b"".join(seal(kind, b"%c%s" % (65 + n, it)) for n, (kind, it) in enumerate(lines))

    def _reset(self):
        self.resets += 1
        self._raw = False
        self._boot()  # unheard
        self.on_reset()

    def _boot(self):
        """Returns what is printed. As on a Pico, main.py runs only if boot.py ended well."""
        self._stop()
        said = b""
        for name in ["boot.py"] if self._raw else ["boot.py", "main.py"]:
            output, traceback, _ = self.run([name]).split(b"\x04")
            said += output
            if b"\nRunning: " in traceback:
                self._running = traceback
                return said
            if traceback:
                return said + traceback + self._prompt()
        return said + self._prompt()

    def run(self, script):
        """The raw REPL's answer to some code, or to a list of one file's name."""
        if "machine.bootloader()" in script:
            self.on_bootloader()
            return b""
        if not self._runner:
            options = json.dumps(self._options | {"cut_at": self.cut_at})
            command = [self._micropython, Path(__file__).with_name("flash_runner.py"), options]
            self._runner = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._runner.stdin.write(json.dumps(script, ensure_ascii=False).encode() + b"\n")
        self._runner.stdin.flush()
        output = b""
        while output.count(b"\x04") < 2:
            if not (line := self._runner.stdout.readline()):
                self._stop()
                raise ConnectionResetError("the power failed")
            output += line
        output, _, writes = output.rpartition(b"\x04")
        self.writes += int(writes)
        return output.replace(b"\n", b"\r\n") + b"\x04>"

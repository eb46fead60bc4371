"""MicroPython's unix port, with a folder for its flash and the compiled bundle in that."""

import functools
import json
import subprocess
from pathlib import Path

from picofair_desktop.flashing import bundle
from picofair_desktop.interpreters import library

# A Pico W has at least 150 KB free. Here words and heap blocks are twice as wide, so the cap is
# doubled too. Bytecode and buffers don't double, so this is a little generous.
PICO_W_HEAP = 2 * 150 * 1024
_STAND_INS = ("/lib/picofair_portable/", "/lib/__future__")
_LAUNCH = Path(__file__).with_name("on_board") / "launch.py"


class UnixBoard:
    """Calls functions in on_board/, each time in a new process, as after a power cut."""

    def __init__(self, micropython, folder):
        self._micropython = micropython
        self.folder = folder
        for path, data in _bundle(micropython).items():
            self.write(path, data)

    def write(self, path, data):
        file = self.folder / path.lstrip("/")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)

    def command(self, function, heap=1 << 26):
        room = f"heapsize={heap + (1 << 18)}"
        return [self._micropython, "-X", room, _LAUNCH, self.folder, str(heap), function]

    def call(self, function, *arguments, **heap):
        return self.each(function, [arguments], **heap)[0]

    def each(self, function, calls, **heap):
        lines = "".join(json.dumps(call, ensure_ascii=False) + "\n" for call in calls)
        done = subprocess.run(
            self.command(function, **heap), input=lines.encode(), capture_output=True, timeout=3600
        )
        assert done.returncode == 0, (done.stdout[-2000:] + done.stderr).decode(errors="replace")
        return [json.loads(line) for line in done.stdout.splitlines()]


@functools.cache
def _bundle(micropython):
    ours = library.files("picofair_portable.emulator.lockstep")
    files = {path: ours[path].encode() for path in ours if path.startswith(_STAND_INS)}
    files |= bundle.build()
    viper = [micropython, "-c", "@micropython.viper\ndef nothing(): pass"]
    if subprocess.run(viper, capture_output=True).returncode:  # 64-bit Arm has no viper
        files = {path: data.replace(b"@micropython.viper\n", b"") for path, data in files.items()}
    return files

"""The files that make a Pico a Picofair: our two packages, compiled, and main.py."""

import importlib.util
import subprocess
import tempfile
from pathlib import Path

import mpy_cross  # type: ignore[import-untyped]

from picofair_desktop.errors import PicofairError

PACKAGES = ("picofair", "picofair_pico")
MAIN = "/main.py"
# Machine code suits one chip, so each board compiles these for itself.
_AS_SOURCE = {"picofair_pico/fast_leds.py", "picofair_pico/fast_link.py"}
_LEFT_OUT = {
    "picofair/pyframebuf.py",  # MicroPython has framebuf built in
    "picofair_pico/main.py",  # where a wheel keeps main.py
}


def build() -> dict[str, bytes]:
    """Each file's contents by its path on the board, with main.py last."""
    files = {}
    for package in PACKAGES:
        folder = _folder(package)
        for source in sorted(folder.rglob("*.py")):
            name = source.relative_to(folder.parent).as_posix()
            if name in _AS_SOURCE:
                files[f"/lib/{name}"] = source.read_bytes()
            elif name not in _LEFT_OUT:
                files[f"/lib/{name.removesuffix('.py')}.mpy"] = _compile(source, name)
    firmware = _folder("picofair_pico")
    in_wheel, in_checkout = firmware / "main.py", firmware.parent / "main.py"
    files[MAIN] = (in_wheel if in_wheel.exists() else in_checkout).read_bytes()
    return files


def _folder(package: str) -> Path:
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        raise PicofairError(f"the {package} package is missing; install Picofair again")
    return Path(spec.origin).parent


def _compile(source: Path, name: str) -> bytes:
    """Bytecode that any chip loads. Tracebacks will call the file `name`."""
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch) / "module.mpy"
        compiler = mpy_cross.run(
            "-s", name, "-o", output, source, stderr=subprocess.PIPE, text=True, errors="replace"
        )
        _, complaint = compiler.communicate()
        if compiler.returncode:
            cause = " ".join(complaint.split()).removeprefix("Traceback (most recent call last): ")
            raise PicofairError(f"MicroPython cannot compile {source}: {cause}")
        return output.read_bytes()

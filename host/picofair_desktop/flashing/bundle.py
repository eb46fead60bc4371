"""The files that make a Pico a Picofair: our two packages, compiled, and main.py."""

import importlib.util
import re
import subprocess
import tempfile
from pathlib import Path

from picofair_portable.errors import PicofairError
from picofair_portable.installer.plan import MAIN, PACKAGES

# Machine code suits one chip, so each board compiles a file that has any for itself.
_MACHINE_CODE = re.compile(rb"^ *@micropython\.(viper|native|asm_)", re.MULTILINE)
_LEFT_OUT = {
    "picofair/pyframebuf.py",  # MicroPython has framebuf built in
    "picofair_pico/main.py",  # where a wheel keeps main.py
}


def build() -> dict[str, bytes]:
    """Each file's contents by its path on the board, with main.py last."""
    files = {}
    for name, source in _sources().items():
        if can_compile() and not _MACHINE_CODE.search(source.read_bytes()):
            files[f"/lib/{name.removesuffix('.py')}.mpy"] = _compile(source, name)
        else:
            files[f"/lib/{name}"] = source.read_bytes()
    firmware = _folder("picofair_pico")
    in_wheel, in_checkout = firmware / "main.py", firmware.parent / "main.py"
    files[MAIN] = (in_wheel if in_wheel.exists() else in_checkout).read_bytes()
    return files


def can_compile() -> bool:
    """There is no mpy-cross for Windows on Arm."""
    return importlib.util.find_spec("mpy_cross") is not None


def _sources() -> dict[str, Path]:
    sources = {
        source.relative_to(folder.parent).as_posix(): source
        for folder in map(_folder, PACKAGES)
        for source in sorted(folder.rglob("*.py"))
    }
    return {name: source for name, source in sources.items() if name not in _LEFT_OUT}


def _folder(package: str) -> Path:
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        raise PicofairError(f"the {package} package is missing; install Picofair again")
    return Path(spec.origin).parent


def _compile(source: Path, name: str) -> bytes:
    """Bytecode that any chip loads. Tracebacks will call the file `name`."""
    import mpy_cross  # type: ignore[import-untyped]

    # It is given plain names, as on Windows it cannot open a path outside the ANSI code page.
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "module.py").write_bytes(source.read_bytes())
        compiler = mpy_cross.run(
            "-s", name, "module.py", cwd=scratch, stderr=subprocess.PIPE, errors="replace"
        )
        _, complaint = compiler.communicate()
        if compiler.returncode:
            cause = " ".join(complaint.split()).rpartition('"module.py", ')[2]
            raise PicofairError(f"MicroPython cannot compile {source}: {cause}")
        return Path(scratch, "module.mpy").read_bytes()

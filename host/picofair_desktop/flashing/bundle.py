"""The files that make a Pico a Picofair: our two packages, compiled, and main.py."""

import ast
import importlib.util
import io
import re
import subprocess
import tempfile
import tokenize
from pathlib import Path

from picofair_desktop.flashing.minify import minify
from picofair_portable.errors import PicofairError
from picofair_portable.installer.plan import MAIN, PACKAGES

# Machine code suits one chip, so each board compiles a file that has any for itself.
_MACHINE_CODE = re.compile(rb"^ *@micropython\.(viper|native|asm_)", re.MULTILINE)
_FOR_TYPES = "if TYPE_CHECKING:"
_LEFT_OUT = {
    "picofair/pyframebuf.py",  # MicroPython has framebuf built in
    "picofair/types.py",  # only for the type checker
    "picofair_pico/main.py",  # where a wheel keeps main.py
}


def build() -> dict[str, bytes]:
    """Return each file's contents by its path on the board, with main.py last."""
    files = {}
    for name, source in _sources().items():
        if _MACHINE_CODE.search(source.read_bytes()):
            files[f"/lib/{name}"] = _shortened(source)
        elif can_compile():
            files[f"/lib/{name.removesuffix('.py')}.mpy"] = _compile(source, name)
        else:
            files[f"/lib/{name}"] = source.read_bytes()
    firmware = _folder("picofair_pico")
    in_wheel, in_checkout = firmware / "main.py", firmware.parent / "main.py"
    files[MAIN] = (in_wheel if in_wheel.exists() else in_checkout).read_bytes()
    return files


def can_compile() -> bool:
    """Return whether mpy-cross is available. There is none for Windows on Arm."""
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


def _shortened(source: Path) -> bytes:
    """Strip source down to what runs, as a board reads all of it at each import."""
    text = source.read_text("utf-8")
    lines = text.split("\n")  # edited as text, as viper minds the brackets that `ast.unparse` adds
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        if token.type == tokenize.COMMENT:
            lines[token.start[0] - 1] = token.line[: token.start[1]].rstrip()
    for node in ast.walk(ast.parse(text)):
        is_words = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if isinstance(node, ast.Expr | ast.If) and (is_words or _FOR_TYPES in ast.unparse(node)):
            first, last = node.lineno - 1, node.end_lineno or node.lineno
            lines[first:last] = [""] * (last - first)
    return re.sub(r"(?m)^ +", lambda indent: " " * (len(indent[0]) // 4), "\n".join(lines)).encode()


def _compile(source: Path, name: str) -> bytes:
    """Compile to bytecode that any chip loads. Tracebacks will give the module's name."""
    import mpy_cross  # type: ignore[import-untyped]

    # A board keeps that name anyway, where a file's name would take more of its heap.
    module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    # It is given plain names, as on Windows it cannot open a path outside the ANSI code page.
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "module.py").write_bytes(minify(source.read_text("utf-8")).encode())
        compiler = mpy_cross.run(
            "-s", module, "module.py", cwd=scratch, stderr=subprocess.PIPE, errors="replace"
        )
        _, complaint = compiler.communicate()
        if compiler.returncode:
            cause = " ".join(complaint.split()).rpartition('"module.py", ')[2]
            raise PicofairError(f"MicroPython cannot compile {source}: {cause}")
        return Path(scratch, "module.mpy").read_bytes()

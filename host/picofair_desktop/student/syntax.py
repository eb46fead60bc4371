"""Has both Pythons read a game: the desktop's explains best, and MicroPython has the last word."""

import ast
import re
import subprocess
import tempfile
import warnings
from pathlib import Path

import mpy_cross  # type: ignore[import-untyped]

from picofair_desktop.student.source import Source


def parse(source: Source) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source.text, source.path.name, "exec")  # finds more than ast.parse does
            tree = ast.parse(source.text)
    except SyntaxError as error:
        raise source.fault(error.lineno, f"{type(error).__name__}: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise source.fault(None, f"Python cannot read this: {error or 'too deep'}") from None
    if complaint := _micropython_complaint(source.text):
        place = re.search(r'", line (\d+)', complaint)
        line = int(place[1]) if place else None
        raise source.fault(line, _lacking(tree, line) or _in_its_own_words(complaint))
    return tree


def _micropython_complaint(text: str) -> str | None:
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "game.py"
        file.write_bytes(text.encode())
        compiler = mpy_cross.run(
            "-march=armv6m", file, stderr=subprocess.PIPE, text=True, errors="replace"
        )
        complaint: str = compiler.communicate()[1].strip()
    return (complaint or "its compiler gave up") if compiler.returncode else None


def _in_its_own_words(complaint: str) -> str:
    words = complaint.splitlines()[-1]
    return f"the board's MicroPython cannot read this line ({words}); write it a simpler way"


def _lacking(tree: ast.Module, line: int | None) -> str | None:
    """Name the syntax on this line that MicroPython is known to lack."""
    for node in ast.walk(tree):
        start = getattr(node, "lineno", None)
        if not (line and start and start <= line <= getattr(node, "end_lineno", start)):
            continue
        match node:
            case ast.Match() if start == line:
                return "MicroPython has no match statement; use if and elif"
            case ast.List() | ast.Tuple() | ast.Set() if _spreads(node):
                return "MicroPython cannot unpack with * here; join lists with + instead"
            case ast.Dict() if None in node.keys:
                return "MicroPython cannot unpack with ** here; use the dict's update method"
            case ast.FunctionDef() | ast.Lambda() if start == line and node.args.posonlyargs:
                return "MicroPython has no / among parameters; leave it out"
            case ast.TryStar() if line in [handler.lineno for handler in node.handlers]:
                return "MicroPython has no except*; use a plain except"
    return None


def _spreads(node: ast.List | ast.Tuple | ast.Set) -> bool:
    return any(isinstance(it, ast.Starred) and isinstance(it.ctx, ast.Load) for it in node.elts)

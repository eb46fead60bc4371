"""Our own Python, as the files that a MicroPython on the desktop or in the page is given."""

import importlib.util
import re
from functools import cache
from pathlib import Path

_PORTABLE = "picofair_portable"
_IMPORT = re.compile(rf"^ *from ({_PORTABLE}[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
_GAMES = re.compile(r"/lib/(picofair_pico/|picofair/(models/|games/(?!__init__)))")
_FOR_TYPES = re.compile(r"^if TYPE_CHECKING:\n(?:(?: .*)?\n)*", re.MULTILINE)


@cache
def files(*modules: str, with_games: bool = True) -> dict[str, str]:
    """Return these portable modules with all that they import, and the console.

    Only `with_games` does it have the firmware, and the games with their model answers.
    """
    found = {
        f"/lib/{package}/{path.relative_to(_folder(package)).as_posix()}": _text(path)
        for package in ("picofair", "picofair_pico")
        for path in sorted(_folder(package).rglob("*.py"))
    }
    found = {name: text for name, text in found.items() if with_games or not _GAMES.match(name)}
    found |= {"/lib/__future__.py": "annotations = None\n", "/lib/blank.py": ""}
    waiting = [f"{_PORTABLE}.interpreter.entry", *modules]
    while waiting:
        module = waiting.pop()
        stem = module.replace(".", "/")
        for name in (f"{stem}.py", f"{stem}/__init__.py"):
            path = _folder(_PORTABLE).parent / name
            if path.is_file() and f"/lib/{name}" not in found:
                found[f"/lib/{name}"] = text = _text(path)
                waiting.append(module.rpartition(".")[0])
                for origin, names in _IMPORT.findall(_FOR_TYPES.sub("", text)):
                    waiting += [
                        origin,
                        *(f"{origin}.{imported}" for imported in re.findall(r"\w+", names)),
                    ]
    return found


@cache
def _folder(package: str) -> Path:
    spec = importlib.util.find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent


def _text(path: Path) -> str:
    """Return a file's text without viper marks: WebAssembly runs that code as plain Python."""
    return path.read_text("utf-8").replace("@micropython.viper\n", "\n")

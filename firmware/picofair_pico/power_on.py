"""Loads the console as quickly as it can. After that, this file is let go."""

import os
import sys

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_pico.device import Device

_MOUNT = "/_"  # short, as the heap keeps the path of each module
_FOLDERS = ("/picofair", "/picofair_pico")
_GAMES = "/picofair/games"  # power-on imports only two files from it, so it is not listed
_IS_FOLDER, _IS_FILE = 0x4000, 0x8000
_STATS = {kind: (kind,) * 10 for kind in (_IS_FOLDER, _IS_FILE)}  # import reads only the kind


def power_on() -> "Device":
    """Show the logo while the console loads, and then the menu."""
    with _Listing():
        from picofair_pico.loading import load_lazily

        # These are loaded to set the board up, to save, for the desktop, or for your own game.
        load_lazily("picofair", "panels", "stored", "settings")
        load_lazily("picofair_pico", "display", "files", "setting_up", "own_games")
        from picofair_pico.display import show_logo
        from picofair_pico.storage import Storage

        storage = Storage()
        logo = show_logo(storage.settings)
        from picofair_pico.device import Device
        from picofair_pico.lean import LeanConsole, LeanOwnGames

        games: Any = LeanOwnGames()
        device = Device(storage=storage, games=games, kind=LeanConsole)
        device.wire_up(logo)
        device.poll()  # the menu need not wait for what follows
        from picofair_pico.heap import Heap

    device.maintain_heap = Heap().maintain
    return device


class _Listing:
    """A file system that shows our packages. Within a `with`, imports go through it.

    MicroPython looks for each module under three names, and each look reads every folder on the
    way to it. That takes longer than loading it does. Here a folder is read once.
    """

    def __init__(self) -> None:
        self._lib, _, ending = __file__.partition("/picofair_pico/power_on.")
        found = {folder: _STATS[_IS_FOLDER] for folder in _FOLDERS}
        for folder in _FOLDERS:
            inside = folder + "/"
            for entry in os.ilistdir(self._lib + folder):
                found[inside + entry[0]] = _STATS[entry[1]]
        for module in ("/__init__.", "/icons."):
            found[_GAMES + module + ending] = _STATS[_IS_FILE]
        # Import takes any exception in `stat` for a missing file. So this must not be written in
        # Python, where Ctrl-C could land and be lost.
        self.stat = found.__getitem__

    def __enter__(self) -> None:
        vfs.mount(self, _MOUNT)
        sys.path.insert(0, _MOUNT)
        _move_packages(_MOUNT)

    def __exit__(self, *_: object) -> None:
        _move_packages(self._lib)
        sys.path.remove(_MOUNT)
        vfs.umount(_MOUNT)

    def open(self, path: str, mode: str) -> "Any":
        return open(self._lib + path, mode)

    def mount(self, *_: object) -> None:
        pass

    umount = mount


def _move_packages(root: str) -> None:
    modules: dict[str, Any] = sys.modules
    for folder in _FOLDERS + (_GAMES,):
        package = modules.get(folder[1:].replace("/", "."))
        if package:
            package.__path__ = root + folder

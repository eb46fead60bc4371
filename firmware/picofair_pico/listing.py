"""Makes imports quick, for power-on.

MicroPython looks for each module under three names, and each look reads every folder on the way
to it. That takes longer than loading it does. Here a folder is read once.
"""

import os
import sys

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOUNT = "/listed"


class Listing:
    """A file system that shows our packages' folder. Imports go through it within a `with`."""

    def __init__(self) -> None:
        ours: Any = sys.modules["picofair_pico"]
        self._lib = ours.__path__.rpartition("/")[0]
        self._folders: dict[str, dict[str, int]] = {}
        self._interrupted = False

    def __enter__(self) -> None:
        vfs.mount(self, _MOUNT)
        sys.path.insert(0, _MOUNT)
        _move_packages(self._lib, _MOUNT)

    def __exit__(self, *_: object) -> None:
        _move_packages(_MOUNT, self._lib)
        sys.path.remove(_MOUNT)
        vfs.umount(_MOUNT)
        if self._interrupted:
            raise KeyboardInterrupt

    def stat(self, path: str) -> tuple[int, ...]:
        """Import takes any exception to mean that there is no such file, even Ctrl-C."""
        try:
            folder, _, name = path.rpartition("/")
            if folder not in self._folders:
                self._folders[folder] = {it[0]: it[1] for it in os.ilistdir(self._lib + folder)}
            return (self._folders[folder][name],) * 10  # only the first, its kind, is read
        except KeyboardInterrupt:
            self._interrupted = True
            raise

    def open(self, path: str, mode: str) -> "Any":
        return open(self._lib + path, mode)

    def mount(self, *_: object) -> None:
        pass

    umount = mount


def _move_packages(old: str, new: str) -> None:
    modules: dict[str, Any] = sys.modules
    for name, module in modules.items():
        path = module.__dict__.get("__path__", "") if name.startswith("picofair") else ""
        if path:
            module.__path__ = new + path[len(old) :]

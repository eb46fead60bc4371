"""Node, and npm's packages: fetched at first use, and kept in the user's cache."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path

from picofair_portable.errors import PicofairError

_OLDEST_NODE = 18
_CONDA_NODE = "nodejs >=20,<25"
_NPM_CI = ("ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")
_NPM_PATIENCE = ("--fetch-retries=0", "--fetch-timeout=30000")


class UnavailableError(PicofairError):
    """Something is not in the cache, and cannot be fetched."""


def cache_folder() -> Path:
    return Path(os.environ.get("PICOFAIR_CACHE") or user_cache_path("picofair"))


def node() -> Path:
    """The Node on PATH, if it is new enough and has npm. Otherwise conda-forge's."""
    found = shutil.which("node")
    if found and shutil.which("npm") and _major_version(found) >= _OLDEST_NODE:
        return Path(found)
    program = "node.exe" if sys.platform == "win32" else "bin/node"
    return _cached("node", "Node", program, _install_node) / program


def packages(project: Path, title: str) -> Path:
    """A `node_modules` that holds what the lock file in `project` pins."""

    def install(folder: Path) -> None:
        for name in ("package.json", "package-lock.json"):
            shutil.copyfile(project / name, folder / name)
        path = os.pathsep.join([str(node().parent), os.environ.get("PATH", "")])
        command = [shutil.which("npm", path=path) or "npm", *_NPM_CI, *_NPM_PATIENCE]
        done = subprocess.run(
            command,
            cwd=folder,
            env=os.environ | {"PATH": path},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
        if done.returncode:
            raise OSError(done.stderr)

    node()  # first, so that each wait is announced as it begins
    pins = hashlib.sha256((project / "package-lock.json").read_bytes()).hexdigest()[:12]
    return _cached(f"npm-{pins}", title, "node_modules", install) / "node_modules"


def _cached(name: str, title: str, proof: str, install: Callable[[Path], None]) -> Path:
    """Each attempt has a folder of its own, and a note names it only once it is whole."""
    home = cache_folder() / name
    note = home / "whole.txt"

    def whole() -> Path | None:
        folder = home / note.read_text("utf-8") if note.is_file() else None
        return folder if folder and (folder / proof).exists() else None

    try:
        if folder := whole():
            return folder
        from filelock import FileLock  # slow to import, and a warm cache has no use for it

        home.mkdir(parents=True, exist_ok=True)
        with FileLock(home / "lock"):
            if folder := whole():  # another run fetched it while we waited
                return folder
            for cut_short in home.glob("*/"):
                shutil.rmtree(cut_short, ignore_errors=True)
            folder = Path(tempfile.mkdtemp(dir=home))
            print(f"Fetching {title}, just this once ...", end=" ", file=sys.stderr, flush=True)
            install(folder)
            note.write_text(folder.name, "utf-8")
            print("done", file=sys.stderr)
            return folder
    except OSError as error:
        cause = error.strerror or str(error).strip().partition("\n")[0][:100]
        raise UnavailableError(f"{title} could not be fetched ({cause})") from None


def _major_version(program: str) -> int:
    try:
        said = subprocess.run([program, "--version"], capture_output=True).stdout
    except OSError:
        return 0
    version = re.match(rb"v(\d+)", said)
    return int(version[1]) if version else 0


def _install_node(folder: Path) -> None:
    import asyncio

    import rattler

    async def install() -> None:
        here = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], [_CONDA_NODE], virtual_packages=here)
        await rattler.install(records, folder, show_progress=sys.stderr.isatty())

    try:
        asyncio.run(install())
    except Exception as error:  # its errors have no base class of their own
        raise OSError(str(error)) from error

"""Node, and npm's packages: fetched at first use, and kept in the user's cache."""

import functools
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from picofair_desktop import cache

_OLDEST_NODE = 18
_CONDA_NODE = "nodejs >=22.19,<25"  # the first to know NODE_USE_SYSTEM_CA
_NPM_CI = ("ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")
_NPM_TIMEOUT = ("--prefer-offline", "--fetch-retries=0", "--fetch-timeout=30000")


def node() -> Path:
    """Return the Node on PATH, if it is new enough and has npm. Otherwise, conda-forge's."""
    found = shutil.which("node")
    if found and shutil.which("npm") and _major_version(found) >= _OLDEST_NODE:
        return Path(found)
    return own_node() / ("node.exe" if sys.platform == "win32" else "bin/node")


def own_node() -> Path:
    """Return the folder of conda-forge's Node, which runs wherever it is moved to."""
    return cache.kept("node", "Node", _install_node)


def packages(project: Path, title: str) -> Path:
    """Return a `node_modules` that holds what the lock file in `project` pins."""

    def install(folder: Path) -> None:
        for name in ("package.json", "package-lock.json"):
            shutil.copyfile(project / name, folder / name)
        quiet = {"stdin": subprocess.DEVNULL, "capture_output": True, "errors": "replace"}
        done = npm(*_NPM_CI, *_NPM_TIMEOUT, cwd=folder, **quiet)
        if done.returncode:
            raise OSError(re.sub(r"(?s)^.*?npm (error|ERR!) ", "npm: ", done.stderr, count=1))

    name = "npm-" + hashlib.sha256((project / "package-lock.json").read_bytes()).hexdigest()[:12]
    if not (folder := cache.find(name)):
        node()  # first, so that each wait is announced as it begins
        folder = cache.kept(name, title, install)
    return folder / "node_modules"


def npm(*arguments: str, **options: Any) -> subprocess.CompletedProcess[str]:
    """Run npm, trusting the system's certificates, as a school's network may require."""
    from picofair_desktop import certificates  # slow to import

    path = os.pathsep.join([str(node().parent), os.environ.get("PATH", "")])
    with tempfile.TemporaryDirectory() as scratch:
        roots = Path(scratch, "roots.pem")  # for a Node that is too old for the setting
        roots.write_text(certificates.as_pem())
        trust = {"NODE_USE_SYSTEM_CA": "1", "NODE_EXTRA_CA_CERTS": str(roots)}
        command = [shutil.which("npm", path=path) or "npm", *arguments]
        environment = trust | dict(os.environ) | {"PATH": path}
        return subprocess.run(command, env=environment, text=True, **options)


def install_from_conda(spec: str, folder: Path) -> None:
    """Put a package of conda-forge's in `folder`. rattler trusts the system's certificates."""
    import asyncio

    import rattler

    # Files are linked from here, so rattler's own cache would share their damage, and their rights.
    downloads = folder / "downloads"

    async def install() -> None:
        here = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], [spec], virtual_packages=here)
        await rattler.install(records, folder, downloads, show_progress=sys.stderr.isatty())

    try:
        asyncio.run(install())
    except Exception as error:  # its errors have no base class of their own
        raise OSError(str(error)) from error
    shutil.rmtree(downloads)


def _install_node(folder: Path) -> None:
    install_from_conda(_CONDA_NODE, folder)
    for unused in ("include", "share"):  # thousands of files, each to be checked at every start
        shutil.rmtree(folder / unused, ignore_errors=True)


@functools.cache
def _major_version(program: str) -> int:
    try:
        said = subprocess.run([program, "--version"], capture_output=True).stdout
    except OSError:
        return 0
    version = re.match(rb"v(\d+)", said)
    return int(version[1]) if version else 0

"""Planning for Picofair's own packages, in /lib."""

from __future__ import annotations

from picofair_portable.installer.plan import PACKAGE_FOLDERS, PACKAGES, Plan, parents

# Import looks in / before /lib, so any of these would hide a package.
_SHADOWS = [f"/{package}{ending}" for package in PACKAGES for ending in ("", ".py", ".mpy")]
# Earlier releases had these, and sent them as source from a computer that has no mpy-cross.
_FORMER_SOURCES = ("/lib/picofair_pico/changes.py", "/lib/picofair_pico/teller.py")


def install(plan: Plan, files: dict[str, bytes]) -> None:
    for path in sorted(plan.files):
        if _is_stale(path, files):
            plan.delete(path)
    needed = {folder for path in files for folder in parents(path)}
    plan.delete_if_empty([unused for unused in plan.folders - needed if _in_package(unused)])
    for folder in sorted(plan.folders):  # import prefers a folder to a module of the same name
        if folder in plan.folders and (f"{folder}.py" in files or f"{folder}.mpy" in files):
            plan.set_aside(folder)
    for path in _SHADOWS:
        if path in plan.files or path in plan.folders:
            plan.set_aside(path)
    for path in sorted(files):
        plan.put(path, files[path])


def _in_package(path: str) -> bool:
    return any(path.startswith(f"{folder}/") for folder in PACKAGE_FOLDERS)


def _is_stale(path: str, files: dict[str, bytes]) -> bool:
    if path in files or not _in_package(path):
        return False
    if path in _FORMER_SOURCES:
        return True
    # Import prefers a .py to our .mpy. Any other .py there is not ours, and does no harm.
    return path.endswith(".mpy") or (path.endswith(".py") and f"{path[:-3]}.mpy" in files)

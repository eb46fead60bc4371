"""Planning for students' games.

A game is NAME.py, which puts it in the menu. A project's other files are in NAME/, where the game
may write its own too. NAME.files lists those that we put there, so that we know which are which.
"""

from __future__ import annotations

from picofair_portable.installer.plan import GAMES, Plan, digest, parents
from picofair_portable.installer.repl import readable


def main_file(name: str) -> str:
    return f"{GAMES}/{name}.py"


def list_file(name: str) -> str:
    return f"{GAMES}/{name}.files"


def names(paths: list[str]) -> list[str]:
    """Return the names of the games among these files."""
    split = [path.rpartition("/") for path in paths]
    return sorted(
        file[:-3] for folder, _, file in split if folder == GAMES and file.endswith(".py")
    )


def lists(files: dict[str, bytes]) -> dict[str, bytes]:
    """Return the NAME.files of each project among these files."""
    found = {list_file(name): _listing(_other_files(name, files)) for name in names(list(files))}
    return {path: data for path, data in found.items() if data}


def install(plan: Plan, name: str, files: dict[str, bytes], old_list: bytes) -> None:
    """Plan a game's install. New files arrive first; it leaves the menu while they move."""
    main, others = main_file(name), _other_files(name, files)
    lines = [line.partition(" ") for line in readable(old_list).split("\n")]
    listed = {path: was for was, _, path in lines if path.startswith(f"{GAMES}/{name}/")}
    untouched = [path for path in sorted(listed) if plan.files.get(path) == listed[path]]
    dropped = [path for path in untouched if path not in others]

    def is_needed(path: str) -> bool:
        is_data = path in plan.files and not path.endswith(".py")
        if is_data and listed.get(path) == digest(others[path]):
            return False  # if it differs, that is the game's own doing
        return not plan.holds(path, others[path])

    coming = [path for path in sorted(others) if is_needed(path)]
    is_new = not plan.holds(main, files[main])
    if is_new or coming or dropped:
        for path in coming:
            if not any(folder in dropped for folder in parents(path)):  # or its place is not free
                plan.send(path, others[path])
        if is_new:
            plan.send(main, files[main])
        aside = plan.copy_name(main)
        if not is_new:
            plan.rename(main, aside)
        elif main in plan.files:
            plan.set_aside(main, aside)
        for path in dropped:
            plan.delete(path)
        plan.delete_if_empty([folder for path in dropped for folder in parents(path)[1:]])
        for path in coming:
            is_theirs = path in plan.files and path not in untouched
            plan.put(path, others[path], plan.copy_name(path) if is_theirs else None)
        if is_new:
            plan.put(main, files[main])
        else:
            plan.rename(aside, main)
    _write_list(plan, name, others)


def upgrade(plan: Plan, name: str, files: dict[str, bytes], old: bytes) -> None:
    """Plan a game's upgrade. The board may have its only copy, so it never leaves the menu."""
    main, others = main_file(name), _other_files(name, files)
    if not any(plan.holds(path, old) for path in _copies(plan, name)):
        plan.kept.append((main, plan.copy_name(main)))
        plan.put(plan.copy_name(main), old)
    for path in sorted(others):
        plan.put(path, others[path], plan.copy_name(path) if path in plan.files else None)
    plan.put(main, files[main])
    _write_list(plan, name, others)
    plan.upgraded.append(name)


def remove(plan: Plan, name: str) -> None:
    """Plan to delete a game, its folder and its earlier copies. It leaves the menu first."""
    folder = f"{GAMES}/{name}"
    for path in [main_file(name), list_file(name)] + _copies(plan, name) + plan.inside(folder):
        if path in plan.files:
            plan.delete(path)
    plan.delete_if_empty([folder] + plan.inside(folder))


def _other_files(name: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {path: data for path, data in files.items() if path.startswith(f"{GAMES}/{name}/")}


def _copies(plan: Plan, name: str) -> list[str]:
    start = main_file(name) + ".old"
    return [
        path
        for path in sorted(plan.files)
        if path.startswith(start) and path[len(start) :].isdigit()
    ]


def _listing(others: dict[str, bytes]) -> bytes:
    return "".join(f"{digest(others[path])} {path}\n" for path in sorted(others)).encode()


def _write_list(plan: Plan, name: str, others: dict[str, bytes]) -> None:
    if others:
        plan.put(list_file(name), _listing(others))
    elif list_file(name) in plan.files:
        plan.delete(list_file(name))

"""Planning for students' games.

A game is NAME.py, which puts it in the menu. A project's other files are in NAME/, where the game
may write its own too. NAME.files lists those that we put there, so that we can tell them apart.
"""

from __future__ import annotations

from picofair_portable.installer.plan import GAMES, Plan, digest, parents
from picofair_portable.installer.repl import readable


def main_file(name: str) -> str:
    return f"{GAMES}/{name}.py"


def list_file(name: str) -> str:
    return f"{GAMES}/{name}.files"


def names(paths: list[str]) -> list[str]:
    """The games among these files."""
    split = [path.rpartition("/") for path in paths]
    return sorted(
        file[:-3] for folder, _, file in split if folder == GAMES and file.endswith(".py")
    )


def lists(files: dict[str, bytes]) -> dict[str, bytes]:
    """The NAME.files of each project among these files."""
    found = {list_file(name): _listing(_beside(name, files)) for name in names(list(files))}
    return {path: data for path, data in found.items() if data}


def install(plan: Plan, name: str, files: dict[str, bytes], old_list: bytes) -> None:
    """All that is new arrives first. The game is then out of the menu while files change places."""
    main, beside = main_file(name), _beside(name, files)
    lines = [line.partition(" ") for line in readable(old_list).split("\n")]
    listed = {path: was for was, _, path in lines if path.startswith(f"{GAMES}/{name}/")}
    untouched = [path for path in sorted(listed) if plan.files.get(path) == listed[path]]
    dropped = [path for path in untouched if path not in beside]

    def is_needed(path: str) -> bool:
        is_data = path in plan.files and not path.endswith(".py")
        if is_data and listed.get(path) == digest(beside[path]):
            return False  # if it differs, that is the game's own doing
        return not plan.holds(path, beside[path])

    coming = [path for path in sorted(beside) if is_needed(path)]
    is_new = not plan.holds(main, files[main])
    if is_new or coming or dropped:
        for path in coming:
            if not any(folder in dropped for folder in parents(path)):  # or its place is not free
                plan.send(path, beside[path])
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
            plan.put(path, beside[path], plan.copy_name(path) if is_theirs else None)
        if is_new:
            plan.put(main, files[main])
        else:
            plan.rename(aside, main)
    _write_list(plan, name, beside)


def upgrade(plan: Plan, name: str, files: dict[str, bytes], old: bytes) -> None:
    """The board may have the only copy of this game, so it never leaves the menu."""
    main, beside = main_file(name), _beside(name, files)
    if not any(plan.holds(path, old) for path in _copies(plan, name)):
        plan.kept.append((main, plan.copy_name(main)))
        plan.put(plan.copy_name(main), old)
    for path in sorted(beside):
        plan.put(path, beside[path], plan.copy_name(path) if path in plan.files else None)
    plan.put(main, files[main])
    _write_list(plan, name, beside)
    plan.upgraded.append(name)


def remove(plan: Plan, name: str) -> None:
    """The game, all that is in its folder, and its earlier copies. It leaves the menu first."""
    folder = f"{GAMES}/{name}"
    for path in [main_file(name), list_file(name)] + _copies(plan, name) + plan.inside(folder):
        if path in plan.files:
            plan.delete(path)
    plan.delete_if_empty([folder] + plan.inside(folder))


def _beside(name: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {path: data for path, data in files.items() if path.startswith(f"{GAMES}/{name}/")}


def _copies(plan: Plan, name: str) -> list[str]:
    start = main_file(name) + ".old"
    return [
        path
        for path in sorted(plan.files)
        if path.startswith(start) and path[len(start) :].isdigit()
    ]


def _listing(beside: dict[str, bytes]) -> bytes:
    return "".join(f"{digest(beside[path])} {path}\n" for path in sorted(beside)).encode()


def _write_list(plan: Plan, name: str, beside: dict[str, bytes]) -> None:
    if beside:
        plan.put(list_file(name), _listing(beside))
    elif list_file(name) in plan.files:
        plan.delete(list_file(name))

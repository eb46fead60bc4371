"""Imports point one way, and the code that both sides share imports no hardware."""

import ast
import graphlib
import re
from pathlib import Path

import pytest

import picofair
from picofair.games import GAMES

ROOT = Path(__file__).parents[2]
HOST, PORTABLE = "host/picofair_desktop", "portable/picofair_portable"


def imports(path):
    """What a file imports as it runs, leaving out what only the type checker sees."""
    nodes = [ast.parse(path.read_text(encoding="utf-8"))]
    while nodes:
        node = nodes.pop()
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            nodes += node.orelse
        else:
            nodes += ast.iter_child_nodes(node)


def imports_of(folder):
    paths = [path for path in (ROOT / folder).rglob("*.py") if path.name != "types.py"]
    names = {name for path in paths for name in imports(path)}
    assert names
    return names


@pytest.mark.parametrize(
    ("folder", "allowed"),
    [
        ("shared", ["picofair", "math", "random", "sys", "framebuf", "operator", "io"]),
        ("shared/picofair/models", ["picofair.models", "math", "random", "sys"]),
        (
            "shared/picofair/games",
            ["picofair.models", "picofair.games", "math", "io"]
            + [f"picofair.{name}" for name in picofair.__all__],
        ),
    ],
)
def test_shared_code_imports_only_what_is_below_it(folder, allowed):
    prefixes = tuple(f"{name}." for name in allowed)
    assert [name for name in imports_of(folder) if not f"{name}.".startswith(prefixes)] == []


@pytest.mark.parametrize(
    ("folder", "barred"),
    [("firmware", ("picofair_portable", "picofair_desktop")), ("portable", "picofair_desktop")],
)
def test_a_package_knows_nothing_of_those_above_it(folder, barred):
    assert [name for name in imports_of(folder) if name.startswith(barred)] == []


def test_the_games_take_no_private_shortcuts():
    for path in (ROOT / "shared/picofair/games").rglob("*.py"):
        assert "._console" not in path.read_text(encoding="utf-8")


def within(package, names):
    prefix = Path(package).name + "."
    return {it.removeprefix(prefix) for it in names if it.startswith(prefix)}


@pytest.mark.parametrize(
    ("package", "lower", "upper"), [(HOST, "boards", "views"), (PORTABLE, "stage", "games")]
)
def test_no_two_parts_import_each_other_even_by_way_of_others(package, lower, upper):
    needs = {}
    for path in set((ROOT / package).rglob("*.py")) - set((ROOT / package).rglob("types.py")):
        part = path.relative_to(ROOT / package).parts[0].removesuffix(".py")
        used = {name.partition(".")[0] for name in within(package, imports(path))}
        needs.setdefault(part, set()).update(used - {part})
    order = list(graphlib.TopologicalSorter(needs).static_order())  # raises, and names, any circle
    assert order.index(lower) < order.index(upper)


@pytest.mark.parametrize(
    ("package", "part", "allowed"),
    [
        (PORTABLE, "stage", "stage messages untrusted"),
        (PORTABLE, "games", "games stage errors messages parsing"),
        (HOST, "views", "views boards.board boards.picture outputs"),
    ],
)
def test_scenes_know_no_board_and_views_know_only_its_api(package, part, allowed):
    prefixes = tuple(f"{name}." for name in allowed.split())
    names = within(package, imports_of(f"{package}/{part}"))
    assert [name for name in names if not f"{name}.".startswith(prefixes)] == []


def test_what_shows_or_records_a_game_names_none():
    quoted_name = re.compile('"({})[".]'.format("|".join(dict(GAMES))))
    for part in (f"{PORTABLE}/stage", f"{HOST}/views", f"{HOST}/boards", "shared/picofair"):
        for path in (ROOT / part).rglob("*.py"):
            if not {"games", "models"} & set(path.relative_to(ROOT).parts):
                lines = path.read_text(encoding="utf-8").splitlines()
                assert not list(filter(quoted_name.search, lines)), path

"""A variable's name says what it holds."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CHECKED_FOLDERS = ["bench", "examples", "exercises", "firmware", "host", "portable", "shared"]


def lines_that_bind_it(text):
    return sorted(
        node.lineno
        for node in ast.walk(ast.parse(text))
        if (isinstance(node, ast.Name) and node.id == "it" and isinstance(node.ctx, ast.Store))
        or (isinstance(node, ast.arg) and node.arg == "it")
        or (isinstance(node, ast.ExceptHandler | ast.MatchAs) and node.name == "it")
    )


def test_each_way_of_binding_is_found():
    text = "it = 1\n[0 for it in x]\nlambda it: 0\ntry: x.it\nexcept E as it: items = 'it'"
    assert lines_that_bind_it(text) == [1, 2, 3, 5]


@pytest.mark.parametrize("folder", CHECKED_FOLDERS)
def test_no_variable_is_called_it(folder):
    paths = [path for path in (ROOT / folder).rglob("*.py") if "node_modules" not in path.parts]
    assert paths
    found = [
        f"{path.relative_to(ROOT)}:{line}"
        for path in paths
        for line in lines_that_bind_it(path.read_text("utf-8"))
    ]
    assert found == []

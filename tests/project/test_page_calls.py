"""The calls that calls.ts types by hand, against the Python that answers them."""

import ast
import re
from pathlib import Path

import pytest

import picofair_desktop
import picofair_portable

PAGE = Path(picofair_desktop.__file__).parent / "web" / "page"
PORTABLE = Path(picofair_portable.__file__).parent
CALLS = re.findall(r'^  "(\w+)\.(\w+)": \((.*?)\) =>', (PAGE / "calls.ts").read_text(), re.M | re.S)


def function(module, name):
    """It may be another module's, under another name. Some import what only MicroPython has."""
    body = ast.parse((PORTABLE / f"{module}.py").read_text()).body
    homes = {
        alias.name: f"{it.module}.{alias.name}".replace(".", "/").partition("/")[2]
        for it in body
        if isinstance(it, ast.ImportFrom)
        for alias in it.names
    }
    for it in body:
        if isinstance(it, ast.FunctionDef) and it.name == name:
            return it
        if isinstance(it, ast.Assign):
            sides = [getattr(side, "elts", [side]) for side in (it.targets[0], it.value)]
            for target, value in zip(*sides, strict=False):
                if ast.unparse(target) == name:
                    return function(homes[value.value.id], value.attr)
    raise AssertionError(f"{module} has no {name}")


@pytest.mark.parametrize(("module", "name", "given"), CALLS, ids=[f"{a}.{b}" for a, b, _ in CALLS])
def test_python_takes_what_the_page_gives(module, name, given):
    taken = function(f"page/{module}", name).args
    assert len(taken.args) - len(taken.defaults) <= given.count(":") <= len(taken.args)


def test_the_table_holds_only_calls_that_are_made():
    source = "".join(it.read_text() for it in PAGE.rglob("*.ts") if it.name != "calls.ts")
    assert CALLS
    assert [it for it in CALLS if f'"{it[0]}.{it[1]}"' not in source] == []

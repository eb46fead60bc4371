"""What a board is sent does what its source does, with fewer names."""

import ast
import re
import subprocess

from picofair_desktop.flashing import bundle
from picofair_desktop.flashing.minify import minify

SOURCE = """
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any
else:
    print("é")
def early():
    return _LATE
_LATE = 1
_TUNE = (
    ("é", -2.5), (b"x", None),
)
_PAIR = 1, 2
_LIST = [_LATE]
_TWICE = 1
_TWICE = 2
_QUOTED = 7
_LIST.append(3)
print(early(), _TUNE, _PAIR, _LIST, _TWICE, "_QUOTED", _QUOTED)
print(f"{_PAIR}")
1 / 0
"""


def test_minified_code_prints_the_same_and_fails_on_the_same_line(micropython):
    small = minify(SOURCE)
    before, after = (
        subprocess.run([micropython, "-c", text], capture_output=True) for text in (SOURCE, small)
    )
    assert b"line 21" in before.stdout + before.stderr
    assert (after.stdout, after.stderr) == (before.stdout, before.stderr)
    assert set(re.findall(r"\b(?:TYPE)?_[A-Z]\w+", small)) == {"_QUOTED"}
    assert small.count("const(") == 3


def test_no_module_uses_the_private_constants_of_another():
    for source in bundle._sources().values():
        for node in ast.walk(ast.parse(source.read_text("utf-8"))):
            if isinstance(node, ast.Attribute | ast.alias):
                name = node.attr if isinstance(node, ast.Attribute) else node.name
                assert not re.fullmatch("_[A-Z][A-Z0-9_]*", name), source


def test_a_board_is_not_sent_the_types():
    assert "picofair/console.py" in bundle._sources()
    assert "picofair/types.py" not in bundle._sources()

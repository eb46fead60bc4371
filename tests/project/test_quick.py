"""`make quick` runs the files that tests/quick.txt lists."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
LISTED = [ROOT / line for line in (ROOT / "tests/quick.txt").read_text("utf-8").splitlines()]


def test_every_listed_file_exists():
    assert [path for path in LISTED if not path.is_file()] == []


def test_every_folder_is_listed_but_those_that_need_a_browser_or_the_chip():
    folders = {path.parent.name for path in ROOT.glob("tests/*/test_*.py")}
    assert {path.parent.name for path in LISTED} == folders - {"web", "chip"}

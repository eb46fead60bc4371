"""What differs for a command on Windows: its shells' wildcards, its code pages, its folders."""

import json
import os
import subprocess
from pathlib import Path

import platformdirs
import pytest
from platformdirs import windows

from picofair_desktop import arguments, cache, examples
from picofair_desktop.boards import virtual
from picofair_desktop.cli import main
from rigs.link_ports import PICOFAIR

POUNCE = examples.starts()["pounce.html"]
NAME = "Zoë 李 Łukasz.html"


@pytest.fixture
def starts(tmp_path, monkeypatch):
    """Start files, under a shell that expands no wildcards."""
    monkeypatch.setattr(arguments, "SHELL_EXPANDS_WILDCARDS", False)
    monkeypatch.chdir(tmp_path)
    Path("starts [2]").mkdir()
    for name in ("starts [2]/b.html", "starts [2]/a.html", "starts [2]/c.txt", "--json.html"):
        Path(name).write_text(POUNCE, "utf-8")


def test_a_command_takes_every_file_that_a_wildcard_matches(starts, capsys):
    assert main(["text", "chase", "starts [2]/*.html", "--json"]) == 0
    results = json.loads(capsys.readouterr().out)["results"]
    assert [Path(result["file"]).name for result in results] == ["a.html", "b.html"]


def test_a_wildcard_that_matches_nothing_is_named(starts, capsys):
    assert main(["check", "*.py"]) == 1
    assert capsys.readouterr().err == "picofair: no file matches *.py\n"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("*/?.txt", os.path.join("starts [2]", "c.txt")),
        ("*.html", os.path.join(".", "--json.html")),
        ("--json*", "--json*"),
        ("brightness=?", "brightness=?"),
    ],
)
def test_only_names_of_files_are_expanded_and_none_becomes_a_flag(starts, typed, expected):
    assert arguments.expand_wildcards([typed]) == [expected]


def test_a_wildcard_that_a_shell_was_told_to_leave_stays(starts, monkeypatch):
    monkeypatch.setattr(arguments, "SHELL_EXPANDS_WILDCARDS", True)
    assert arguments.expand_wildcards(["*.html"]) == ["*.html"]


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_redirected_output_is_utf_8_whatever_the_code_page(tmp_path, stream):
    if stream == "stdout":
        (tmp_path / NAME).write_text(POUNCE, "utf-8")
    done = subprocess.run(
        [*PICOFAIR, "text", "chase", NAME, NAME],
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert NAME.encode() in getattr(done, stream)


def test_the_cache_is_not_among_the_emulated_boards_files(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "PlatformDirs", windows.Windows)
    monkeypatch.setattr(windows, "get_win_folder", lambda _name: str(tmp_path))
    monkeypatch.delenv("PICOFAIR_DATA")
    monkeypatch.delenv("PICOFAIR_CACHE", raising=False)
    assert virtual.data_folder() == tmp_path / "picofair"
    assert cache.cache_folder().is_relative_to(tmp_path)
    assert not cache.cache_folder().is_relative_to(virtual.data_folder())

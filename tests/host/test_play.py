"""`picofair play` with neither a display nor a terminal."""

import json
import re
import subprocess
import sys

import pytest

from picofair import panels
from picofair_desktop.cli import main
from rigs import kinds


def test_it_runs_a_demo_of_each_game(capsys):
    assert main(["play", "--seed", "7"]) == 0
    out = capsys.readouterr().out
    assert re.search(r"^Landed!.*^Spot wins.*^Caught in minute 10$", out, re.M | re.S)


@pytest.mark.parametrize("panel", kinds.sample())
def test_it_prints_the_panel_that_was_asked_for(panel, capsys):
    assert main(["play", "chase", "--panel", panel.upper()]) == 0
    picture = re.match(r"([#.]+\n)+", capsys.readouterr().out)[0].split()
    assert (len(picture[0]), len(picture)) == panels.size(panel)


def test_the_chase_takes_a_start(capsys):
    assert main(["play", "chase", "--cat-radius", "1", "--mouse-angle", "30", "--degrees"]) == 0
    assert "Caught in minute 1\n" in capsys.readouterr().out


@pytest.mark.parametrize("seed", ["0", "1", "2", "3"])
def test_a_seed_gives_the_text_games_race(seed, tmp_path, capsys):
    race = str(tmp_path / "race.txt")
    main(["play", "dogs", "--seed", seed, "--record", race])
    capsys.readouterr()
    main(["replay", race, "--json"])
    main(["text", "dogs", "--size", "16", "--seed", seed, "--json"])
    played, text = map(json.loads, capsys.readouterr().out.splitlines())
    assert played["state"]["squares"] == text["rounds"][-1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("pong", "no game 'pong'"),
        ("missing.py", "missing.py"),
        ("--seed -1", "--seed"),
        ("--speed nan", "--speed"),
        ("--speed 0", "--speed"),
        ("lander --cat-radius 2", "only the chase"),
        ("chase --cat-radius 0.5", "radius"),
        ("chase missing.html", "missing.html"),
        ("--record nowhere/game.txt", "no such folder"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause, capsys):
    assert main(["play", *arguments.split()]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_help_lists_the_panels(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    with pytest.raises(SystemExit):
        main(["play", "--help"])
    assert ", ".join(panels.KINDS) in capsys.readouterr().out


@pytest.mark.parametrize("closing", [">&-", "<&-", "2>&-", ">&- <&- 2>&-"])
def test_a_closed_stream_is_no_fault(closing):
    command = f'"$0" -m picofair_desktop play chase {closing}'
    done = subprocess.run(["sh", "-c", command, sys.executable], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")

"""Scripts under `text`, which acts like `python FILE`, and under `play` with no view."""

import io
import sys

import pytest

from picofair_desktop.cli import main

ADD = 'a = int(input("a? "))\nprint(a + int(input()))\n'


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def run(command, code, stdin="", *flags):
        (tmp_path / "mine.py").write_text(code, "utf-8")
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8"))
        try:
            status = main([command, str(tmp_path / "mine.py"), *flags])
        except SystemExit as exit:
            status = exit.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("flags", [[], ["--cpython"]])
@pytest.mark.parametrize(
    ("code", "stdin", "expected"),
    [
        (ADD, "2\r\n3", (0, "a? 5\n", "")),
        ("print(input(), end='')", " é # 😀 \n", (0, " é # 😀 ", "")),
        ("try:\n    input()\nexcept EOFError:\n    print('none')", "", (0, "none\n", "")),
        ("import sys\nprint(input(), list(sys.stdin))", "a\nb\nc", (0, "a ['b\\n', 'c']\n", "")),
        ("from sys import stdin\nprint(stdin.read(3), stdin.read())", "a\nbc", (0, "a\nb c\n", "")),
        ("import sys\nprint('no', file=sys.stderr)\nsys.exit(3)", "", (3, "", "no\n")),
        ("import sys\nsys.exit('bad')", "", (1, "", "bad\n")),
        ("import time\ntime.sleep(10)\nprint(time.ticks_ms() // 1000)", "", (0, "10\n", "")),
    ],
)
def test_text_has_pythons_streams_and_status(run, flags, code, stdin, expected):
    assert run("text", code, stdin, *flags) == expected


def test_text_loses_nothing_of_a_flood_either_way(run):
    lines = "".join(f"{number:60}\n" for number in range(2000))
    code = "for _ in range(2000):\n    print(input())\nprint('x' * 50000)"
    assert run("text", code, lines) == (0, lines + "x" * 50000 + "\n", "")


def test_text_keeps_hints_and_errors_out_of_stdout(run):
    status, out, err = run("text", "b = 1\nb + 1\n" + ADD, "2\n")
    assert (status, out) == (1, "a? ")
    assert "line 2: This line makes a value" in err
    assert "line 4: EOFError" in err


def test_text_refuses_a_flag_that_means_nothing_to_a_script(run):
    assert run("text", ADD, "", "--json")[:2] == (1, "")


def test_play_with_no_view_types_stdin_and_says_when_that_runs_out(run, monkeypatch):
    monkeypatch.setattr("picofair_desktop.commands.play.choose_view", lambda _: None)
    status, out, err = run("play", ADD, "2\n3\n")
    assert (status, err) == (0, "")
    assert out.startswith("a? 2\n3\n5\n")
    assert "stdin has no more lines" in run("play", ADD, "2\n")[2]

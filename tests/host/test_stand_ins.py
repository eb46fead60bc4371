"""The emulator's stand-ins, against the MicroPython modules that they stand in for."""

import itertools
import json

import pytest

from picofair_desktop.interpreters.board_folder import BoardFolder
from picofair_desktop.interpreters.on_cpython import CPython
from picofair_portable.interpreter.stand_ins import TICKS, Module, ticks
from rigs.unix_board import UnixBoard

VALUES = [None, True, -(1 << 30), 1 << 70, 0.1, 3.14, -2.5e-7, "", 'a"\\/#\n\x03\x7f', "é€🐕"]
VALUES += [[], {}, [[1, [2]], {"a": {"b": [None]}}]]


@pytest.fixture
def unix(micropython, tmp_path):
    return UnixBoard(micropython, tmp_path)


def test_ticks(unix):
    time = Module(ticks(None))
    edges = [0, 1, 17, TICKS // 2 - 2, TICKS // 2 + 19, TICKS - 17, TICKS - 1]
    pairs = list(itertools.product(edges, edges))
    differences = [time.ticks_diff(*pair) for pair in pairs]
    ours = [[it, time.ticks_add(a, it)] for (a, _), it in zip(pairs, differences, strict=True)]
    assert unix.each("either.ticks", pairs) == ours


def test_json(unix):
    ours = Module(CPython(BoardFolder(unix.folder)).contents("json"))
    texts = [json.dumps(value, ensure_ascii=False) for value in VALUES]
    theirs = unix.each("either.echo", [[text] for text in texts])
    assert [ours.loads(text) for text in theirs] == VALUES
    assert [json.loads(ours.dumps(value)) for value in VALUES] == VALUES
    assert not any(ord(letter) < 32 for text in theirs for letter in text)  # these would end a line

"""The settings and scores files, as people save them and as damage leaves them."""

import random

import pytest

from picofair import panels, scores, settings, stored
from rigs.on_board.either import read
from rigs.unix_board import PICO_W_HEAP, UnixBoard

CLEAN = (
    "version = 1\npanel = ws2812-8x8\nbrightness = 7\nsound = off\nleft_pin = none\ndin_pin = 2\n"
)
SCORES = "version = 1\nlander.best = 6\ndogs.won = 12\nmy_game.best = -40\n"
SCRAPS = ["=", "#", "\n", "\r", " ", "\t", "\0", "\x0b", "\x1c", "\x7f", "\xa0", "\ufeff", "é", "'"]
SCRAPS += ["-", "+", "_", ".", ",", "0", "15", "1e3", "0x1", "²", "9" * 30, "gp", "none", "version"]
SCRAPS += ["\nmapping = ", "top-left,rows,snake", *panels.KINDS, "\nkit = zip96", "high"]
SCRAPS += [f"\n{key} = 3" for key in settings.ALL_KEYS]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.upper().rstrip(),
        CLEAN.replace(" = ", "\t=\xa0").replace("\n", "  # café\n\n"),
        CLEAN.replace("= ", '= "').replace("\n", '"\n'),
        CLEAN.replace("version = 1", "").replace("off", "False").replace("= 2", "= GP2"),
    ],
)
def test_an_edited_file_reads_as_the_clean_one(text):
    values = read("settings", text.encode().hex())
    assert values == read("settings", CLEAN.encode().hex())
    assert (values["brightness"], values["sound"], values["din_pin"]) == (7, False, 2)


def test_the_fullest_scores_still_load():
    kept = {}
    for game in range(500):
        scores.add(kept, f"{game:024}", "x" * 24, -999_999_999)
    assert scores.read(stored.parse(stored.dump(list(kept.items())))) == kept


def damaged(text, chance):
    data = bytearray(text.encode())
    for _ in range(chance.randint(1, 3)):
        at = chance.randint(0, len(data))
        at = chance.choice([at, data.find(b"\n", at)])
        scrap = chance.choice([chance.choice(SCRAPS).encode()] * 4 + [b"", chance.randbytes(1)])
        data[at : at + chance.choice([0, 0, 1, 4])] = scrap
    return data.hex()


@pytest.mark.parametrize("runs", [1500, pytest.param(30_000, marks=pytest.mark.soak)])
@pytest.mark.parametrize(("kind", "text"), [("settings", CLEAN), ("scores", SCORES)], ids=len)
def test_damage_is_read_or_refused_alike_on_both_pythons(micropython, tmp_path, kind, text, runs):
    chance = random.Random(1)
    calls = [[kind, damaged(text, chance)] for _ in range(runs)]
    answers = UnixBoard(micropython, tmp_path).each("either.read", calls, heap=PICO_W_HEAP)
    for call, theirs in zip(calls, answers, strict=True):
        ours = read(*call)
        if isinstance(ours, dict):
            assert theirs == ours, bytes.fromhex(call[1])
            assert read(kind, stored.dump(list(ours.items())).hex()) == ours
        else:  # of several faults, the two may name different ones
            assert isinstance(theirs, str), bytes.fromhex(call[1])
            assert ours.isprintable() and theirs.isprintable(), bytes.fromhex(call[1])
    assert runs / 50 < sum(isinstance(it, dict) for it in answers) < runs / 2

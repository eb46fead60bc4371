"""Noise, damage and nonsense on the link, in both directions."""

import json
import random
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from picofair import link, panels, settings
from picofair.game import BUTTONS
from picofair_desktop import VirtualBoard
from picofair_desktop.views import readout
from picofair_portable.link.wire import Lines, seal
from rigs.kinds import soaked
from rigs.link_cable import PROBE, Cable, Listener
from rigs.unix_board import PICO_W_HEAP, UnixBoard

VERBS = ["press", "release", "start", "ping", "try", "save", "show", "pins", "beep"]
NAMES = ["settings", "scores", "state", "error", "start", "press", "finish", "answer", "refused"]
WORDS = [*BUTTONS, *settings.ALL_KEYS, *panels.KINDS, "menu", "lander", "game", "result", "second"]
ATOMS = [None, True, False, 0, 1, 15, -1, 1 << 70, 0.5, 1e308, "", "é", "\x03", "\ud800", "7" * 256]
BODIES = st.text(st.characters(codec="utf-8", exclude_characters="#\r\n"), max_size=50)


def runs(quick, long):
    return pytest.mark.parametrize("runs", [quick, pytest.param(long, marks=pytest.mark.soak)])


def value(chance, depth=2):
    count, kind = chance.randint(0, 3), chance.randint(0, 4 if depth else 1)
    if kind < 2:
        return chance.choice([ATOMS, WORDS][kind])
    if kind == 2:
        return [value(chance, depth - 1) for _ in range(count)]
    return {chance.choice(WORDS): value(chance, depth - 1) for _ in range(count)}


def nonsense(chance, names):
    """JSON that is often nearly right."""
    message = [
        chance.choice(names),
        *(value(chance) for _ in range(chance.choice([0, 1, 1, 2, 4]))),
    ]
    text = json.dumps(message if chance.random() < 0.9 else value(chance)).encode()
    odd = [text[:-1], b"[" * 190 + b"]" * 190, text.replace(b"e", b"\xff"), b'{"error":1,"":2}']
    return text if chance.random() < 0.9 else chance.choice(odd)


def spoiled(line, chance):
    """A cut, a changed byte, or noise in the line's place. A CRC-16 is sure to catch the change."""
    at = chance.randrange(len(line) - 1)
    changed = line[:at] + bytes([line[at] ^ chance.randint(1, 255)]) + line[at + 1 :]
    noise = chance.randbytes(chance.randint(0, 600))
    return chance.choice([line[:at], line[1:], changed, noise, b"#" + b"c" * 500 + line[1:]])


@given(st.lists(st.tuples(st.binary(max_size=500), BODIES)), st.integers(1, 700))
def test_lines_are_found_whatever_lies_between_and_however_they_are_split(parts, size):
    stream = b"".join(noise + seal(link.MESSAGE, body.encode()) for noise, body in parts)
    lines = Lines()
    found = [it for at in range(0, len(stream), size) for it in lines.feed(stream[at : at + size])]
    assert found == [(link.MESSAGE, body.encode()) for _, body in parts]


@runs(300, 6000)
def test_a_noisy_cable_delivers_just_the_whole_presses(tmp_path, runs):
    chance, whole = random.Random(1), []

    def noisy(data):
        if data and chance.random() < 0.2:
            return spoiled(data, chance) + b"x" if len(data) > 1 else b""
        whole.append(data.startswith(b'#c["press"'))
        return data

    (tmp_path / "probe.py").write_text(PROBE)
    with VirtualBoard(games=[tmp_path / "probe.py"]) as board:
        board.start("probe")
        cable = Cable(board)
        cable.up = cable.down = noisy
        for _ in range(runs):
            cable.tap("thrust")
            assert cable.state.get("presses", 0) <= board.state["presses"]
        cable.up = cable.down = bytes
        cable.wait(2)
        assert runs / 2 < cable.state["presses"] == sum(whole) < runs
        assert (cable.picture, cable.state, cable.error) == (board.picture, board.state, None)


@runs(2000, 20_000)
def test_micropython_skips_spoiled_commands(micropython, tmp_path, runs):
    chance, line = random.Random(2), seal(link.COMMAND, b'["start", "dogs", 1, {}, false]')
    noises = [spoiled(line, chance) + b"x" for _ in range(runs)]
    calls = [[noise.hex()] for noise in [*noises, line]]
    after = UnixBoard(micropython, tmp_path).each("play.overhear", calls, heap=PICO_W_HEAP)
    assert {(name, error) for name, error, _ in after[:-1]} == {("lander", None)}
    assert after[-1][0] == "dogs"
    assert after[-2][2] < after[10][2] + 4096


@runs(2000, 20_000)
def test_micropython_obeys_or_refuses_nonsense(micropython, tmp_path, runs):
    chance = random.Random(3)
    texts = [nonsense(chance, VERBS) for _ in range(runs)]
    calls = [[seal(link.COMMAND, text).hex()] for text in texts]
    after = UnixBoard(micropython, tmp_path).each("play.overhear", calls, heap=PICO_W_HEAP)
    assert [(text, it[1]) for text, it in zip(texts, after, strict=True) if it[1]] == []
    assert {name for name, _, _ in after} >= {"lander", "menu"}
    heap = [used for _, _, used in after]
    assert min(heap[-200:]) < min(heap[200:400]) + 8192


@runs(2000, 20_000)
def test_the_virtual_board_obeys_or_refuses_nonsense(runs):
    chance = random.Random(4)
    with VirtualBoard() as board:
        cable = Cable(board)
        cable.listener = None
        for _ in range(runs):
            text = nonsense(chance, VERBS)
            board.circuit.to_board += seal(link.COMMAND, text)
            cable.wait(0.003)
            assert board.error is None, text
        cable.wait(1)
        assert cable.configure(brightness=5)["brightness"] == 5


def ticketed(count, kind, body):
    return seal(kind, bytes([link.FIRST_TICKET + count % link.TICKETS]) + body)


@runs(4000, 100_000)
def test_the_desktop_stays_fit_to_show_whatever_a_board_says(runs):
    chance, desktop, events = random.Random(5), Listener(), []
    desktop.listener = events.append
    desktop.hear(ticketed(-1, link.GREETING, b"3"))
    sizes = set()
    for count in range(runs):
        width, pairs = chance.choice([0, 8, 16, 32]), chance.choice([0, 32, 33, 128])
        picture = b"%06x%02x" % (count, width) + bytes(chance.choices(range(48, 112), k=pairs))
        kind = chance.choice(b"MMMMMMMMPP+?")
        line = ticketed(count, kind, picture if kind == link.PICTURE else nonsense(chance, NAMES))
        desktop.hear(line if chance.random() < 0.95 else spoiled(line, chance))
        shown = desktop.picture
        sizes.add((shown.width, shown.height, len(shown.pixels)))
        assert desktop.state.keys() >= {"game", "demo", "result"}
        assert all(isinstance(it, str) for it in readout.lines(desktop.state))
        assert panels.is_kind(desktop.settings["panel"])
        assert all(isinstance(event, list) for event in events)
        events.clear()
    assert sizes == {(32, 8, 256), (16, 16, 256), (8, 8, 64)}


STREAMS = {
    "line": lambda count: b"#" + b"x" * 300 if count == 0 else b"x" * 300,
    "message": lambda count: ticketed(count, link.PIECE, b"[" * 230),
    "answers": lambda count: ticketed(count, link.MESSAGE, b'["answer", "ping", "%0200d"]' % count),
    "settings": lambda count: ticketed(
        count, link.MESSAGE, b'["settings", {"panel": "ws2812-8x8", "%0150d": 1}]' % count
    ),
}


@pytest.mark.parametrize("stream", [it if it == "line" else soaked(it) for it in STREAMS])
def test_an_endless_stream_takes_bounded_memory(stream):
    say, runs = STREAMS[stream], 5000
    lines = [bytearray(say(count)) for count in range(runs)]  # sealing is slow while it is traced
    desktop = Listener()
    desktop.hear(ticketed(-1, link.GREETING, b"3"))
    tracemalloc.start()
    try:
        for line in lines:
            desktop.hear(bytes(line))
        assert tracemalloc.get_traced_memory()[1] < 300_000
    finally:
        tracemalloc.stop()
    desktop.hear(ticketed(runs + 1, link.MESSAGE, b'["scores", {"dogs.won": 1}]'))
    assert desktop.scores == {"dogs.won": 1}

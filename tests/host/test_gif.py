import gc
import itertools
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageSequence

from picofair import BLUE, GREEN, OFF, RED
from picofair_desktop.boards.picture import Picture
from picofair_desktop.boards.virtual import VirtualBoard
from picofair_desktop.views.gif import write_gif
from picofair_portable.errors import PicofairError
from rigs import kinds


def dot(at, colour=RED):
    return Picture(8, 8, bytes(colour if led == at % 64 else OFF for led in range(64)))


def at_60(pictures):
    return zip(pictures, itertools.cycle((17, 17, 16)))


def seen(image):
    """The colour of each LED, judged as an eye would."""
    image = image.convert("RGB")
    width, height = image.width // 16 - 1, image.height // 16 - 1
    dies = [image.getpixel((16 * x + 20, 16 * y + 16)) for y in range(height) for x in range(width)]
    colours = (RED * (r > 128) | GREEN * (g > 128) | BLUE * (b > 128) for r, g, b in dies)
    return Picture(width, height, bytes(colours))


def read(path):
    with Image.open(path) as gif:
        assert gif.info["loop"] == 0
        return [(seen(frame), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.gif"


@pytest.mark.parametrize("kind", kinds.one_of_each_chip())
def test_a_game_comes_back_picture_for_picture(path, kind):
    pictures = []
    with VirtualBoard(kind) as board:
        board.start("dogs", seed=1, demo=True)
        for _ in range(12):
            board.wait(0.6)
            pictures.append(board.picture)
    write_gif(path, ((picture, 100) for picture in pictures))
    runs = [(picture, 100 * len(list(run))) for picture, run in itertools.groupby(pictures)]
    assert len(runs) > 5
    assert read(path) == runs


def test_every_colour_is_its_own(path):
    picture = Picture(8, 8, bytes(range(8)) * 8)
    write_gif(path, [(picture, 500)])
    assert read(path) == [(picture, 500)]


@settings(max_examples=30)
@given(st.lists(st.integers(0, 2), min_size=1, max_size=30))
def test_the_time_is_true_and_no_delay_is_too_short(tmp_path_factory, places):
    path = tmp_path_factory.mktemp("gif") / "game.gif"
    frames = list(at_60(map(dot, places)))
    write_gif(path, frames)
    pictures, delays = zip(*read(path), strict=True)
    assert min(delays) >= 20
    assert abs(sum(delays) - sum(ms for _, ms in frames)) <= 5
    assert pictures[-1] == frames[-1][0]


@pytest.mark.parametrize("before", range(3, 9))
def test_a_flash_of_one_frame_is_kept(path, before):
    write_gif(path, at_60([dot(0)] * before + [dot(1)] + [dot(0)] * 9))
    assert [picture for picture, _ in read(path)] == [dot(0), dot(1), dot(0)]


def test_a_still_hour_is_a_small_file_of_the_right_length(path):
    write_gif(path, at_60(itertools.repeat(dot(5), 60 * 3600)))
    assert sum(delay for _, delay in read(path)) == 3600_000
    assert path.stat().st_size < 8000


def test_frames_are_not_kept_in_memory(path):
    in_use = []

    def frames():
        for _ in range(2):
            yield from ((dot(at), 50) for at in range(300))
            gc.collect()
            in_use.append(tracemalloc.get_traced_memory()[0])

    tracemalloc.start()
    try:
        write_gif(path, frames())
    finally:
        tracemalloc.stop()
    assert in_use[1] - in_use[0] < 30_000  # their pixels alone are 77,000 bytes


def breaking_off():
    yield from [(dot(0), 100), (dot(1), 100), (dot(2), 100), (dot(3), 100)]
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("frames", "failure"),
    [
        (breaking_off, KeyboardInterrupt),
        (list, PicofairError),
        (lambda: [(dot(0), 100), (Picture(32, 8, bytes(256)), 100)], PicofairError),
    ],
)
def test_a_failure_leaves_the_old_file_and_nothing_else(path, frames, failure):
    path.write_bytes(b"GIF89a old")
    with pytest.raises(failure):
        write_gif(path, frames())
    assert path.read_bytes() == b"GIF89a old"
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("name", [".", "missing/game.gif"])
def test_a_bad_path_is_named(tmp_path, name):
    with pytest.raises(PicofairError) as refusal:
        write_gif(tmp_path / name, [(dot(0), 100)])
    assert str(refusal.value).startswith(f"cannot write {tmp_path / name}: ")

"""`picofair image`, dragged onto models of the boot ROMs."""

import random
import struct
import zlib

import hypothesis
import pytest
from hypothesis import strategies as st

from picofair import settings, stored
from picofair_desktop.flashing import bundle, filesystem, one_file, uf2
from picofair_desktop.flashing.images import Images
from picofair_desktop.flashing.picos import PICOS
from picofair_portable.errors import PicofairError
from rigs import flash_desk, flash_disk
from rigs.flash_desk import SMALL_BUNDLE, uf2_block, uf2_image
from rigs.flash_rom import RP2040, START, drag

desk = flash_desk.desk
MB = 1024 * 1024
# From MicroPython's ports/rp2/boards: its name, the chip, the flash's size, and the files' share.
BOARDS = {
    "pico": ("Pico", "RP2040", 2 * MB, 1408 * 1024),
    "pico-w": ("Pico W", "RP2040", 2 * MB, 848 * 1024),
    "pico2": ("Pico2", "RP2350", 4 * MB, 3 * MB),
    "pico2-w": ("Pico 2 W", "RP2350", 4 * MB, 4 * MB - 1536 * 1024),
}
GAME = "from picofair import Game\n\n\nclass Pong(Game):\n    pass\n"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mp.uf2").write_bytes(uf2_image())
    return tmp_path


def image(desk, *args, board="pico", firmware="mp.uf2", out="class.uf2"):
    return desk.run("image", "--board", board, "--firmware", firmware, *args, "--out", out)


def files_after(path, size=2 * MB, room=1408 * 1024):
    flash = bytearray(b"\xff" * size)
    assert drag(path.read_bytes(), flash, "RP2040")
    return flash_disk.unpack(flash[-room:])


def used(size, room):
    """Flash where any block that an image leaves alone is a folder's newer half."""
    old = bytearray(filesystem.pack({"/old": b"old"}, room)[0].rstrip(b"\xff")[:-4])
    old[0] = 9  # its revision
    newest = (old + struct.pack("<I", zlib.crc32(old) ^ 0xFFFFFFFF)).ljust(4096, b"\xff")
    return bytearray(random.Random(1).randbytes(size - room) + newest * (room // 4096))


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("before", ["blank", "used"])
def test_a_board_ends_up_with_micropython_and_just_these_files(desk, here, board, before):
    title, chip, size, room = BOARDS[board]
    (here / "mp.uf2").write_bytes(uf2_image(title, chip))
    (here / "pong.py").write_text(GAME)
    game = ["--game", "pong.py", "--cpython"]
    status, output = image(desk, *game, "brightness=9", "sound=off", board=board)
    assert status == 0
    assert "replaces ALL the files on the board" in output
    flash = used(size, room) if before == "used" else bytearray(b"\xff" * size)
    plain = flash.copy()
    assert drag((here / "class.uf2").read_bytes(), flash, chip)
    assert drag(uf2_image(title, chip), plain, chip)
    assert flash[:4096] == plain[:4096]
    files = flash_disk.unpack(flash[-room:])
    saved = settings.read(stored.parse(files.pop("/picofair-settings.txt")))
    assert saved == settings.read({}) | {"brightness": 9, "sound": False}
    assert files == SMALL_BUNDLE | {"/picofair_games/pong.py": GAME.encode()}


def test_the_model_has_the_traps_that_an_image_must_avoid():
    def two_sectors(count):
        first = uf2_block(RP2040, 0, count, b"a")
        return first + uf2_block(RP2040, 1, 2, b"b", start=START + 4096 - 256)

    flash = bytearray(8192)
    assert drag(two_sectors(2), flash, "RP2040")
    assert (flash[0], flash[4096]) == (ord("a"), 0)  # the second was never erased
    flash = bytearray(b"\xff" * 8192)
    assert drag(two_sectors(1), flash, "RP2040")
    assert flash[4096] == 0xFF  # it restarted first
    assert not drag(uf2_image(), flash, "RP2350")


def test_an_rp2350s_lone_block_stays_first_and_cannot_spoil_the_last_sector():
    plain = uf2_image("Pico2", "RP2350")
    data = uf2.parse(plain, "a").adding({0x103FF000: b"z" * 4096}).data
    flash = bytearray(4 * MB)
    assert drag(data, flash, "RP2350")
    assert (data[:512], flash[-4096:]) == (plain[:512], b"z" * 4096)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("own", [True, False], ids=["--firmware", "downloaded"])
def test_new_micropython_touches_no_block_of_a_boards_files(desk, here, board, own):
    title, chip, size, room = BOARDS[board]
    (here / "mp.uf2").write_bytes(uf2_image(title, chip))
    desk.publish(PICOS[board].image, uf2_image(title, chip))
    data = Images(PICOS[board], here / "mp.uf2" if own else None).for_chip(chip, 1).data
    flash = used(size, room)
    plain, before = flash.copy(), flash[-room:]
    assert drag(data, flash, chip) and drag(uf2_image(title, chip), plain, chip)
    assert (flash[:4096], flash[-room:]) == (plain[:4096], before)
    assert (plain[-room:] == before) == (chip == "RP2040")  # as published, it does touch one


NAMES = st.text("ab.é", min_size=1, max_size=40).filter(lambda name: name.strip("."))
SIZES = st.sampled_from([0, 1, 512, 513, 4096, 4097, 8188, 8189, 12276, 12277, 70_000])


@hypothesis.settings(max_examples=25)
@hypothesis.given(st.dictionaries(st.tuples(st.text("xy", max_size=3), NAMES), SIZES, max_size=60))
def test_micropython_reads_back_whatever_is_packed(micropython, sizes):
    files = {
        "/" + "/".join([*folders, name]): random.Random(name).randbytes(size)
        for (folders, name), size in sizes.items()
    }
    files |= {f"/x/{'z' * length}": bytes(500) for length in range(1, 12)}  # several pairs' worth
    assert flash_disk.unpack(flash_disk.pack(files, 7 * MB)) == files


def test_micropython_mounts_an_image_on_used_flash_and_writes_to_it(desk, here):
    image(desk)
    flash = used(2 * MB, 1408 * 1024)
    assert drag((here / "class.uf2").read_bytes(), flash, "RP2040")
    board = desk.board()
    board.disk.write_bytes(flash[-1408 * 1024 :])
    (here / "pong.py").write_text(GAME)
    status, output = desk.flash("--port", board.url, "--game", "pong.py")
    assert (status, "1 file sent" in output) == (0, True)
    assert board.files() == SMALL_BUNDLE | {"/picofair_games/pong.py": GAME.encode()}


def test_games_are_tried_on_micropython_unless_told_otherwise(desk, here):
    (here / "pong.py").write_text(GAME + "(5).bit_length()\n")
    status, output = image(desk, "--game", "pong.py")
    assert (status, "line 6" in output) == (1, True)
    assert image(desk, "--game", "pong.py", "--cpython")[0] == 0


def test_the_official_micropython_is_downloaded(desk, here):
    desk.publish("RPI_PICO_W", uf2_image("Pico W"))
    assert desk.run("image", "--board", "pico-w", "--out", "class.uf2")[0] == 0
    assert files_after(here / "class.uf2", room=848 * 1024) == SMALL_BUNDLE


def test_a_custom_build_gets_its_files_where_it_says_that_it_keeps_them(desk, here):
    def device(start, size, flags):
        return struct.pack("<H2s4IH", 7, b"MP", START + 100, start, size, 0, flags)

    info = device(START + MB // 2, 4096, flags=1) + device(START + MB, 7 * MB, flags=3)
    (here / "mp.uf2").write_bytes(uf2_image(more=info))
    assert image(desk)[0] == 0
    assert files_after(here / "class.uf2", 8 * MB, 7 * MB) == SMALL_BUNDLE


@pytest.mark.parametrize(
    ("firmware", "args", "complaint"),
    [
        (uf2_image("Pico W"), [], "is for a Pico W, but --board says Pico"),
        (uf2_image("Blink"), [], "is not MicroPython for a Pico"),
        (uf2_image(more=b" MicroPython v1.22.2 on"), [], "too old, as Picofair needs 1.23"),
        (uf2_image(), ["brightness=16"], "from 0 to 15"),
        (uf2_image(), ["pong.py"], "write KEY=VALUE"),
        (uf2_image(), ["--game", "absent.py"], "absent.py"),
    ],
    ids=["other board", "other program", "old", "setting", "no --game", "no game"],
)
def test_what_would_not_start_is_refused_in_a_line(desk, here, firmware, args, complaint):
    (here / "mp.uf2").write_bytes(firmware)
    status, output = image(desk, *args)
    assert (status, output.count("\n"), (here / "class.uf2").exists()) == (1, 1, False)
    assert complaint in output


@pytest.mark.parametrize("blocks", [207, 300])
def test_files_must_fit_with_room_to_save_scores(blocks):
    micropython = uf2.parse(uf2_image("Pico W"), "a")
    with pytest.raises(PicofairError, match="do not fit in the board's 848 KB"):
        one_file.build(micropython, {"/big": bytes(blocks * 4080)})


@pytest.mark.parametrize("board", ["pico", "pico2"])
def test_out_replaces_an_earlier_image_but_never_micropython_or_a_game(desk, here, board):
    (here / "mp.uf2").write_bytes(uf2_image(*BOARDS[board][:2]))
    (here / "pong.py").write_text(GAME)
    assert [image(desk, board=board)[0] for _ in range(2)] == [0, 0]
    for path in here / "mp.uf2", here / "pong.py":
        before = path.read_bytes()
        status, output = image(desk, board=board, out=path)
        assert (status, "would be lost" in output, path.read_bytes()) == (1, True, before)


def test_an_earlier_image_lends_only_its_micropython(desk, here, monkeypatch):
    image(desk, "sound=off")
    monkeypatch.setattr(bundle, "build", lambda: {"/main.py": b"new"})
    status, output = image(desk, firmware="class.uf2")
    assert (status, "Only its MicroPython is used" in output) == (0, True)
    assert files_after(here / "class.uf2") == {"/main.py": b"new"}


def test_flash_leaves_a_boards_files_alone_when_given_an_image(desk, here):
    image(desk)
    drive = desk.drive(becomes=desk.board())
    status, output = desk.flash("--firmware", "class.uf2")
    assert (status, "Only its MicroPython is used" in output) == (0, True)
    flash = used(2 * MB, 1408 * 1024)
    plain = flash.copy()
    assert drag((drive / "firmware.uf2").read_bytes(), flash, "RP2040")
    assert drag(uf2_image(), plain, "RP2040")
    assert flash == plain

"""`picofair flash` on boards that need MicroPython first."""

import errno
import io
import os
import socket
from types import SimpleNamespace

import pytest

from picofair_desktop.flashing import download, drives
from picofair_desktop.flashing.picos import PICOS
from rigs import flash_desk
from rigs.flash_desk import SMALL_BUNDLE, uf2_image

desk = flash_desk.desk
PICO_W = "Raspberry Pi Pico W with RP2040"


def copied(drive):
    return [path.read_bytes() for path in drive.glob("*.uf2")]


@pytest.fixture
def firmware(tmp_path):
    path = tmp_path / "my firmware.uf2"
    path.write_bytes(uf2_image())
    return path


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(drives, "TIMEOUT", 0.5)


def test_a_new_board_is_asked_about_and_gets_micropython_then_picofair(desk, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("\npico2\n Pico W\n"))
    desk.publish("RPI_PICO_W", uf2_image("Pico W"))
    board = desk.board(machine=PICO_W)
    drive = desk.drive(becomes=board)
    status, output = desk.flash()
    assert status == 0
    assert output.count("Which is this: pico or pico-w?") == 3
    assert copied(drive) == [uf2_image("Pico W")]
    assert board.files() == SMALL_BUNDLE


def test_with_nobody_to_ask_nothing_is_guessed(desk, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    drive = desk.drive("RP2350")
    status, output = desk.flash()
    assert (status, copied(drive), desk.requests) == (1, [], [])
    assert "--board pico2 or --board pico2-w" in output


def test_a_classroom_of_new_and_used_boards_takes_one_download(desk):
    image = uf2_image("Pico2", "RP2350")
    desk.publish("RPI_PICO2", image)
    boards = [desk.board(machine="Raspberry Pi Pico2 with RP2350") for _ in range(3)]
    desk.plug(boards[0].url)
    new = [desk.drive("RP2350", becomes=board) for board in boards[1:]]
    other_chip = desk.drive("RPI-RP2")
    status, output = desk.flash("--all", "--board", "pico2")
    assert status == 1
    assert f"{other_chip}: FAILED: a Pico 2 has an RP2350, but this board has an RP2040" in output
    assert [[it[512:] for it in copied(drive)] for drive in new] == [[image[512:]]] * 2
    assert copied(other_chip) == []
    assert [board.files() for board in boards] == [SMALL_BUNDLE] * 3
    assert desk.requests == ["/RPI_PICO2-20260406-v1.28.0.uf2"]


def test_port_can_name_a_drive_and_other_boards_are_left_alone(desk, firmware):
    bystander, board = desk.board(), desk.board()
    desk.plug(bystander.url)
    other, drive = desk.drive(), desk.drive(becomes=board)
    assert desk.flash("--port", drive, "--firmware", firmware)[0] == 0
    assert (copied(other), bystander.files(), board.files()) == ([], {}, SMALL_BUNDLE)
    assert desk.requests == []


def test_the_download_is_kept_and_a_spoilt_copy_is_fetched_again(desk):
    desk.publish("RPI_PICO", uf2_image())
    path = download.official_image(PICOS["pico"])
    assert (download.official_image(PICOS["pico"]), len(desk.requests)) == (path, 1)
    path.write_bytes(uf2_image()[:1024])
    assert download.official_image(PICOS["pico"]).read_bytes() == uf2_image()
    assert list(desk.cache.iterdir()) == [path]


@pytest.mark.parametrize(
    ("served", "cause"),
    [
        (None, "File not found"),
        (uf2_image()[:1024], "cut short"),
        (b"<html>Log in to the school's Wi-Fi", "not a UF2 image"),
    ],
    ids=["missing", "short", "portal"],
)
def test_a_bad_download_is_neither_kept_nor_copied(desk, served, cause):
    if served:
        desk.publish("RPI_PICO", served)
    drive = desk.drive()
    status, output = desk.flash("--board", "pico")
    assert (status, copied(drive), desk.cache.exists()) == (1, [], False)
    assert cause in output


def test_no_network(desk, monkeypatch):
    desk.drive()
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setattr(download, "SITE", f"http://127.0.0.1:{closed.getsockname()[1]}")
        status, output = desk.flash("--board", "pico")
    assert status == 1
    assert "RPI_PICO-20260406-v1.28.0.uf2" in output
    assert "pass it with --firmware" in output


@pytest.mark.parametrize(
    ("image", "args", "complaint"),
    [
        (uf2_image()[:-512], [], "cut short"),
        (uf2_image("Pico2", "RP2350"), [], "is for an RP2350, but this board has an RP2040"),
        (uf2_image("Pico"), ["--board", "pico-w"], "is for a Pico, but --board says Pico W"),
        (uf2_image(), ["--board", "pico3"], "not one of pico, pico-w, pico2, pico2-w"),
    ],
    ids=["short", "other chip", "other board", "no such board"],
)
def test_a_wrong_image_is_refused_before_anything_is_copied(desk, firmware, image, args, complaint):
    firmware.write_bytes(image)
    drive = desk.drive()
    status, output = desk.flash("--firmware", firmware, *args)
    assert status != 0
    assert complaint in output
    assert copied(drive) == []


def test_an_error_as_the_board_restarts_is_no_failure(desk, firmware, monkeypatch):
    def gone(_):
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", gone)
    desk.drive(becomes=desk.board())
    assert desk.flash("--firmware", firmware)[0] == 0


@pytest.mark.parametrize(
    ("deaf", "complaint"), [(True, "did not take my firmware.uf2"), (False, "did not start")]
)
def test_success_is_the_port_appearing(desk, firmware, impatient, deaf, complaint):
    desk.drive(deaf=deaf)
    status, output = desk.flash("--firmware", firmware)
    assert status == 1
    assert complaint in output
    assert "BOOTSEL held" in output


def test_an_old_micropython_is_updated_only_with_the_same_boards_image(desk):
    desk.publish("RPI_PICO_W", uf2_image("Pico W"))
    old, new = desk.board(version=(1, 20, 0), machine=PICO_W), desk.board(machine=PICO_W)
    desk.plug(old.url)
    old.on_bootloader = lambda: (desk.ports.clear(), desk.drive(becomes=new))
    for args in [], ["--board", "pico"]:
        status, output = desk.flash(*args)
        assert (status, desk.mounts) == (1, [])
        assert "run `picofair flash --board pico-w`" in output
    assert desk.flash("--board", "pico-w")[0] == 0
    assert new.files() == SMALL_BUNDLE


def test_a_board_that_runs_keeps_its_micropython(desk, firmware):
    board = desk.board()
    desk.plug(board.url)
    board.on_bootloader = desk.ports.clear
    status, output = desk.flash("--firmware", firmware)
    assert (status, len(desk.ports), board.files()) == (0, 1, SMALL_BUNDLE)
    assert "keeping that MicroPython" in output


def test_a_drive_that_is_not_mounted(desk):
    desk.labels.mkdir()
    (desk.labels / "RP2350").touch()
    status, output = desk.flash()
    assert status == 1
    assert f"udisksctl mount -b {desk.labels / 'RP2350'}" in output


@pytest.mark.parametrize("fstype", ["vfat", "msdos", "FAT"], ids=["Linux", "macOS", "Windows"])
def test_drives_are_found_on_each_system_and_other_drives_are_not(desk, tmp_path, fstype):
    pico, _feather = desk.drive(), desk.drive("SAMD21G18A-Feather-v0")
    desk.mounts.append(SimpleNamespace(mountpoint=str(tmp_path)))
    for mount in desk.mounts:
        mount.fstype = fstype
    assert drives.find_drives() == [drives.Drive(pico, "RP2040")]

"""`picofair flash` says that the console is starting only if it is, and otherwise says why not."""

import pytest

from picofair_desktop.boards import ports
from picofair_desktop.flashing import bundle, remote
from picofair_portable.errors import PicofairError
from picofair_portable.installer import repl, survey
from picofair_portable.page import sending
from picofair_portable.page.sending import Job
from rigs import flash_desk
from rigs.flash_desk import MAIN, SMALL_BUNDLE

desk = flash_desk.desk
STARTING = "Picofair is starting"


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(repl, "TIMEOUT_SECONDS", 1.5)
    monkeypatch.setattr(survey, "BOOTING", 0.3)


@pytest.mark.parametrize(
    ("theirs", "cause"),
    [
        (
            {"/boot.py": b"import wifi", "/wifi.py": b"\nraise OSError('\\x1b[2J')"},
            r"/boot.py raised OSError: \x1b[2J at wifi.py line 2, so main.py is never run",
        ),
        ({"/boot.py": b"import os; os.chdir('/a')", "/a/b": b""}, "was not run; its /boot.py"),
    ],
    ids=["boot.py raises", "boot.py strays"],
)
def test_what_stops_the_console_is_named_and_left_alone(desk, theirs, cause):
    board = desk.board(theirs)
    status, output = desk.flash("--port", board.url)
    assert (status, STARTING in output, board.files()) == (1, False, SMALL_BUNDLE | theirs)
    assert cause in output


def test_a_start_that_never_ends_is_named(desk, impatient, monkeypatch):
    monkeypatch.setattr(bundle, "build", lambda: {"/main.py": b"# ours\nhang()"})
    status, output = desk.flash("--port", desk.board().url)
    assert (status, "main.py is stuck at main.py line 2" in output) == (1, True)


def test_a_boot_py_that_never_ends_is_named_before_a_reset_locks_us_out(desk, impatient):
    board = desk.board({"/boot.py": b"hang()"})
    status, output = desk.flash("--port", board.url)
    assert (status, board.writes, board.resets) == (1, 0, 0)
    assert "/boot.py never ends (it is stuck at boot.py line 1)" in output


def test_the_page_can_rename_a_boot_py_that_never_ends(desk, impatient, monkeypatch):
    monkeypatch.setattr(sending, "exercises", list)  # which the page is built with
    board = desk.board({"/boot.py": b"hang()", "/boot_old1.py": b"older"})
    wanted = {"console": {path: it.hex() for path, it in SMALL_BUNDLE.items()}, "oldest": [1, 23]}
    with pytest.raises(survey.EndlessBootError):
        remote.perform(board.url, Job(wanted).work)
    remote.perform(board.url, (job := Job(wanted | {"renameBoot": True})).work)
    assert board.files() == SMALL_BUNDLE | {"/boot_old1.py": b"older", "/boot_old2.py": b"hang()"}
    assert job.notes == ["The /boot.py that was there is kept as /boot_old2.py."]


def test_a_fault_in_our_own_code_is_shown_with_what_was_kept(desk, monkeypatch):
    monkeypatch.setattr(bundle, "build", lambda: {"/main.py": b"# ours\n1 // 0"})
    status, output = desk.flash("--port", desk.board({"/main.py": b"mine"}).url)
    assert status == 1
    assert "is now /main_old1.py; but Picofair did not start: main.py raised ZeroDiv" in output


def test_a_fault_that_the_console_runs_on_with_is_passed_on(desk):
    board = desk.board()
    board.fault = "picofair-settings.txt:\nit is empty"
    status, output = desk.flash("--port", board.url)
    assert status == 0
    assert f"{STARTING}; it reports: picofair-settings.txt: it is empty" in output


def test_modules_that_the_flash_itself_needs_cannot_be_hidden_from_it(desk):
    theirs = dict.fromkeys(["/json.py", "/hashlib.py", "/lib/binascii.py"], b"1 // 0")
    board = desk.board(theirs)
    assert (desk.flash("--port", board.url)[0], board.files()) == (0, SMALL_BUNDLE | theirs)


def test_a_mounted_card_is_no_obstacle(desk, tmp_path):
    (tmp_path / "card").mkdir()
    boot = f"import vfs; vfs.mount(vfs.VfsPosix({str(tmp_path / 'card')!r}), '/sd')".encode()
    board = desk.board({"/boot.py": boot})
    assert desk.flash("--port", board.url)[0] == 0
    assert board.files() == SMALL_BUNDLE | {"/boot.py": boot}


@pytest.mark.parametrize("boot", [True, False])
def test_a_board_that_does_not_come_back(desk, impatient, boot):
    board = desk.board({"/boot.py": b""} if boot else {})
    desk.plug(board.url, serial_number="e66")
    board.on_reset = desk.ports.clear
    status, output = desk.flash()
    assert (status, "did not come back" in output, "/boot.py" in output) == (1, True, boot)


def test_a_port_that_another_program_takes_after_the_reset(desk, impatient, monkeypatch):
    def taken(port, timeout):
        raise PicofairError("another program has it")

    board = desk.board()
    desk.plug(board.url)
    monkeypatch.setattr(remote, "SETTLING", 0)
    board.on_reset = lambda: monkeypatch.setattr(ports, "open_port", taken)
    status, output = desk.flash()
    assert (status, "could not be heard: another program has it" in output) == (1, True)


@pytest.mark.parametrize("serial_numbers", ["ab", "aa"], ids=["own numbers", "clones"])
def test_each_of_all_is_followed_to_its_new_port(desk, serial_numbers):
    good, bad = boards = [desk.board(), desk.board({"/boot.py": b"1 // 0"})]
    for board, number in zip(boards, serial_numbers, strict=True):
        port = desk.plug(board.url, serial_number=number, location=f"1-{len(desk.ports)}")

        def come_back(board=board, port=port):
            board.rename()
            port.device = board.url

        board.on_reset = come_back
    status, output = desk.flash("--all")
    assert (status, output.count(STARTING), output.count("is now socket")) == (1, 1, 2)
    assert f"{good.url}: 4 files sent and verified, and {STARTING}" in output
    assert f"{bad.url}: FAILED: 4 files sent and verified; but Picofair did not start" in output


def test_a_program_that_will_not_stop_is_not_taken_for_boot_py(desk, monkeypatch):
    monkeypatch.setattr(repl, "INTERRUPT_SECONDS", 0.3)
    board = desk.board({"/main.py": MAIN})
    board.swallows = 10**9
    status, output = desk.flash("--port", board.url)
    assert (status, "its program will not stop" in output) == (1, True)

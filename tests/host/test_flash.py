"""`picofair flash` on boards that already run MicroPython."""

import re
import threading

import pytest

from picofair import stored
from picofair_desktop.boards import ports
from picofair_portable.errors import PicofairError
from picofair_portable.installer import repl
from picofair_portable.installer.install import SETTINGS
from rigs import flash_desk
from rigs.flash_desk import MAIN, SMALL_BUNDLE

desk = flash_desk.desk


def sent(output):
    return re.findall(r"\[\d+/\d+\] (.*)", output)


def test_a_blank_board_gets_every_file_with_main_last_and_is_restarted(desk):
    board = desk.board()
    desk.plug(board.url)
    desk.plug("/dev/some-printer", usb_id=(0x1234, 0x0005))
    status, output = desk.flash()
    assert status == 0
    assert "found a Pico with MicroPython 1.28.0" in output
    assert sent(output) == list(SMALL_BUNDLE)
    assert board.files() == SMALL_BUNDLE
    assert board.resets == 1


def test_a_board_that_is_up_to_date_is_restarted_without_a_write(desk):
    board = desk.board(SMALL_BUNDLE)
    status, output = desk.flash("--port", board.url)
    assert (status, board.writes, board.resets) == (0, 0, 1)
    assert "already up to date" in output


def test_an_update_sends_what_changed_deletes_what_is_stale_and_keeps_the_rest(desk):
    theirs = {
        "/picofair-settings.txt": b"brightness = 3",
        "/picofair-scores.txt": b"lander = 9",
        "/picofair-scores.txt.bad": b"?",
        "/picofair_games/pong.py": b"pong",
        "/boot.py": b"print(1)",
        "/lib/sensor.mpy": b"sensor",
        "/lib/picofair/games/mine.py": b"mine",
        '/it\'s "naïve".txt': b"notes",
    }
    old = {
        "/lib/picofair_pico/fast_leds.py": b"PASS\n",
        "/main.py": MAIN.replace(b"\n", b"\r\n"),
        "/lib/picofair/games/lander.py": b"would be imported first",
        "/lib/picofair/gone/'); os.remove('boot.py.mpy": b"",
    }
    board = desk.board(SMALL_BUNDLE | old | theirs)
    status, output = desk.flash("--port", board.url)
    assert status == 0
    assert sent(output) == ["/lib/picofair_pico/fast_leds.py", "/main.py"]
    assert board.files() == SMALL_BUNDLE | theirs


def test_someones_main_is_kept_under_a_new_name_and_they_are_told(desk):
    board = desk.board({"/main.py": b"second", "/main_old1.py": b"first", "/picofair/a.py": b"a"})
    status, output = desk.flash("--port", board.url)
    assert status == 0
    assert "your /main.py is now /main_old2.py" in output
    kept = {"/main_old1.py": b"first", "/main_old2.py": b"second", "/picofair_old1/a.py": b"a"}
    assert board.files() == SMALL_BUNDLE | kept


def test_a_program_that_swallows_ctrl_c_is_stopped(desk, monkeypatch):
    monkeypatch.setattr(repl, "INTERRUPT_SECONDS", 1)
    board = desk.board()
    board.swallows = 100
    assert desk.flash("--port", board.url)[0] == 0


def test_a_file_that_arrives_damaged_replaces_nothing(desk):
    before = SMALL_BUNDLE | {"/lib/picofair_pico/fast_leds.py": b"old"}
    board = desk.board(before)
    board.tamper = lambda script: script.replace("cGFzcwo=", "cGFzdAo=")  # pass, to past
    status, output = desk.flash("--port", board.url)
    assert status == 1
    assert "arrived damaged" in output
    assert board.files() == before


def test_a_board_that_hangs_is_given_up_on(desk, monkeypatch):
    board = desk.board()

    def hang(script):
        monkeypatch.setattr(repl, "TIMEOUT_SECONDS", 0.3)
        return None if "fast_leds.py" in script and "rename" in script else script

    board.tamper = lambda script: hang(script) if "rename" in script else script
    status, output = desk.flash("--port", board.url)
    assert status == 1
    assert "lost touch with the board" in output


@pytest.mark.parametrize(("blocks", "cure"), [(16, "free about 4 KB"), (17, "free some room")])
def test_a_full_board_says_so_and_keeps_its_main(desk, blocks, cure):
    theirs = {"/main.py": b"mine", "/log.csv": bytes(4000), "/data/a": b""}
    board = desk.board(theirs, blocks=blocks)
    if blocks == 17:  # room at the survey, but not by the time that it is needed
        fill = "f = open('/late', 'wb'); f.write(bytes(12000)); f.close(); "
        board.tamper = lambda script: fill * ("mkdir('/lib')" in script) + script
    desk.plug(board.url)
    status, output = desk.flash()
    assert status == 1
    assert f"flash is full; {cure}" in output
    assert theirs.items() <= board.files().items()
    assert not any(path.endswith("-part") for path in board.files())


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"version": (1, 22, 2)}, "too old, as Picofair needs 1.23 or later; plug it into"),
        ({"name": "circuitpython", "version": (9, 2, 1)}, "copy them off its CIRCUITPY drive"),
        ({"machine": "Generic ESP32 module with ESP32"}, "not a Pico, but 'Generic ESP32"),
    ],
)
def test_an_unsuitable_board_is_left_as_it_was(desk, options, complaint):
    board = desk.board({"/main.py": b"mine"}, **options)
    status, output = desk.flash("--port", board.url)
    assert (status, board.files()) == (1, {"/main.py": b"mine"})
    assert complaint in output


def test_circuitpython_is_known_by_its_banner_or_its_usb_id(desk):
    board = desk.board()
    board.banner = b"Adafruit CircuitPython 9.2.1"
    desk.plug(board.url, usb_id=(0x2E8A, 0x000B))
    for args in [], ["--port", board.url]:
        status, output = desk.flash(*args)
        assert status == 1
        assert f"{board.url}: it runs CircuitPython" in output


def test_the_oldest_micropython_is_accepted(desk):
    board = desk.board(version=(1, 23, 0), machine="Raspberry Pi Pico W with RP2040")
    status, output = desk.flash("--port", board.url)
    assert status == 0
    assert "Pico W with MicroPython 1.23.0" in output


def test_no_board(desk):
    status, output = desk.flash()
    assert status == 1
    assert re.fullmatch(r"picofair: no Pico found; .*cable.*BOOTSEL.*\n", output)


def test_several_boards_are_listed(desk):
    desk.plug("COM3")
    drive = desk.drive()
    status, output = desk.flash()
    assert status == 1
    assert f"(COM3, {drive}); choose one with --port, or flash them all with --all" in output


def test_all_flashes_side_by_side_with_a_result_for_each(desk):
    together = threading.Barrier(3, timeout=30)

    def meet(script):
        if "mkdir('/lib')" in script:
            together.wait()
        return script

    good, old = [desk.board() for _ in range(3)], desk.board(version=(1, 19, 1))
    for board in [*good, old]:
        board.tamper = meet
        desk.plug(board.url)
    status, output = desk.flash("--all")
    assert status == 1
    assert "1 of 4 boards failed" in output
    assert f"{old.url}: FAILED: its MicroPython is too old" in output
    for board in good:
        assert board.files() == SMALL_BUNDLE
        assert f"{board.url}: 4 files sent and verified" in output


def test_a_port_that_the_system_holds_for_a_moment_is_tried_again(desk, monkeypatch):
    board = desk.board()
    desk.plug(board.url)
    refusals, real = [PicofairError("busy")] * 2, ports.open_port

    def open_port(port, timeout):
        if refusals:
            raise refusals.pop()
        return real(port, timeout)

    monkeypatch.setattr(ports, "open_port", open_port)
    assert (desk.flash()[0], refusals) == (0, [])


def test_another_game_of_the_same_name_is_kept_out_of_the_menu_and_they_are_told(desk, tmp_path):
    new = b"from picofair import Game\nclass Pong(Game): pass\n"
    (tmp_path / "pong.py").write_bytes(new)
    pong = "/picofair_games/pong.py"
    board = desk.board(SMALL_BUNDLE | {pong: b"second", f"{pong}.old1": b"first"})
    after = SMALL_BUNDLE | {pong: new, f"{pong}.old1": b"first", f"{pong}.old2": b"second"}
    for differs in True, False:
        status, output = desk.flash("--port", board.url, "--game", tmp_path / "pong.py")
        assert (status, board.files()) == (0, after)
        assert (f"your {pong} is now {pong}.old2" in output) == differs


def test_settings_change_those_that_the_board_has_and_arrive_before_main(desk):
    board = desk.board({SETTINGS: b"buzzer_pin = none\nbrightness = 9"})
    status, output = desk.flash("--port", board.url, "left_pin=12", "Sound", "=", "off")
    assert (status, sent(output)[-2:]) == (0, [SETTINGS, "/main.py"])
    saved = stored.parse(board.files()[SETTINGS])
    assert (saved["left_pin"], saved["sound"], saved["brightness"]) == ("12", "off", "9")
    assert "already up to date" in desk.flash("--port", board.url, "sound=off")[1]


def test_a_setting_that_the_board_would_refuse_stops_the_flash_before_a_write(desk):
    board = desk.board()
    status, output = desk.flash("--port", board.url, "left_pin=12")
    assert (status, board.writes, "GP12 is used twice" in output) == (1, 0, True)


def test_settings_that_cannot_be_read_are_kept(desk):
    board = desk.board({SETTINGS: b"version = 9"})
    status, output = desk.flash("--port", board.url, "brightness=1")
    assert (status, board.files()[f"{SETTINGS}.old1"]) == (0, b"version = 9")
    assert f"is now {SETTINGS}.old1" in output


@pytest.mark.parametrize(
    ("machine", "free", "held", "fits"),
    [
        ("Raspberry Pi Pico W with RP2040", 220_000, 160_000, True),
        ("Raspberry Pi Pico with RP2040", 200_000, 160_000, False),
        ("Raspberry Pi Pico2 with RP2350", 8_000_000, 600_000, True),
    ],
)
def test_a_game_must_fit_what_the_board_says_it_has_free(desk, tmp_path, machine, free, held, fits):
    game = tmp_path / "big.py"
    start = f"    def start(self):\n        self.map = bytearray({held})\n"
    game.write_text("from picofair import Game\nclass Big(Game):\n" + start)
    board = desk.board(machine=machine, free=free)
    status, output = desk.flash("--port", board.url, "--game", game)
    if fits:
        assert status == 0 and "/picofair_games/big.py" in board.files()
    else:
        assert (status, board.files()) == (1, {})
        assert "this board has 151 KB of memory free" in output
        assert "big.py, line 4: This game holds 161 KB. Most of it is in self.map" in output

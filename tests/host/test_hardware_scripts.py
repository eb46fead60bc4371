"""Scripts that drive the pins themselves, with `machine`, `neopixel` and `framebuf`."""

import contextlib

import pytest

from picofair import GREEN, WHITE
from picofair_desktop.boards.student import StudentBoard
from picofair_portable import recording
from rigs.students import write

either = pytest.mark.parametrize("cpython", [False, True], ids=["micropython", "cpython"])
DOT = """\
from neopixel import NeoPixel
leds = NeoPixel(Pin(0), 8)
for place in range(800):
    leds.fill((0, 0, 0))
    leds[place % 8] = (0, 30, 0)
    leds.write()
    time.sleep(0.5)
"""
OLED = """\
import framebuf
class Glass(framebuf.FrameBuffer):
    def __init__(self, bus):
        self.bus, self.dots = bus, bytearray(1024)
        super().__init__(self.dots, 128, 64, framebuf.MONO_VLSB)
        for byte in b"\\x20\\x00\\xa1\\xc8\\x8d\\x14\\xaf\\x21\\x00\\x7f\\x22\\x00\\x07":
            bus.writeto_mem(0x3C, 0, bytes([byte]))
    def show(self):
        self.bus.writevto(0x3C, [b"@", self.dots])
glass = Glass(I2C(1, sda=Pin(14), scl=Pin(15)))
for x, y in (0, 0), (127, 63), (5, 41):
    glass.pixel(x, y, 1)
glass.show()
"""
MATRIX = """\
bus, select = SPI(0, sck=Pin(2), mosi=Pin(3)), Pin(5, Pin.OUT, value=1)
for register, value in [(12, 1), (11, 7)] + [(row + 1, 128 >> row) for row in range(8)]:
    select(0)
    bus.write(bytes([register, value]))
    select(1)
"""


@pytest.fixture
def run(tmp_path):
    with contextlib.ExitStack() as boards:

        def run(text, cpython=True, panel=None, wiring=()):
            files = {"mine.py": "import time\nfrom machine import *\n" + text}
            board = StudentBoard(write(tmp_path, files), panel, cpython=cpython, begin=False)
            boards.enter_context(board).begin({"wiring": list(wiring)})
            return board

        yield run


@pytest.fixture
def run_as_offered(run):
    def run_as_offered(text, cpython=True):
        board = run(text, cpython)
        board.wait(0.1)
        offer = board.read("hardware")["advice"]["offer"]
        board = run(text, cpython, **offer)
        board.wait(0.1)
        assert (board.error, board.notice) == (None, None)
        return board

    return run_as_offered


@either
def test_a_strip_on_a_bare_pin_is_offered_its_wiring(run, run_as_offered, cpython):
    notice = run(DOT, cpython).notice
    assert "GP0" in notice and "din GP19" in notice
    assert notice.endswith("--panel ws2812-8x8 --wire din_pin=0")
    board = run_as_offered(DOT, cpython)
    for y in range(3):
        assert (board.picture.lit(), board.picture[0, y]) == ({(0, y)}, GREEN)
        board.wait(0.5)


def test_all_of_an_oled_shows_until_the_console_has_it_back(run_as_offered):
    board = run_as_offered(OLED, cpython=False)  # two buttons have to make room
    board.wait(3)
    assert (board.picture.lit(), board.picture[5, 41]) == ({(0, 0), (127, 63), (5, 41)}, WHITE)
    board.start("menu")
    board.wait(0.1)
    assert board.picture.width == 32 and len(board.picture.lit()) > 10
    assert board.read("hardware") is None


def test_the_offer_outlasts_the_error_of_a_missing_part(run):
    board = run("I2C(0).writeto(0x70, b'!')")
    board.wait(12)
    assert board.state["game"] == "menu" and "OSError" in board.error
    assert board.notice.endswith("--panel ht16k33-8x8")


def test_one_max7219_decodes_a_drivers_bytes(run_as_offered):
    assert run_as_offered(MATRIX).picture.lit() == {(n, n) for n in range(8)}


def test_pwm_sounds_on_the_buzzer_and_dims_the_led(run_as_offered):
    board = run_as_offered(
        "PWM(Pin('LED'), freq=1000, duty_u16=16384)\nsound = PWM(Pin(15))\nsound.freq(440)\n"
        "sound.duty_u16(9000)\ntime.sleep(1)\nsound.deinit()\ntime.sleep(1)"
    )
    assert (board.tone, board.led) == (440, 25)
    board.wait(1)
    assert board.tone == 0


def test_the_adc_reads_the_knob_and_the_temperature(run_as_offered):
    board = run_as_offered(
        "print(round(27 - (ADC(4).read_u16() * 3.3 / 65535 - 0.706) / 0.001721))\n"
        "knob = ADC(Pin(27))\nwhile knob.read_u16() < 65535: pass\nprint('top')"
    )
    assert board.printed == ["20"]
    board.turn(100)
    assert board.printed == ["20", "top"]


@either
def test_timers_keep_time_and_outlive_the_last_line(run, cpython):
    board = run(
        "ticks = []\nTimer(freq=200, callback=ticks.append)\n"
        "Timer(mode=Timer.ONE_SHOT, period=1502, callback=lambda timer: print(len(ticks)))\n"
        "time.sleep(1)\nprint(time.ticks_ms() // 10)",
        cpython,
    )
    board.wait(4)
    assert (board.printed, board.state["result"], board.error) == (["100", "300"], None, None)


def test_a_timer_too_fast_for_a_pico_does_not_freeze_it(run):
    board = run("Timer(freq=1e6, callback=lambda timer: None)\ntime.sleep(0.1)\nprint('on')")
    board.wait(0.3)
    assert (board.printed, board.error) == (["on"], None)


@either
def test_a_handler_may_sleep_inside_a_sleep(run, cpython):
    board = run(
        "def fell(pin):\n    print(pin == Pin(13), pin.value())\n    time.sleep(0.2)\n"
        "    print(pin())\nPin(13, Pin.IN, Pin.PULL_UP).irq(fell, Pin.IRQ_FALLING)\n"
        "time.sleep(1)\nprint(time.ticks_ms() // 50)",
        cpython,
    )
    board.tap("left")
    board.wait(0.4)
    assert board.printed == ["True 0", "1"]
    board.wait(1)
    assert board.printed[2:] == ["20"]


@either
def test_a_loop_that_reads_a_pin_polls(run, cpython):
    board = run(
        "button, turns = Pin(15, Pin.IN, Pin.PULL_UP), 0\nwhile button.value():\n    turns += 1\n"
        "began = time.ticks_ms()\nfor _ in range(100): button.value()\n"
        "print(turns, time.ticks_ms() - began)",
        cpython,
    )
    board.wait(1)
    board.tap("thrust")
    turns, took = map(int, board.printed[0].split())
    assert 60 < turns < 400 and took < 17


def test_a_button_that_is_pulled_down_is_offered_3v3(run_as_offered):
    board = run_as_offered("key = Pin(14, Pin.IN, Pin.PULL_DOWN)\nwhile True: Pin(25, 1)(key())")
    assert board.led == 0
    board.press("right")
    board.wait(0.05)
    assert board.led == 100


def test_the_screen_is_off_the_panel_as_on_a_board(run):
    board = run("from picofair import *\nscreen.fill(RED)\nsleep(1)")
    assert not board.picture.lit() and "screen cannot draw" in board.notice


def test_a_recording_keeps_the_wiring():
    lines = recording.header("mine", 1, "ws2812-8x8", {"wiring": ["din_pin=0", "pressed=high"]})
    parsed = recording.parse("\n".join([*lines, "end"]))
    assert parsed.options == {"wiring": ["din_pin=0", "pressed=high"]}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Pin(30)", "invalid pin"),
        ("Pin('D4')", 'unknown named pin "D4"'),
        ("ADC(Pin(5))", "doesn't have ADC capabilities"),
        ("SPI(1, sck=Pin(2))", "bad SCK pin"),
        ("I2C(0, scl=Pin(7))", "bad SCL pin"),
        ("PWM(Pin(12)).freq(0)", "freq too small"),
        ("Timer(0)", "Timer doesn't exist"),
        ("UART(0)", "machine.UART works only on a real board"),
        ("import rp2; rp2.StateMachine(0)", "rp2.StateMachine works only on a real board"),
        ("from machine import Timr", "Did you mean Timer?"),
        ("import microbit", "is for micro:bit"),
        ("import board", "is for CircuitPython"),
        ("import framebuf", "Run without --cpython"),
    ],
)
def test_what_cannot_work_says_why(run, line, words):
    assert words in run(line).error

"""A WS2812 panel, fed by DMA through PIO while the game gets on. Wire DIN, and 5V to VBUS."""

from array import array
from time import ticks_add, ticks_diff, ticks_us

import rp2
from machine import Pin

from picofair import BLUE, FPS, GREEN, RED, panels
from picofair_pico.fast_ws2812 import count_channels, pack_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rp2.asm_pio import mov, out, pins, set, x

    from picofair.types import Settings

_DIMMEST = 3  # below this level, a WS2812B-V5 stays dark
# Out of 255, for each brightness. Eyes judge by ratios.
_LEVELS = (_DIMMEST, 5, 7, 10, 14, 20, 28, 38, 50, 66, 86, 110, 140, 174, 212, 255)
# Each colour, as near as one die can come to it, or two, or all three.
_NEAREST = (b"\0\1\2\1\4\4\2\2", b"\0\1\2\3\4\5\6\3", range(8))
_DIE_MA = 20  # one colour of one LED, at level 255
_IDLE_MA = 1  # an LED takes this even when dark
_LED_US = 30
_LATCH_US = 300


@rp2.asm_pio(
    out_init=rp2.PIO.OUT_LOW,
    set_init=rp2.PIO.OUT_LOW,
    out_shiftdir=rp2.PIO.SHIFT_LEFT,
    autopull=True,
    pull_thresh=24,
)
def _send_bits() -> None:
    # At 8 MHz a bit is 375 ns high, 375 ns of its own value, and 500 ns low.
    out(x, 1)  # with nothing to send it waits here, low
    set(pins, 1).delay(2)
    mov(pins, x).delay(2)
    set(pins, 0).delay(2)


class Ws2812:
    busy_ms = 1
    error = None  # nothing can be read back

    def __init__(self, settings: "Settings") -> None:
        kind, mapping = settings["panel"], settings["mapping"]
        columns, rows = panels.shape(kind)
        zoom = range(panels.place(kind)[2])
        self._tables = [array("H", panels.table(kind, mapping, x, y)) for y in zoom for x in zoom]
        self._count = columns * rows
        spare_ma = settings["current_limit"] - _IDLE_MA * self._count
        self._budget = spare_ma * 255 // (_DIE_MA * len(self._tables))
        order = panels.colour_order(settings)
        self._red, self._green, self._blue = [1 << 16 - 8 * order.index(die) for die in "rgb"]
        self._palette = array("I", [0] * 8)
        self._words = array("I", [0] * self._count)
        self._level = _LEVELS[settings["brightness"]]
        self._mixed = 0  # the level and the dies that the palette is for
        self._frames = 0  # since the last sending
        self._pin = Pin(settings["din_pin"])
        number, self._machine = _free_state_machine()
        self._machine.init(_send_bits, freq=8_000_000, out_base=self._pin, set_base=self._pin)
        self._machine.active(1)
        self._dma = rp2.DMA()
        pace = number // 4 * 8 + number % 4  # "this state machine has room for a word"
        self._dma.config(
            write=self._machine, ctrl=self._dma.pack_ctrl(inc_write=False, treq_sel=pace)
        )
        self._busy_us = self._count * _LED_US + _LATCH_US
        self._began = ticks_add(ticks_us(), -self._busy_us)

    def show(self, pixels: bytearray) -> bool:
        """Start sending a picture, dimmed to the current limit. False if the last is not done."""
        if 0 <= ticks_diff(ticks_us(), self._began) < self._busy_us:
            return False
        lit = count_channels(pixels, len(pixels)) or 1
        level, dies = min(self._budget // lit, self._level), 3
        if level < _DIMMEST:  # it can be no dimmer, so each LED may have to light fewer dies
            level = _DIMMEST
            if lit > len(pixels):
                dies = max(self._budget // (_DIMMEST * len(pixels)), 1)
        if level << 2 | dies != self._mixed:
            self._mix(level, dies)
        for table in self._tables:
            pack_words(pixels, len(pixels), table, self._palette, self._words)
        self._send()
        return True

    def refresh(self) -> None:
        """Send a still picture again each second, in case of noise."""
        self._frames += 1
        if self._frames >= FPS:
            self._send()

    def set_brightness(self, brightness: int) -> None:
        self._level = _LEVELS[brightness]

    def close(self) -> None:
        # An RP2350 can restart a channel that is aborted while enabled (erratum E5).
        self._dma.config(ctrl=self._dma.pack_ctrl(enable=False))
        self._dma.active(0)
        self._dma.close()
        self._machine.active(0)
        self._pin.init(Pin.OUT, value=0)

    def _mix(self, level: int, dies: int) -> None:
        self._mixed = level << 2 | dies
        for colour in range(8):
            near = _NEAREST[dies - 1][colour]
            self._palette[colour] = level * (
                (near & RED and self._red)
                | (near & GREEN and self._green)
                | (near & BLUE and self._blue)
            )

    def _send(self) -> None:
        self._dma.config(read=self._words, count=self._count, trigger=True)
        self._began = ticks_us()
        self._frames = 0


def _free_state_machine() -> "tuple[int, rp2.StateMachine]":
    for number in range(8):
        try:
            return number, rp2.StateMachine(number)
        except ValueError:  # a Pico W's radio has it
            pass
    raise OSError("no PIO state machine is free")

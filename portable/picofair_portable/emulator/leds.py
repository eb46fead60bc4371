"""Models of the LED chips. They know only the bytes on their wires, so a driver's bug shows.

Each has `colours`, which is given some LEDs by their places along the wire.
"""

from __future__ import annotations

from picofair import BLUE, GREEN, OFF, RED

_DECODE, _SCAN_LIMIT, _RUN, _TEST = 0x9, 0xB, 0xC, 0xF
_ONE_NS, _RESET_NS = 550, 280_000  # a WS2812 takes a longer pulse for a 1, and rest for an end
_DIMMEST = 3  # the lowest level at which today's WS2812Bs light
_DIES = {"r": RED, "g": GREEN, "b": BLUE}
# The segments that decode mode lights for 0 to 9, '-', 'E', 'H', 'L', 'P' and a blank.
_CODE_B = bytes.fromhex("7e306d79335b5f707f7b014f370e6700")


class Max7219Chain:
    """A chain of MAX7219s. `registers[0]` belongs to the one nearest the Pico."""

    def __init__(self, columns: int, rows: int) -> None:
        chips = columns * rows // 64
        # A chip wakes up shut down, scanning one digit, with junk in its digits.
        self.registers = [bytearray(b"\0" + b"\x5a\xc3" * 4 + bytes(7)) for _ in range(chips)]
        self._shifted = bytes(2 * chips)

    def shift(self, data: bytes) -> None:
        self._shifted = (self._shifted + bytes(data))[-len(self._shifted) :]

    def latch(self) -> None:
        """Have each chip take the 16 bits that it holds, as CS has risen."""
        shifted, at = self._shifted, len(self._shifted)
        for registers in self.registers:
            at -= 2
            registers[shifted[at] & 15] = shifted[at + 1]

    def colours(self, leds: list[int]) -> list[int]:
        return _reds([_lit(chip, digit) for chip in self.registers for digit in range(8)], leds)


def _reds(digits: list[int], leds: list[int]) -> list[int]:
    """Return some LEDs' colours. They go module by module, digit by digit, and from bit 7 down."""
    return [RED if digits[led >> 3] << (led & 7) & 128 else OFF for led in leds]


def _lit(registers: bytearray, digit: int) -> int:
    value = registers[digit + 1]
    if registers[_TEST] & 1:
        return 255
    if not registers[_RUN] & 1 or digit > registers[_SCAN_LIMIT] & 7:
        return 0
    return _CODE_B[value & 15] | value & 128 if registers[_DECODE] >> digit & 1 else value


class Ht16k33:
    """An HT16K33, whose ROW0 to 7 drive one module and ROW8 to 15 the other."""

    def __init__(self, _columns: int, _rows: int) -> None:
        self.address = 0x70
        self.memory = bytearray(b"\x5a\xc3" * 8)
        self.ticking = self.lit = False  # it wakes up in standby, and dark
        self.dimming = 15

    def write(self, data: bytes) -> None:
        """Take a transfer: one command, or an address and what goes into memory from there."""
        command, value = data[0] >> 4, data[0] & 15
        if command == 0x0:
            for byte in data[1:]:
                self.memory[value & 15] = byte
                value += 1
        elif command == 0x2:
            self.ticking = bool(value & 1)
        elif command == 0x8:
            self.lit = bool(value & 1)
        elif command == 0xE:
            self.dimming = value

    def colours(self, leds: list[int]) -> list[int]:
        digits = [self.memory[2 * digit + module] for module in (0, 1) for digit in range(8)]
        return _reds(digits if self.ticking and self.lit else [0] * 16, leds)


class Ws2812Strip:
    def __init__(self, columns: int, rows: int) -> None:
        self.order = "grb"  # which die each of an LED's three bytes lights
        self._levels = bytes(3 * columns * rows)
        self._bits = ""  # overheard since the last rest
        self._high_ns = self._low_ns = 0  # how long the wire has been so
        self._heard_ms = 0

    @property
    def levels(self) -> bytes:
        """The three bytes of each LED, once the wire has come to rest."""
        self._take_bits()
        return self._levels

    def receive(self, data: bytes) -> None:
        """Take a frame. Each LED keeps its first three bytes, and passes the rest on."""
        self._bits = ""
        self._levels = data[: len(self._levels)] + self._levels[len(data) :]

    def overhear(self, data: bytes, bit_ns: int, now_ms: int) -> None:
        """Take data that is meant for another chip. Between calls, the wire stays as it was."""
        self._hold(bool(self._high_ns), (now_ms - self._heard_ms) * 1_000_000)
        self._heard_ms = now_ms
        for byte in data:
            if not byte:
                self._hold(False, 8 * bit_ns)
                continue
            for bit in range(8):
                self._hold(bool(byte << bit & 128), bit_ns)

    def colours(self, leds: list[int]) -> list[int]:
        levels = self.levels
        first, second, third = [_DIES[letter] for letter in self.order]
        return [
            (first if levels[at] >= _DIMMEST else OFF)
            | (second if levels[at + 1] >= _DIMMEST else OFF)
            | (third if levels[at + 2] >= _DIMMEST else OFF)
            for at in [3 * led for led in leds]
        ]

    def milliamps(self) -> float:
        """Return the current: 20 mA for a die at full level, and 1 mA for each LED's own chip."""
        return sum(self.levels) * 20 / 255 + len(self.levels) / 3

    def _hold(self, high: bool, ns: int) -> None:
        if high:
            self._high_ns, self._low_ns = self._high_ns + ns, 0
            return
        if self._high_ns:
            self._bits += "1" if self._high_ns > _ONE_NS else "0"
        self._high_ns, self._low_ns = 0, self._low_ns + ns
        if self._low_ns >= _RESET_NS:
            self._take_bits()
            self._bits = ""

    def _take_bits(self) -> None:
        """Show the bits that were overheard. An LED that has had fewer than 24 stays as it was."""
        bits = self._bits
        if len(bits) >= 24:
            self.receive(
                bytes(int(bits[at : at + 8], 2) for at in range(0, len(bits) // 24 * 24, 8))
            )
            self._bits = bits

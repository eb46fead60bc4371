"""Models of the OLED chips on I2C. Their LEDs are counted row by row, on a module held upright."""

from __future__ import annotations

from picofair import OFF, WHITE

_MORE_CONTROL, _DOTS = 0x80, 0x40  # the bits of a control byte
_CONTRAST, _ROWS, _OFFSET, _ROW_PINS = 0x81, 0xA8, 0xD3, 0xDA
_PUMP, _ADDRESSING, _DC_DC = 0x8D, 0x20, 0xAD
_COLUMNS, _PAGES, _REFERENCE = 0x21, 0x22, 0xAD
_ACROSS, _BY_PAGE = 0, 2  # ways of addressing. The other goes down
# How many bytes follow each. The last five set up scrolling, which is not modelled.
_LONG_COMMANDS = {_COLUMNS: 2, _PAGES: 2, 0x26: 6, 0x27: 6, 0x29: 5, 0x2A: 5, 0xA3: 2}
# Commands whose lowest bit is their value, and the scan direction, which is in bit 3.
_MIRRORED, _ALL_ON, _INVERTED, _LIT, _UPWARD = 0xA0, 0xA4, 0xA6, 0xAE, 0xC0


class _Oled:
    """What the OLED chips share."""

    width = 128  # of its memory

    def __init__(self, _columns: int, rows: int) -> None:
        self.address = 0x3C
        self.memory = bytearray(b"\x5a\xc3" * 4 * self.width)
        self._rows = rows
        # Each command that takes one more byte, with that as it is at power-on.
        self.values = {_CONTRAST: 0x7F, _ROWS: 63, _OFFSET: 0, _ROW_PINS: 0x12}
        self.values.update({0xD5: 0x80, 0xD9: 0x22, 0xDB: 0x20})  # the clock, and two voltages
        self.flags = {_MIRRORED: 0, _ALL_ON: 0, _INVERTED: 0, _LIT: 0, _UPWARD: 0}
        self._page = self._column = self._first_line = 0
        self._waiting = 0  # a command, for its value

    def has_power(self) -> bool:
        raise NotImplementedError

    def write(self, data: bytes) -> None:
        at = 0
        while at < len(data):
            control = data[at]
            end = at + 2 if control & _MORE_CONTROL else len(data)
            if control & _DOTS:
                self._store(data[at + 1 : end])
            else:
                for byte in data[at + 1 : end]:
                    self._obey(byte)
            at = end

    def colours(self, leds: list[int]) -> list[int]:
        flags, memory = self.flags, self.memory
        if not (flags[_LIT] and self.has_power()):
            return [OFF] * len(leds)
        if flags[_ALL_ON]:
            return [WHITE] * len(leds)
        # The glass is in the middle of the chip's columns, and is mounted half a turn round.
        margin = (self.width - 128) // 2
        first, step = (margin, 1) if flags[_MIRRORED] else (margin + 127, -1)
        lines = [self._line(y) for y in range(self._rows)]
        colours = []
        for led in leds:
            line = lines[led >> 7]
            dots = memory[(line >> 3) * self.width + first + step * (led & 127)]
            colours.append(
                WHITE if line >= 0 and dots >> (line & 7) & 1 != flags[_INVERTED] else OFF
            )
        return colours

    def _line(self, y: int) -> int:
        """Return the line of memory that a row of the glass shows, or -1."""
        common = self._rows - 1 - y
        alternate = bool(self.values[_ROW_PINS] & 0x10)
        if alternate != (self._rows == 64):  # the chip and the glass disagree, and rows interleave
            common = 2 * common if alternate else common // 2 + common % 2 * 32
        last = self.values[_ROWS] & 63
        if common > last:
            return -1
        row = last - common if self.flags[_UPWARD] else common
        return (row + self._first_line + self.values[_OFFSET]) % 64

    def _store(self, dots: bytes) -> None:
        dots = dots[: max(self.width - self._column, 0)]
        at = self._page * self.width + self._column
        self.memory[at : at + len(dots)] = dots
        self._column += len(dots)

    def _obey(self, byte: int) -> None:
        if self._waiting:
            self.values[self._waiting], self._waiting = byte, 0
        elif byte < 0x10:
            self._column = self._column & 0xF0 | byte
        elif byte < 0x20:
            self._column = self._column & 15 | (byte & 15) << 4
        elif byte & 0xF8 == 0xB0:
            self._page = byte & 7
        elif byte in self.values:
            self._waiting = byte
        elif byte & 0xC0 == 0x40:
            self._first_line = byte & 63
        elif byte & 0xF0 == _UPWARD:
            self.flags[_UPWARD] = byte >> 3 & 1
        elif byte & 0xFE in self.flags:
            self.flags[byte & 0xFE] = byte & 1


class Ssd1306(_Oled):
    def __init__(self, columns: int, rows: int) -> None:
        super().__init__(columns, rows)
        self.values.update({_PUMP: 0x10, _ADDRESSING: _BY_PAGE, _REFERENCE: 0})
        self._columns, self._pages = (0, 127), (0, 7)  # the first and last that dots go to
        self._command: list[int] = []  # a long one, so far

    def has_power(self) -> bool:
        return bool(self.values[_PUMP] & 4)

    def kind_set_up_for(self) -> str | None:
        """Return the panel that the commands so far would suit. An SH1106 needs no pump started."""
        if not self.flags[_LIT]:
            return None
        if not self.has_power():
            return "sh1106-128x64"
        return {31: "ssd1306-128x32", 63: "ssd1306-128x64"}.get(self.values[_ROWS])

    def _store(self, dots: bytes) -> None:
        addressing = self.values[_ADDRESSING] & 3
        if addressing == _BY_PAGE:
            super()._store(dots)
            return
        (left, right), (top, bottom) = self._columns, self._pages
        column, page, memory = self._column & 127, self._page, self.memory
        for byte in dots:
            memory[page * 128 + column] = byte
            if addressing == _ACROSS or page == bottom:
                is_next_page = addressing != _ACROSS or column == right
                column = left if column == right else column + 1 & 127
                if not is_next_page:
                    continue
            page = top if page == bottom else page + 1 & 7
        self._column, self._page = column, page

    def _obey(self, byte: int) -> None:
        command = self._command
        if not command and (self._waiting or byte not in _LONG_COMMANDS):
            super()._obey(byte)
            return
        command.append(byte)
        if len(command) > _LONG_COMMANDS[command[0]]:
            if command[0] == _COLUMNS:
                self._columns = command[1] & 127, command[2] & 127
                self._column = self._columns[0]
            elif command[0] == _PAGES:
                self._pages = command[1] & 7, command[2] & 7
                self._page = self._pages[0]
            command.clear()


class Sh1106(_Oled):
    width = 132

    def __init__(self, columns: int, rows: int) -> None:
        super().__init__(columns, rows)
        self.values[_DC_DC] = 0x8B

    def has_power(self) -> bool:
        return bool(self.values[_DC_DC] & 1)

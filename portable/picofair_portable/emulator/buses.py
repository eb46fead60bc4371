"""Stand-ins for `machine`'s SPI and I2C, and for NeoPixel. Their errors are a Pico's."""

from __future__ import annotations

from picofair_portable.emulator.pins import Pin, gpio_of, whole
from picofair_portable.interpreter.pico_modules import not_emulated

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any

    from picofair_portable.emulator.circuit import Circuit

_EIO, _ENODEV = 5, 19
_SPI_PINS = ((18, 19, 16), (10, 11, 8))  # each block's usual SCK, MOSI and MISO
_I2C_PINS = ((5, 4), (7, 6))  # SCL and SDA
_NEOPIXEL_HERTZ = 800_000


class SoftSPI:
    """No part answers on MISO, so a read gives zeros."""

    MSB, LSB = 1, 0
    _circuit: Circuit

    def __init__(
        self, baudrate: int = 500_000, *, sck: Any, mosi: Any, miso: Any, **form: int
    ) -> None:
        self._clock, self._data = gpio_of(sck), gpio_of(mosi)
        self._circuit.before_bus()
        self._circuit.driven.update((self._clock, self._data))
        self.init(baudrate, **form)

    def init(
        self,
        baudrate: int | None = None,
        polarity: int = 0,
        phase: int = 0,
        *,
        bits: int = 8,
        firstbit: int = MSB,
    ) -> None:
        if firstbit != self.MSB or bits != 8:
            raise not_emulated("SPI(firstbit=LSB)" if bits == 8 else f"SPI(bits={bits})")
        if baudrate is not None:
            self._baud = max(whole(baudrate), 1)

    def deinit(self) -> None:
        """The wires are at rest already."""

    def write(self, data: bytes) -> None:
        self._circuit.spi_write(self._clock, self._data, data, self._baud)

    def read(self, count: int, write: int = 0) -> bytes:
        self.write(bytes([write]) * count)
        return bytes(count)

    def readinto(self, buffer: bytearray, write: int = 0) -> None:
        buffer[:] = self.read(len(buffer), write)

    def write_readinto(self, data: bytes, buffer: bytearray) -> None:
        if len(data) != len(buffer):
            raise ValueError("buffers must be the same length")
        self.write(data)
        buffer[:] = bytes(len(buffer))


class SPI(SoftSPI):
    def __init__(
        self,
        id: int = 0,
        baudrate: int = 1_000_000,
        *,
        sck: Any = None,
        mosi: Any = None,
        miso: Any = None,
        **form: int,
    ) -> None:
        if whole(id) not in (0, 1):
            raise ValueError(f"SPI({id}) doesn't exist")
        gpios = []
        for name, pin, usual in zip(("SCK", "MOSI", "MISO"), (sck, mosi, miso), _SPI_PINS[id]):
            gpios.append(usual if pin is None else gpio_of(pin))
            if gpios[-1] & 11 != usual & 11:  # bit 3 is the block, and the low two the job
                raise ValueError(f"bad {name} pin")
        super().__init__(baudrate, sck=gpios[0], mosi=gpios[1], miso=gpios[2], **form)


class SoftI2C:
    _circuit: Circuit
    _NO_ANSWER = _ENODEV

    def __init__(self, scl: Any, sda: Any, *, freq: int = 400_000, timeout: int = 50_000) -> None:
        self._clock, self._data, self._hertz = gpio_of(scl), gpio_of(sda), max(whole(freq), 1)
        self._circuit.before_bus()
        self._circuit.driven.update((self._data, self._clock))

    def scan(self) -> list[int]:
        return self._circuit.i2c_scan(self._data, self._clock)

    def writeto(self, address: int, data: bytes, stop: bool = True) -> int:
        self._circuit.clock_out(9 * len(data) + 9, self._hertz)
        if not self._circuit.i2c_write(self._data, self._clock, address, data):
            raise OSError(self._NO_ANSWER)
        return len(data)

    def writevto(self, address: int, pieces: Iterable[bytes], stop: bool = True) -> int:
        return self.writeto(address, b"".join([bytes(piece) for piece in pieces]))

    def writeto_mem(self, addr: int, memaddr: int, data: bytes, *, addrsize: int = 8) -> None:
        self.writevto(addr, (memaddr.to_bytes(addrsize // 8, "big"), data))

    def readfrom(self, address: int, *_what: object, **_how: int) -> bytes:
        """The models of the display chips only listen."""
        self.writeto(address, b"")
        raise not_emulated("I2C.readfrom")

    readfrom_into = readfrom_mem = readfrom_mem_into = readfrom


class I2C(SoftI2C):
    _NO_ANSWER = _EIO

    def __init__(
        self,
        id: int = 0,
        freq: int = 400_000,
        *,
        scl: Any = None,
        sda: Any = None,
        timeout: int = 50_000,
    ) -> None:
        if whole(id) not in (0, 1):
            raise ValueError(f"I2C({id}) doesn't exist")
        self._block, gpios = id, []
        for name, pin, usual in zip(("SCL", "SDA"), (scl, sda), _I2C_PINS[id]):
            gpios.append(usual if pin is None else gpio_of(pin))
            if gpios[-1] & 3 != usual & 3:  # bit 1 is the block, and bit 0 the job
                raise ValueError(f"bad {name} pin")
        super().__init__(gpios[0], gpios[1], freq=freq)

    def __repr__(self) -> str:
        return f"I2C({self._block}, freq={self._hertz}, scl={self._clock}, sda={self._data})"


class NeoPixel:
    ORDER = (1, 0, 2, 3)  # where red, green, blue and white go among an LED's bytes

    def __init__(self, pin: Pin, n: int, bpp: int = 3, timing: object = 1) -> None:
        self.pin, self.n, self.bpp, self.timing = pin, n, bpp, timing
        self.buf = bytearray(n * bpp)
        pin.init(Pin.OUT)

    def __len__(self) -> int:
        return self.n

    def __getitem__(self, index: int) -> tuple[int, ...]:
        return tuple([self.buf[index * self.bpp + place] for place in self.ORDER[: self.bpp]])

    def __setitem__(self, index: int, colour: Sequence[int]) -> None:
        for part in range(self.bpp):  # MicroPython keeps the low byte of a level
            self.buf[index * self.bpp + self.ORDER[part]] = whole(colour[part]) & 255

    def fill(self, colour: Sequence[int]) -> None:
        if self.n:
            self[0] = colour
            self.buf[:] = bytes(self.buf[: self.bpp]) * self.n

    def write(self) -> None:
        self.pin._circuit.clock_out(8 * len(self.buf), _NEOPIXEL_HERTZ)
        self.pin._circuit.pio_write(self.pin.gpio, bytes(self.buf))

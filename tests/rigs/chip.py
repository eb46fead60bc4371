"""An emulated RP2040 that runs a real MicroPython image, with buttons, LED wires and USB serial.

Chip time passes only inside `run`, so a test repeats to the cycle. `serving` trades that for a
port that other programs can open.
"""

import contextlib
import os
import random
import select
import socket
import threading
import time
from pathlib import Path

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.device.load_flash import load_uf2
from rp2040py.execute_batch import execute_batch
from rp2040py.external.ws2812 import Ws2812
from rp2040py.gpio_pin import GPIOPinState
from rp2040py.simulator import Simulator
from rp2040py.usb.cdc import USBCDC
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from picofair_desktop.flashing.download import official_image
from picofair_desktop.flashing.picos import PICOS
from rigs import flash_disk

FLASH_SIZE = 2 * 1024 * 1024
FILES_START = 0xA0000  # MicroPython's file system runs from here to the end, on a plain Pico
PIO_STEP_NS = 64


def image():
    """The MicroPython image to run: PICO_UF2, else the one that `picofair flash` downloads."""
    named = os.environ.get("PICO_UF2")
    return Path(named) if named else official_image(PICOS["pico"])


class Chip:
    """A Pico at power-on, holding `files` ({path: bytes}) or an earlier `flash_image()`."""

    def __init__(self, uf2_path, flash=None, files=None):
        self._simulator = Simulator()
        self._lock = threading.RLock()  # lets a test use the chip while it is being served
        self._client = None
        self.mcu = self._simulator.rp2040
        self.mcu.logger = ConsoleLogger(LogLevel.ERROR)
        self.mcu.load_bootrom(BOOTROM_B1)
        if flash is not None:
            self.mcu.flash[: len(flash)] = flash
        if files is not None:
            self.mcu.flash[FILES_START:FLASH_SIZE] = flash_disk.pack(
                files, FLASH_SIZE - FILES_START
            )
        load_uf2(uf2_path, self.mcu)
        self._usb = _Usb(self.mcu.usb_ctrl)
        self._deadline = self.mcu.clock.create_alarm(self._simulator.stop)
        self._spi_listeners = []
        for spi in self.mcu.spi:
            spi.on_transmit = lambda byte, spi=spi: self._shift(spi, byte)
        self.mcu.leave_reset()

    @property
    def now_us(self):
        """Chip time since this object was made. A power cycle does not restart it."""
        return self.mcu.clock.micros

    def run(self, ms):
        with self._lock:
            self._deadline.schedule(ms * 1e6)
            self._simulator.stopped = False
            while not self._simulator.stopped:
                execute_batch(self._simulator, 1)

    def at(self, delay_us, callback):
        """Call back after that much more chip time."""
        with self._lock:
            self.mcu.clock.create_alarm(callback).schedule(delay_us * 1e3)

    def power_cycle(self):
        """Pull the cable and plug it in again. A client of `serving` is cut off."""
        with self._lock:
            self.mcu.enter_reset()
            self.mcu.watchdog.reset()
            self.mcu.sram[:] = bytes(len(self.mcu.sram))
            self.mcu.leave_reset()
            self._usb.to_chip.clear()
            self._hang_up()

    def flash_image(self):
        with self._lock:
            return bytes(self.mcu.flash[:FLASH_SIZE])

    def files(self):
        """What the file system holds, as {path: bytes}."""
        return flash_disk.unpack(self.flash_image()[FILES_START:])

    def set_pin(self, gpio, low):
        """Close or open a button between this pin and ground."""
        with self._lock:
            self.mcu.gpio[gpio].set_input_value(not low)

    def send(self, data):
        with self._lock:
            self._usb.to_chip += data
            self._usb.answer_read()

    def receive(self):
        """What the chip has sent over USB since the last call.

        What it prints before USB is up, such as its banner, comes with whatever it prints next.
        """
        with self._lock:
            data = bytes(self._usb.from_chip)
            self._usb.from_chip.clear()
            return data

    def on_spi(self, callback, cs=17):
        """Call back, each time that `cs` rises, with the bytes shifted out while it was low."""
        shifted = bytearray()

        def changed(state, _before):
            if state == GPIOPinState.HIGH and shifted:
                callback(bytes(shifted))
            shifted.clear()

        self._spi_listeners.append(shifted.append)
        self.mcu.gpio[cs].add_listener(changed)

    def on_ws2812(self, callback, gpio):
        """Call back with the GRB bytes of each frame that LEDs on this pin would latch."""
        sending = False

        def latched(pixels):
            nonlocal sending
            sending = False
            callback(b"".join(map(bytes, pixels)))

        # While the core sleeps the emulator leaps to the next alarm, and leaves PIO behind.
        # So there is always an alarm close ahead while a frame is on the wire.
        def keep_pace():
            if sending:
                pace.schedule(PIO_STEP_NS)

        def changed(state, _before):
            nonlocal sending
            if state == GPIOPinState.HIGH and not sending:
                sending = True
                keep_pace()

        pace = self.mcu.clock.create_alarm(keep_pace)
        self.mcu.gpio[gpio].add_listener(changed)
        # Told that the wire's order is RGB, the decoder leaves the bytes as they came.
        Ws2812(gpio, color_order="RGB", on_pixels=latched).attach(self.mcu)

    @contextlib.contextmanager
    def serving(self):
        """Run in the background, at most in real time, with USB serial at the URL yielded."""
        done = threading.Event()
        with socket.create_server(("127.0.0.1", 0)) as server:
            thread = threading.Thread(target=self._serve, args=(server, done))
            thread.start()
            try:
                yield f"socket://127.0.0.1:{server.getsockname()[1]}"
            finally:
                done.set()
                thread.join()
                self._hang_up()

    def _serve(self, server, done):
        chance = random.Random(1)
        while not done.is_set():
            with self._lock:
                # While the computer is talking, its packets come at any moment, not on a beat.
                ms = chance.uniform(0.02, 0.2) if self._exchange(server) else 1
                due = time.monotonic() + ms / 1000
                self.run(ms)
            time.sleep(max(0, due - time.monotonic()))

    def _exchange(self, server):
        """Returns whether anything came from the computer."""
        output = self.receive()  # lost if nobody is listening
        data = b""
        if not self._client and _readable(server):
            self._client, _ = server.accept()
            self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if not self._client:
            return False
        try:
            while _readable(self._client):
                if not (data := self._client.recv(4096)):
                    raise ConnectionResetError
                self.send(data)
            self._client.sendall(output)
        except OSError:
            self._hang_up()
        return bool(data)

    def _hang_up(self):
        if self._client:
            self._client.close()
            self._client = None

    def _shift(self, spi, byte):
        for listener in self._spi_listeners:
            listener(byte)
        spi.complete_transmit(0)


class _Usb(USBCDC):
    """The computer's end of USB serial.

    The stock one answers each read at once, if need be with nothing, which floods the chip with
    interrupts. A real host says nothing until it has data, and so does this one.
    """

    def __init__(self, usb):
        super().__init__(usb)
        self.to_chip, self.from_chip = bytearray(), bytearray()
        self._wanted = 0
        self.on_serial_data = self.from_chip.extend
        self._control_read, usb.on_endpoint_read = usb.on_endpoint_read, self._read

    def answer_read(self):
        if self._wanted and self.to_chip:
            self.usb.endpoint_read_done(self._out_endpoint, self.to_chip[: self._wanted])
            del self.to_chip[: self._wanted]
            self._wanted = 0

    def _read(self, endpoint, size):
        if endpoint == self._out_endpoint:
            self._wanted = size
            self.answer_read()
        else:
            self._control_read(endpoint, size)

    def _on_controller_reset(self):
        super()._on_controller_reset()
        self._wanted = 0


def _readable(connection):
    return bool(select.select([connection], [], [], 0)[0])

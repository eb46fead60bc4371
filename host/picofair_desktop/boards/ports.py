"""Finding and opening a Pico's serial port, with a hint for each way that it can fail."""

import errno
import sys
from dataclasses import dataclass
from pathlib import Path

import serial
from serial.tools import list_ports

from picofair_portable.errors import PicofairError

MICROPYTHON_USB_ID = (0x2E8A, 0x0005)  # the same on all four Picos


@dataclass(frozen=True)
class Identity:
    """What stays the same when a board's port changes its name."""

    port: str
    serial_number: str | None = None
    usb_socket: str | None = None

    @classmethod
    def of(cls, port: str) -> "Identity":
        for listed in list_ports.comports():
            if listed.device == port:
                return cls(port, listed.serial_number, listed.location)
        return cls(port)

    def find(self) -> str | None:
        """Return the board's port now. Its old name may have gone to another board."""
        if not self.serial_number:
            return self.port
        for listed in list_ports.comports():  # clones may share one serial number
            if (listed.serial_number, listed.location) == (self.serial_number, self.usb_socket):
                return listed.device
        return None


def find_ports() -> list[str]:
    """Return the ports of the Picos that are running MicroPython."""
    ports = sorted(list_ports.comports())
    return [port.device for port in ports if (port.vid, port.pid) == MICROPYTHON_USB_ID]


def choose_port(port: str | None) -> str:
    """Return the port that the user named, else that of the only Pico."""
    if port is not None:
        return port
    ports = find_ports()
    if not ports:
        raise PicofairError(
            "no Pico found; plug one in with a cable that carries data, "
            "and if it is new, run `picofair flash`"
        )
    if len(ports) > 1:
        raise PicofairError(f"several Picos found ({', '.join(ports)}); choose one with --port")
    return ports[0]


def open_port(port: str, timeout: float) -> serial.SerialBase:
    """Open a device or a pyserial URL for us alone. Reads and writes wait `timeout` seconds."""
    try:
        # pyserial raises DTR as it opens, and MicroPython sends only while DTR is up.
        return serial.serial_for_url(
            port, baudrate=115200, timeout=timeout, write_timeout=timeout or None, exclusive=True
        )
    except (OSError, ValueError) as error:
        raise PicofairError(f"cannot open {port}: {_hint(port, error)}") from error


def _hint(port: str, error: Exception) -> str:
    number = getattr(error, "errno", None)
    if "://" in port:
        if isinstance(error.__context__, OSError):
            return "nothing answers there; check the address, and that its server is running"
        return "that is not a port's address; write it as socket://HOST:NUMBER"
    # Windows calls a port in use "access denied", and pyserial passes that on only as text.
    if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError(" in str(error):
        return "another program has it; close Thonny, mpremote or `picofair mirror`, and replug"
    if number == errno.EACCES and sys.platform != "win32":
        group = _group(port)
        return f"no permission; run `sudo usermod -aG {group} $USER`, then log out and in again"
    return "there is no such serial port; check the cable, or leave out --port to search"


def _group(port: str) -> str:
    """Return the group that may use a port: dialout on most systems, but uucp on some."""
    try:
        group = Path(port).group()
    except (OSError, KeyError):
        return "dialout"
    return "dialout" if group == "root" else group

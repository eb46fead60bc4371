"""Which boards to flash: serial ports that run MicroPython, and drives in BOOTSEL mode."""

from pathlib import Path

from serial.tools import list_ports

from picofair_desktop.boards import ports
from picofair_desktop.flashing import drives
from picofair_desktop.flashing.drives import Drive
from picofair_desktop.flashing.install import CIRCUITPYTHON
from picofair_portable.errors import PicofairError

# CircuitPython's USB ids on a Pico, a Pico W, a Pico 2 and a Pico 2 W.
_CIRCUITPYTHON_IDS = {(0x239A, 0x80F4), (0x239A, 0x8120), (0x2E8A, 0x000B), (0x239A, 0x8162)}


def choose_boards(port: str | None, every: bool) -> list[str | Drive]:
    if port is not None:
        return [drives.at(Path(port)) or port]
    found: list[str | Drive] = [*ports.find_ports(), *drives.find_drives()]
    circuit = [p.device for p in list_ports.comports() if (p.vid, p.pid) in _CIRCUITPYTHON_IDS]
    if not found:
        raise PicofairError(f"{circuit[0]}: {CIRCUITPYTHON}" if circuit else _why_none())
    if every:
        return found + sorted(circuit)  # so that the report says why each was skipped
    if len(found) > 1:
        raise PicofairError(
            f"several Picos found ({', '.join(map(str, found))}); "
            "choose one with --port, or flash them all with --all"
        )
    return found


def _why_none() -> str:
    if command := drives.mount_command():
        return f"a Pico is in BOOTSEL mode, but its drive is not mounted; run `{command}` first"
    return (
        "no Pico found; plug one in with a cable that carries data, "
        "and if it has no MicroPython yet, hold its BOOTSEL button as you do"
    )

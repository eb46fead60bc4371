"""Stand-ins for the standard modules that lead to hardware: the clock, and USB serial."""

from __future__ import annotations

from picofair_portable.interpreter.stand_ins import Module, ticks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.emulator.circuit import Circuit
    from picofair_portable.interpreter.python import Python

POLLIN, POLLOUT = 1, 4
USB_BUFFER = 256


def standard_modules(circuit: Circuit, python: Python) -> dict[str, Any]:
    usb = _Usb(circuit)

    def print_exception(error: BaseException, file: Any) -> None:
        file.write(python.traceback(error))

    system = {"stdin": usb, "stdout": usb, "print_exception": print_exception, "path": []}
    return {
        "time": Module(ticks(lambda: circuit.now)),
        "sys": Module(dict(python.contents("sys"), **system)),
        "select": Module({"poll": lambda: _Poll(circuit), "POLLIN": POLLIN, "POLLOUT": POLLOUT}),
    }


class _Usb:
    """Both `sys.stdin` and `sys.stdout`, and their buffers."""

    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit
        self.buffer = self

    def readinto(self, byte: bytearray) -> int:
        waiting = self._circuit.to_board
        byte[0], waiting[:1] = waiting[0], b""
        return 1

    def write(self, data: bytes) -> None:
        """Send bytes. A full buffer costs a real board half a second, and the rest of them."""
        room = USB_BUFFER - len(self._circuit.from_board)
        self._circuit.from_board.extend(data[:room])
        if len(data) > room:
            self._circuit.now += 500


class _Poll:
    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit

    def register(self, _stream: object, event: int) -> None:
        self._reading = event == POLLIN

    def ipoll(self, _timeout: int) -> tuple[int, ...]:
        circuit = self._circuit
        ready = circuit.to_board if self._reading else len(circuit.from_board) < USB_BUFFER
        return (1,) if ready else ()

"""Typing at MicroPython's prompt: stopping a board's program, running scripts, starting it."""

from __future__ import annotations

from picofair_portable.errors import PicofairError
from picofair_portable.messages import translated
from picofair_portable.stage.readout import plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import TypeVar

    _T = TypeVar("_T")
    Task = Generator[bytes, bytes, _T]

INTERRUPT_SECONDS = 8.0  # seconds spent on stopping the board's program
TIMEOUT_SECONDS = (
    60.0  # seconds that a script or a start may take; an emulated board is 30 times slower
)
_QUIET = 0.05  # seconds of silence, after which a board has finished printing
_MOST_RECEIVED = 8192  # bytes: a program may print for ever
_CTRL_A, _CTRL_B, _CTRL_C, _CTRL_D = b"\x01", b"\x02", b"\x03", b"\x04"
_PROMPT, _RAW_PROMPT, _REBOOTING = b">>> ", b"raw REPL; CTRL-B to exit\r\n>", b"soft reboot\r\n"
LEAVE = _CTRL_B  # to the prompt that people use
RESTART = _CTRL_C + _CTRL_B + _CTRL_D  # from either prompt, into main.py


class BoardError(PicofairError):
    """An exception on the board. `cause` is the last line of its traceback."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            translated(
                "the board reported {cause}; plug it in again, and try once more",
                cause=plain(cause),
            )
        )
        self.cause = cause


class Repl:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._now = clock
        self._raw = False
        self.received = b""  # the end of what the board has said

    def interrupt(self) -> Task[None]:
        """Try to stop the board's program."""
        self._raw, start = False, self._now()
        while (waited := self._now() - start) < INTERRUPT_SECONDS:
            if waited > INTERRUPT_SECONDS / 8:
                # A bare `except:` swallows one, so land another while it is doing that.
                for _ in range(256):
                    yield from self._send(_CTRL_C)
            if (
                yield from self._send_and_expect(_CTRL_C + _CTRL_B, _PROMPT, INTERRUPT_SECONDS / 8)
            ):
                break
        spoke = self._now()
        while self._now() < min(spoke + _QUIET, start + INTERRUPT_SECONDS):
            if (yield from self._send(b"")):
                spoke = self._now()

    def reboot(self, seconds: float, with_main: bool) -> Task[bool]:
        """Run boot.py again, and perhaps main.py. If they take too long, stop them: False."""
        self.received = b""
        keys, prompt = (_CTRL_D, _PROMPT) if with_main else (_CTRL_A + _CTRL_D, _RAW_PROMPT)
        if not (yield from self._send_and_expect(keys, _REBOOTING, INTERRUPT_SECONDS)):
            raise _no_prompt()
        self.received = self.received.partition(_REBOOTING)[2]
        if prompt in self.received or (yield from self._send_and_expect(b"", prompt, seconds)):
            self._raw = not with_main
            return True
        yield from self.interrupt()
        return False

    def restart(self) -> Task[None]:
        """Start main.py afresh, and leave it running. The port stays open."""
        self._raw, self.received = False, b""
        if not (yield from self._send_and_expect(RESTART, _REBOOTING, INTERRUPT_SECONDS)):
            raise lost()

    def run(self, script: str) -> Task[str]:
        """Run a script, and return what it printed. What the last one defined is still there."""
        yield from self._go_raw()
        pieces = [(yield script.encode() + _CTRL_D)]  # USB holds back what the board can't yet take
        ends, deadline = pieces[0].count(_CTRL_D), self._now() + TIMEOUT_SECONDS
        while ends < 2:  # one ends the output, and one the traceback
            if self._now() > deadline:
                raise lost()
            if data := (yield b""):
                pieces.append(data)
                ends += data.count(_CTRL_D)
        printed, traceback = b"".join(pieces).partition(b"OK")[2].split(_CTRL_D)[:2]
        if traceback:
            raise BoardError(readable(traceback).strip().split("\n")[-1])
        return readable(printed)

    def call_last(self, function: str) -> Task[None]:
        """Call `machine.reset` or `machine.bootloader`, which take the port away."""
        yield from self._go_raw()
        script = f"import machine, time; time.sleep_ms(100); machine.{function}()"
        self.received = b""
        if not (
            yield from self._send_and_expect(script.encode() + _CTRL_D, b"OK", INTERRUPT_SECONDS)
        ):
            raise lost()

    def _go_raw(self) -> Task[None]:
        if not (
            self._raw
            or (yield from self._send_and_expect(_CTRL_C + _CTRL_A, _RAW_PROMPT, INTERRUPT_SECONDS))
        ):
            raise _no_prompt()
        self._raw = True

    def _send_and_expect(self, keys: bytes, words: bytes, seconds: float) -> Task[bool]:
        deadline, news = self._now() + seconds, self.received[1 - len(words) :]
        news += yield from self._send(keys)
        while words not in news:
            if self._now() > deadline:
                return False
            news = news[-len(words) :] + (yield from self._send(b""))
        return True

    def _send(self, keys: bytes) -> Task[bytes]:
        data = yield keys
        self.received = (self.received + data)[-_MOST_RECEIVED:]
        return data


def readable(data: bytes) -> str:
    """Decode what a board printed. MicroPython's `decode` cannot replace bad bytes itself."""
    lines = []
    for line in data.split(b"\n"):
        try:
            lines.append(line.decode())
        except UnicodeError:
            lines.append("".join(chr(byte) if byte < 128 else "?" for byte in line))
    return "\n".join(lines)


def lost() -> PicofairError:
    return PicofairError(
        translated(
            "lost touch with the board; close any program that uses it, plug it in again, "
            "and try once more"
        )
    )


def _no_prompt() -> PicofairError:
    return PicofairError(
        translated(
            "no MicroPython prompt: either this is not a Pico, or its program will not stop; "
            "plug it in again, and if that does not help, see docs/flashing.md"
        )
    )

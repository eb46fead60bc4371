"""Runs a script on a board. Nothing else loads this file.

The script's source runs as written. Each wait runs the console's loop until the wait is over, and
a timer runs it while the script is busy. The script is left as if by Ctrl-C.
"""

import builtins
import io
import os
import sys

import machine
from micropython import schedule

import picofair
from picofair.script import Script, Waits, names
from picofair_pico import script_time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair.console import Console
    from picofair.script import Wait
    from picofair_pico.device import Device
    from picofair_pico.guard import Guard

_TICK_MS = 16
_MOST_PRINTED = 2000  # letters that are kept until the link is free
_CONSOLE_CALLS = 10  # the console's work takes as much stack as this many nested calls
# A script that is being left has a while to tidy up. Then it is interrupted again and again, until
# that lands outside any `try`.
_TIDY_TICKS, _INTERRUPT_MS, _MOST_INTERRUPTS = 10, 1, 2000
_PART_MODULES = ("machine", "umachine", "neopixel", "rp2")
_QUEUE_LENGTH = 8  # of MicroPython's scheduler
_CTRL_C = b"\x03"
_print = print


def modules_for_parts(texts: "list[str]") -> "set[str]":
    """Return the modules that these files import with which to drive parts themselves."""
    found = set()
    for text in texts:
        if any(name in text for name in _PART_MODULES):
            for line in text.split("\n"):
                for statement in line.partition("#")[0].replace(":", ";").split(";"):
                    words = statement.replace(",", " ").split()
                    if words and words[0] in ("from", "import"):
                        found.update(words[1:2] if words[0] == "from" else words[1:])
    return {name for name in found if name in _PART_MODULES}


class BoardScript(Script):
    """A compiled script. The main loop calls `run` once the console has started it."""

    def __init__(self, console: "Console", code: "Any", part_modules: "set[str]") -> None:
        super().__init__(console, self._become_due)
        self._code, self._part_modules = code, part_modules
        self._printed = ""
        self._is_running = self._is_waiting = self._has_waited = False
        self._next: Callable[[], None] | None = (
            None  # what the console does once this has been left
        )
        self._ticks_since_left = 0

    def run(self, device: "Device", guard: "Guard") -> None:
        """Run the script until it ends, fails or is left."""
        self._device, self._guard = device, guard
        console: Any = self._console
        variables: dict[str, Any] = {"__name__": "__main__"}
        failure = None
        # The console must not begin anything else on top of the script's stack and heap.
        console.start, console.fail = self._put_off(console.start), self._put_off(console.fail)
        added = self._add_names()
        try:
            try:
                self._run(variables)
            finally:  # there is no jump before this, so no interruption can land there
                self._is_running = False
                os.dupterm(None)
                for _ in range(20):  # any that was on its way lands here
                    pass
        except BaseException as error:
            failure = error
        self._timer.deinit()
        if self._part_modules:
            from picofair_pico.script_parts import stop_all

            stop_all(self._part_modules)  # while its callbacks still have their variables
        variables.clear()
        for _ in range(_QUEUE_LENGTH):  # the scheduler keeps its last callbacks, and so all of this
            schedule(id, None)  # type: ignore[arg-type]
        console.start = console.fail = None  # as `del` would leave the values in the heap
        del console.start, console.fail
        self._remove_names(added)
        self._send_printed()
        if self._part_modules:
            device.wire_up()
        self.is_due, device.stale = False, True
        self._conclude(failure)

    def _run(self, variables: "dict[str, Any]") -> None:
        self._timer = machine.Timer(-1)
        if self._part_modules:
            from picofair_pico.script_parts import lend

            lend(self._device)
        self.is_due, self._has_waited, self._is_running = False, True, True
        self._timer.init(period=_TICK_MS, callback=self._tick)
        exec(self._code, variables)
        while self._part_modules:  # its picture stays, and its timers and interrupts go on
            self._wait(self.pass_time(1))

    def _conclude(self, failure: "BaseException | None") -> None:
        if self._next is _stop or (isinstance(failure, KeyboardInterrupt) and not self._next):
            _stop()
        try:
            if self._next:
                self._next()
            elif failure is None or isinstance(failure, SystemExit):
                self.end()
            else:
                self._device.show_fault(failure)
        except (Exception, SystemExit) as error:  # the next game's
            self._device.show_fault(error)

    def _become_due(self) -> None:
        self.is_due = True

    def _put_off(self, action: "Callable[..., None]") -> "Callable[..., None]":
        def later(*args: "Any", **kwargs: "Any") -> None:
            self._next = lambda: action(*args, **kwargs)
            self.is_due = True

        return later

    def _wait(self, steps: "Wait[Any]") -> "Any":
        """Run the console until a wait is over, and return the wait's value."""
        if self._next:
            raise KeyboardInterrupt
        try:
            while True:
                next(steps)
                if self._is_waiting:  # this is a timer's or a pin's callback, inside another wait
                    raise RuntimeError("a callback cannot wait")
                self._run_console()
        except StopIteration as finished:
            return finished.value

    def _run_console(self) -> None:
        """Run the console until the script is woken. It then runs before anything is drawn."""
        device, guard = self._device, self._guard
        self._is_waiting = True
        try:
            while not self.is_due:
                guard.missed = 0
                rest = device.work()
                if rest:
                    self._follow_link()
                    device.rest(rest)
        except KeyboardInterrupt:  # a real Ctrl-C, which the script may well catch
            self._next = _stop
        finally:
            self.is_due = self._is_waiting = False
            self._has_waited = True
        if self._next:
            raise KeyboardInterrupt

    def _tick(self, _timer: machine.Timer) -> None:
        if self._is_waiting or not self._is_running:
            return
        self._guard.missed = 0
        if self._next:
            self._interrupt()
        elif self._has_waited:
            self._has_waited = False
        elif _has_stack(_CONSOLE_CALLS):
            self._run_console_while_busy()

    def _run_console_while_busy(self) -> None:
        self.show_while_busy()
        self._is_waiting = True
        try:
            for _ in range(20):  # the script must get a turn, however much there is to do
                self.is_due = False
                if self._next or self._device.work():
                    break
            self._follow_link()
        except KeyboardInterrupt:
            self._next = _stop
        except MemoryError:  # the script has filled the heap, and will soon find that out
            pass
        finally:
            self.is_due = self._is_waiting = False
        if self._next:
            self._ticks_since_left = 0
            _raise_in_script()

    def _interrupt(self) -> None:
        self._ticks_since_left += 1
        if self._ticks_since_left == _TIDY_TICKS:
            self._timer.init(period=_INTERRUPT_MS, callback=self._tick)
        elif self._ticks_since_left > _MOST_INTERRUPTS:
            machine.reset()
        elif self._ticks_since_left > _TIDY_TICKS:
            _raise_in_script()

    def _follow_link(self) -> None:
        link = self._device.link
        self._console.has_keyboard = link.attached
        if self._printed and not (link.attached and link.picture_changed):  # so it never piles up
            self._send_printed()

    def _send_printed(self) -> None:
        text, self._printed = self._printed, ""
        if text:
            self._device.link.send(["print", text])

    def _print(self, *values: object, sep: str = " ", end: str = "\n", file: "Any" = None) -> None:
        if file is not None and file is not sys.stdout and file is not sys.stderr:
            _print(*values, sep=sep, end=end, file=file)
            return
        buffer = io.StringIO()
        _print(*values, sep=sep, end=end, file=buffer)
        self._printed = (self._printed + buffer.getvalue())[-_MOST_PRINTED:]

    def _add_names(self) -> "list[str]":
        """Put the script's functions where it will look for them. Returns those in `picofair`."""
        waits, wait = Waits(self, self._console), self._wait
        self._console.has_keyboard = self._device.link.attached

        def waiting(steps: "Callable[..., Wait[Any]]") -> "Callable[..., Any]":
            return lambda *args, **kwargs: wait(steps(*args, **kwargs))

        def read_line(prompt: object = "") -> str:
            self._print(prompt, end="")
            line: str = wait(waits.input(prompt))
            self._print(line)
            return line

        api = names(self, waits, waiting)
        if self._part_modules:
            api["sleep"] = sys.modules["time"].sleep
        else:
            script_time.install(api["sleep"])
        for name, value in api.items():
            setattr(picofair, name, value)
        picofair.__all__.extend(api)
        builtins.input, builtins.print = read_line, self._print  # type: ignore[assignment]
        return list(api)

    def _remove_names(self, added: "list[str]") -> None:
        del builtins.input, builtins.print
        for name in added:
            delattr(picofair, name)
            picofair.__all__.remove(name)
        script_time.remove()


def _stop() -> None:
    raise KeyboardInterrupt


def _has_stack(calls: int) -> bool:
    try:
        return not calls or _has_stack(calls - 1)
    except RuntimeError:
        return False


def _raise_in_script() -> None:
    """Type Ctrl-C, which is the only way to raise an exception in code that a timer interrupted.

    It is scheduled, or it would be raised here.
    """
    os.dupterm(io.BytesIO(_CTRL_C * 8))
    schedule(os.dupterm_notify, None)

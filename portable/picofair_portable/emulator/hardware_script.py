"""Gives a script `machine`, `neopixel` and `framebuf`, and runs its timers and interrupts."""

from __future__ import annotations

from picofair import FPS, settings
from picofair_portable.emulator import peripherals, wiring_advice
from picofair_portable.emulator.buses import NeoPixel
from picofair_portable.emulator.circuit import Circuit
from picofair_portable.emulator.script_circuit import ScriptCircuit
from picofair_portable.interpreter.pico_modules import NeedsABoard, not_emulated
from picofair_portable.messages import translated
from picofair_portable.sandbox.script import ScriptSandbox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair.console import Console
    from picofair.script import Script
    from picofair_portable.emulator.types import WiringAdvice
    from picofair_portable.instrumentation.coroutines import Steps
    from picofair_portable.interpreter.python import Python
    from picofair_portable.projects.types import Project
    from picofair_portable.sandbox.modules import Printed

_FRAME_US = 1_000_000 // FPS
_FRAME_PARTS = 10_000  # in which `Script.owed` is kept
_LEAST_HANDLER_US = 50  # so that even the fastest timer leaves a frame room to end
_CPU_HERTZ = 125_000_000
# The rest of a Pico's `machine`.
_NOT_EMULATED = """ADCBlock I2CTarget I2S PinBase RTC Signal UART USBDevice WDT bitstream bootloader
    deepsleep dht_readinto disable_irq enable_irq mem16 mem32 mem8 reset reset_cause soft_reset
    time_pulse_us unique_id PWRON_RESET WDT_RESET""".split()  # noqa: SIM905


class HardwareScript(ScriptSandbox):
    """A script's sandbox. It has a `circuit` once the script has imported `machine`."""

    def __init__(self, python: Python, project: Project, printed: Printed) -> None:
        super().__init__(python, project, printed)
        self.circuit: ScriptCircuit | None = None
        self.wiring_changes: list[str] = []  # for the next run, as in ["din_pin=0"]
        self.may_wait.add("lightsleep")
        self.modules.emulated = {
            "machine": self._machine,
            "neopixel": lambda: {"NeoPixel": NeoPixel},
            "framebuf": self._framebuf,
        }
        self._console: Console | None = None
        self._has_read = False  # a pin, since the last turn of a `while` loop
        self._advice: WiringAdvice | None = None
        self._advised_on: object = None

    def start(self, console: Console) -> Script:
        self._forget_circuit()
        self._console = console
        script = super().start(console)
        assert self._steps
        self._invoke = self.coroutines.hooks()["__invoke__"]
        self._steps = self._with_handlers(script, self._steps)
        return script

    def clear(self) -> None:
        super().clear()
        self._forget_circuit()

    def advice(self) -> WiringAdvice | None:
        """Return what to say of the wiring, if it does not suit the script so far."""
        circuit, console = self.circuit, self._console
        if circuit and console and (summary := circuit.usage.summary()) != self._advised_on:
            self._advised_on = summary
            self._advice = wiring_advice.advise(circuit.usage, circuit.wiring, console.settings)
        # Once it has ended, the screen may hold the console's own "OK".
        is_running = console and not console.ending
        if circuit and is_running and self._script and any(self._script.shown):
            text = translated(
                "A program that imports machine has the panel to itself, so screen cannot "
                "draw on it. Use only one of them."
            )
            self._advice = self._advice or {"text": text, "offer": None}
        return self._advice

    def _forget_circuit(self) -> None:
        self.circuit = self._advice = self._advised_on = self._console = None
        self._has_read = False
        self.modules.unload("machine")

    def _machine(self) -> dict[str, Any]:
        if self._console:
            wiring = wiring_advice.rewired(self._console.settings, self.wiring_changes)
            self.circuit = ScriptCircuit(
                wiring, self._console, self.microseconds, self._spend, self._note_read
            )
        # Until the script starts, its imports are only being checked.
        names = peripherals.machine(self.circuit or Circuit(settings.read({})))
        names.update({name: _NotEmulated(f"machine.{name}") for name in _NOT_EMULATED})
        names.update(freq=_cpu_frequency, idle=self._note_read)
        names["lightsleep"] = self.modules.load("time").sleep_ms
        return names

    def _framebuf(self) -> dict[str, Any]:
        try:
            return self._python.contents("framebuf")
        except ImportError:
            raise NeedsABoard(translated("This Python has no framebuf. Run without --cpython."))

    def _spend(self, microseconds: int) -> None:
        self.monitor.charge(microseconds)
        if self._busy_us() >= _FRAME_US:
            self.monitor.ask_to_pause()

    def _busy_us(self) -> int:
        return self.monitor.spent_us() - self._began_us

    def _note_read(self) -> None:
        self._has_read = True
        self.monitor.ask_to_pause()

    def _resume(self) -> None:
        if self.circuit:
            self.circuit.follow_buttons()
        super()._resume()

    def _pause(self) -> Steps:
        """A `while` loop that reads pins and sends nothing is polling. A `for` loop will end."""
        script, circuit, monitor = self._script, self.circuit, self.monitor
        assert script
        if not (circuit and self._has_read) or script.owed > 0 or self._busy_us() >= _FRAME_US:
            self._has_read = False
            yield from super()._pause()
        elif monitor.trail and monitor.sites[monitor.trail[-1]][1].kind == "While":
            has_sent, self._has_read, circuit.has_sent = circuit.has_sent, False, False
            monitor.overdue.clear()
            if not has_sent:
                yield from script.poll("pin")

    def _with_handlers(self, script: Script, main: Steps | None) -> Steps:
        """Run the script, and its handlers whenever it waits. Those may outlive its last line."""
        while True:
            if self.circuit:
                yield from self._run_handlers(script, self.circuit)
            try:
                if main:
                    next(main)
            except StopIteration:
                main = None
                script.show()
            circuit = self.circuit
            if not (main or (circuit and (circuit.timers or circuit.interrupts))):
                return
            yield False

    def _run_handlers(self, script: Script, circuit: ScriptCircuit) -> Steps:
        while circuit.queued:
            handler, pin = circuit.queued.pop(0)
            yield from self._run_handler(script, handler, pin, min(script.owed, 0))
        until_us = min(script.frame * 1_000_000 // FPS, script.microseconds())
        while circuit.timers:
            timer = min(circuit.timers, key=lambda running: running.due_us)
            due_us = timer.due_us
            if due_us > until_us:
                break
            if timer.mode == timer.ONE_SHOT:
                timer.deinit()
            owed = -(-due_us * FPS * _FRAME_PARTS // 1_000_000) - script.frame * _FRAME_PARTS
            took_us = yield from self._run_handler(script, timer.callback, timer, owed)
            if timer.due_us == due_us:  # or else its callback has set it again
                timer.due_us += max(timer.period_us, took_us, _LEAST_HANDLER_US)

    def _run_handler(self, script: Script, handler: Any, argument: object, owed: int) -> Steps:
        """Call a handler, with the clock set back by `owed`. Returns the microseconds it took."""
        wait_ends = script.frame * _FRAME_PARTS + script.owed  # the wait that it interrupts
        script.owed = owed
        began_us, frame, busy_us = script.microseconds(), script.frame, self._busy_us()
        yield from self._invoke(handler)(argument)
        busy_us = self._busy_us() - (busy_us if script.frame == frame else 0)
        took_us = script.microseconds() - began_us + max(busy_us, 0)
        script.owed = max(script.owed, wait_ends - script.frame * _FRAME_PARTS)
        script.shown[:] = script.canvas.pixels
        return took_us


class _NotEmulated:
    """It can be imported, as many programs import more than they use."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __call__(self, *_args: object, **_kwargs: object) -> None:
        raise not_emulated(self._name)

    __getitem__ = __setitem__ = __call__

    def __getattr__(self, name: str) -> None:
        raise AttributeError(name) if name.startswith("_") else not_emulated(self._name)


def _cpu_frequency(hertz: int | None = None) -> int:
    if hertz not in (None, _CPU_HERTZ):
        raise not_emulated(f"machine.freq({hertz})")
    return _CPU_HERTZ

"""The firmware on emulated parts: time and inputs go in, and then you read its outputs."""

from __future__ import annotations

from picofair import panels, scores, settings, stored
from picofair.game import BUTTONS
from picofair.settings import value_of
from picofair_portable.debugger import fields
from picofair_portable.emulator.circuit import Circuit
from picofair_portable.emulator.peripherals import hardware_modules
from picofair_portable.emulator.playback import Playback
from picofair_portable.emulator.runtime import standard_modules
from picofair_portable.emulator.student_games import StudentGames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from picofair.types import Options, SettingChanges
    from picofair_portable.debugger.types import Row
    from picofair_portable.emulator.types import (
        Event,
        FaultLocation,
        Hardware,
        Input,
        PipeReport,
        PlaybackProgress,
        RecordedStep,
    )
    from picofair_portable.interpreter.python import Python
    from picofair_portable.meter.types import MeterReading, Need
    from picofair_portable.projects.types import Project

_OPEN_MS = 12  # a button stays up this long between presses, so that they are not taken for bounce
_FIELD_ROWS = 22


class Emulator:
    """A board with a virtual clock.

    The `forced` settings apply without being saved. The parts follow the settings, unless `wiring`
    fixes them.

    Each of `games` is as `StudentGames.put` takes it.
    """

    def __init__(
        self,
        python: Python,
        forced: SettingChanges,
        seed: int | None,
        wiring: SettingChanges | None,
        games: Sequence[Project],
    ) -> None:
        self.listener: Callable[[Event], None] | None = None
        parts = settings.changed(dict(settings.DEFAULTS), dict(forced, **(wiring or {})))
        self.circuit = circuit = Circuit(parts)
        python.install(dict(standard_modules(circuit, python), **hardware_modules(circuit)))
        self.games = StudentGames(python, circuit, python.firmware("own_games"))
        for game in games:
            self.games.put(game)
        self._has_games = bool(games)
        self.device = python.firmware("device").Device(forced, seed, games=self.games)
        self.device.open_link()
        self.console = self.device.console
        if wiring is None:
            circuit.before_bus = lambda: circuit.connect(self.console.settings)
        self.device.wire_up()
        self._edge_at: dict[str, int] = {}  # when each button last moved, or will
        self._ahead = 0  # milliseconds that a game has slept or looped past the last step's end
        self._playback: Playback | None = None
        self._fields, self._fields_frame = fields.Table([]), 0  # as last read, and when
        self._closed = False
        self._run(0)

    def step(self, ms: int, inputs: Sequence[Input] = ()) -> Any:
        """Take some inputs, each [name, arguments...], then let time pass.

        Returns the last one's reply. The inputs are this class's `_on_` methods.
        """
        reply = None
        for name, *arguments in inputs:
            self._listen()
            reply = getattr(self, f"_on_{name}")(*arguments)
        self._run(ms)
        if self._has_games:
            self._read_state()  # for its faults
        return reply

    def read(self, what: str) -> Any:
        """Return one of the board's outputs. They are this class's `_read_` methods."""
        return getattr(self, f"_read_{what}")()

    def measure_heap(self, overhead: Callable[[], int]) -> None:
        """Stop a game that holds too much memory. Call it just after the heap has been collected.

        `overhead` returns the bytes that the caller holds, which are not the game's.
        """
        if self._fields.rows:  # those would be counted too, and only the next frame needs them
            if not 0 <= self.console.frame - self._fields_frame <= 1:
                self._fields = fields.Table([])
        elif self._has_games:
            self._listen()
            self.games.measure_heap(self.device, overhead)

    def _on_switch(self, button: str, down: bool) -> None:
        """Close or open a button's contacts."""
        circuit = self.circuit
        gpio = value_of(circuit.wiring, f"{button}_pin")
        if gpio is None:  # a board without this button can still be sent its presses
            self._on_ask(["press" if down else "release", button])
            return
        earliest = self._edge_at.get(button, -_OPEN_MS) + (_OPEN_MS if down else 0)
        self._edge_at[button] = max(circuit.now, earliest)
        circuit.switch(gpio, down, self._edge_at[button])

    def _on_ask(self, command: list[Any]) -> Any:
        """Run one of the link's commands, and return its reply."""
        if command[:1] == ["start"]:
            self._ahead = 0
        reply = self._obey(command)
        self._run(0)
        while self.device.unshown and self._run(1):  # a panel may be busy with the picture before
            pass
        return reply

    def _on_bests(self, file: str) -> None:
        """Take any higher best from a scores file, in hex, that other boards save to as well."""
        try:
            shared = scores.read(stored.parse(bytes.fromhex(file)))
        except ValueError:  # it is damaged, and the next save replaces it
            return
        for key, score in shared.items():
            if key.endswith("." + scores.BEST):
                scores.join(self.console.scores, key, score)

    def _on_usb(self, text: str) -> None:
        self.circuit.to_board.extend(text.encode())

    def _on_game(self, game: Project) -> None:
        """Add a student's game, or replace it from its next start."""
        self.games.put(game)

    def _on_pipe(self, lines: list[str], is_last: bool) -> None:
        """Add to a script's stdin. From the first call on, scripts run as commands."""
        from picofair_portable.emulator.pipe import Pipe  # which the page never needs

        self.games.pipe = self.games.pipe or Pipe()
        self.games.pipe.feed(lines, is_last)

    def _on_recording(
        self, game: str, seed: int, options: Options, steps: list[RecordedStep], best: int
    ) -> None:
        """Load a recording. The `replay` input starts it."""
        self._playback = None
        self._on_ask(["start", "menu", None, {}, False])  # lets go of any button
        self._playback = Playback(steps, best, self.console, self._obey)
        self._replay_command = ["start", game, seed, options, False]

    def _on_replay(self) -> None:
        """Start the recording. This is a step of its own, so that the heap is measured between."""
        self._on_ask(self._replay_command)

    def _on_over(self) -> None:
        """Let a player take over from a moment that was rewound to, with no button down."""
        self._playback = None
        self.circuit.edges.clear()
        for button in BUTTONS:
            self._on_switch(button, False)
            self._obey(["release", button])
            self.console.release(button)
        self.device.unshown = True

    def _on_halt(self, details: str, replayed: int | None) -> None:
        """Show that the board before this one was stopped, `replayed` frames into any replay."""
        if replayed is not None:
            self._playback = Playback([], 0, self.console, self._obey)
            self._playback.break_off(replayed)
        self.console.fail("Stuck", details)
        self.device.stale = True

    def _on_close(self) -> None:
        try:
            self.device.save()  # in case the menu was still waiting to
        except OSError:  # a folder that cannot be written has shown as an error already
            pass
        self.device.close()
        self.games.close()
        self._closed = True

    def _read_picture(self) -> tuple[int, int, bytes]:
        if own := self.games.script_circuit(self.console):
            return own.picture()
        width, height = panels.size(self.circuit.wiring["panel"])
        return width, height, self.circuit.pixels()

    def _read_state(self) -> Any:
        try:
            return self.console.report()
        except Exception as error:  # as the link would find
            self.device.show_fault(error)
            return self.console.report()

    def _read_settings(self) -> Any:
        return self.console.settings

    def _read_scores(self) -> Any:
        return self.console.scores

    def _read_error(self) -> Any:
        return self.console.error

    def _read_fault(self) -> FaultLocation | None:
        """Return where the error is, if it is in a student's file."""
        fault = self.games.fault if self.console.error else None
        if not fault:
            return None
        return {"file": fault.file, "line": fault.line, "needs_a_board": fault.needs_a_board}

    def _read_meter(self) -> MeterReading | None:
        """Return what a student's game would take of a Pico."""
        return self.games.meter.reading() if self.games.meter else None

    def _read_fields(self) -> list[Row]:
        """Return a student's variables, with changes marked if they were read a frame ago too."""
        frame = self.console.frame
        before = self._fields if frame == self._fields_frame + 1 else fields.Table([])
        groups = fields.groups(self.games.sandbox, self.games.game)
        self._fields, self._fields_frame = fields.opened_out(groups, _FIELD_ROWS), frame
        return self._fields.mark_changes(before)

    def _read_is_a_script(self) -> bool:
        return self.games.is_a_script

    def _read_code(self) -> dict[str, str] | None:
        """Return the Python files of the last game to be put, as a real board should get them."""
        return self.games.code

    def _read_need(self) -> Need | None:
        return self.games.need()

    def _read_tone(self) -> int:
        if own := self.games.script_circuit(self.console):
            return own.tone() if self.console.result is None else 0
        return self.circuit.tone()

    def _read_hardware(self) -> Hardware | None:
        return self.games.hardware(self.console)

    def _read_frame(self) -> Any:
        return self.console.frame

    def _read_playback(self) -> PlaybackProgress | None:
        return self._playback.progress() if self._playback else None

    def _read_printed(self) -> str:
        """Return what has been printed since this was last read."""
        return self.games.printed.take()

    def _read_pipe(self) -> PipeReport:
        if self.games.pipe:
            return self.games.pipe.report()
        return {"written": [], "wants_input": False, "exit_code": None}  # as after a restart

    def _obey(self, command: list[Any]) -> Any:
        self._listen()
        return self._guarded(lambda: self.device.link.remote.execute(command))

    def _guarded(self, work: Callable[[], Any]) -> Any:
        return self.games.run_guarded(self.device, work) if self._has_games else work()

    def _listen(self) -> None:
        if not self.device.link.attached:
            self.console.listener = self._hear if self.listener or self._playback else None

    def _hear(self, event: Event) -> None:
        if self.listener:
            self.listener(event)
        if self._playback:
            self._playback.hear(event)

    def _run(self, ms: int) -> bool:
        """Poll the firmware as its main loop would, but leap over the rests. False once stopped."""
        circuit, device, console = self.circuit, self.device, self.console
        if self._closed:
            return False
        if ms < self._ahead:
            self._ahead -= ms
            return False
        end = circuit.now + ms - self._ahead
        self._listen()
        while True:
            if circuit.edges:
                circuit.run_edges()
            before = circuit.now
            rest = self._guarded(device.poll)
            if (self.listener or self._playback) and not device.stale:
                self._hear(["picture", console.frame, bytes(console.screen.pixels)])
            # A game that overruns every frame never rests, and yet a step has to end.
            if device.stale or not (rest or circuit.now != before):
                continue
            if self._playback and self._playback.left == 0:
                return False
            wake = circuit.now + (rest or 0)
            if circuit.edges:
                wake = max(min(wake, circuit.edges[0][0]), circuit.now)
            if wake > end:
                self._ahead = 0 if console.error else max(circuit.now - end, 0)
                circuit.now = max(circuit.now, end)
                return True
            circuit.now = wake

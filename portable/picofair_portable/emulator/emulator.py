"""The firmware, its parts and its clock, in lockstep: time and inputs go in, and then you look."""

from __future__ import annotations

from picofair import panels, scores, settings, stored
from picofair.game import BUTTONS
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

    from picofair_portable.debugger.types import Row
    from picofair_portable.interpreter.python import Python
    from picofair_portable.meter.types import Need

_OPEN_MS = 12  # a button stays up this long between presses, so that they are not taken for bounce
_FIELD_ROWS = 22


class Emulator:
    """`forced` settings hold unsaved. The parts follow the settings, unless `wiring` fixes them.

    Each of `games` is as `StudentGames.put` takes it.
    """

    def __init__(
        self,
        python: Python,
        forced: dict[str, Any],
        seed: int | None,
        wiring: dict[str, Any] | None,
        games: Sequence[dict[str, Any]],
    ) -> None:
        self.listener: Callable[[list[Any]], None] | None = None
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
        self._fields: tuple[int, fields.Table] = 0, fields.Table([])  # as last seen, and when
        self._closed = False
        self._run(0)

    def step(self, ms: int, inputs: Sequence[Sequence[Any]] = ()) -> Any:
        """Take some inputs, each [name, arguments...], then let time pass.

        Returns the last one's reply. The inputs are this class's `_take_` methods.
        """
        reply = None
        for given in inputs:
            self._listen()
            reply = getattr(self, f"_take_{given[0]}")(*given[1:])
        self._run(ms)
        if self._has_games:
            self._see_state()  # for its faults
        return reply

    def look(self, what: str) -> Any:
        """One of the things that can be seen of a board. They are the `_see_` methods."""
        return getattr(self, f"_see_{what}")()

    def weigh(self, besides: Callable[[], int]) -> None:
        """Call just after the heap has been collected. A game that holds too much is stopped."""
        if self._fields[
            1
        ].rows:  # those would be weighed too, and are of use only to the next frame
            if not 0 <= self.console.frame - self._fields[0] <= 1:
                self._fields = 0, fields.Table([])
        elif self._has_games:
            self._listen()
            self.games.weigh(self.device, besides)

    def _take_switch(self, button: str, down: bool) -> None:
        circuit = self.circuit
        gpio = circuit.wiring.get(f"{button}_pin")
        if gpio is None:  # a board without this button can still be sent its presses
            self._take_ask(["press" if down else "release", button])
            return
        earliest = self._edge_at.get(button, -_OPEN_MS) + (_OPEN_MS if down else 0)
        self._edge_at[button] = max(circuit.now, earliest)
        circuit.switch(gpio, down, self._edge_at[button])

    def _take_ask(self, command: list[Any]) -> Any:
        if command[:1] == ["start"]:
            self._ahead = 0
        reply = self._obey(command)
        self._run(0)
        while self.device.unshown and self._run(1):  # a panel may be busy with the picture before
            pass
        return reply

    def _take_bests(self, file: str) -> None:
        """Take any higher best from a scores file, in hex, that other boards save to as well."""
        try:
            shared = scores.read(stored.parse(bytes.fromhex(file)))
        except ValueError:  # it is damaged, and the next save replaces it
            return
        for key, score in shared.items():
            if key.endswith("." + scores.BEST):
                scores.join(self.console.scores, key, score)

    def _take_usb(self, text: str) -> None:
        self.circuit.to_board.extend(text.encode())

    def _take_game(self, game: dict[str, Any]) -> None:
        """A new text for one of the games. It is used when that next starts."""
        self.games.put(game)

    def _take_recording(
        self, game: str, seed: int, options: Any, steps: list[Any], best: int
    ) -> None:
        self._playback = None
        self._take_ask(["start", "menu", None, {}, False])  # lets go of any button
        self._playback = Playback(steps, best, self.console, self._obey)
        self._replayed = ["start", game, seed, options, False]

    def _take_replay(self) -> None:
        """A step after the recording, so that the heap can be weighed with that in it."""
        self._take_ask(self._replayed)

    def _take_over(self) -> None:
        """A player goes on from a moment that was rewound to, with no button down."""
        self._playback = None
        self.circuit.edges.clear()
        for button in BUTTONS:
            self._take_switch(button, False)
            self._obey(["release", button])
            self.console.release(button)
        self.device.unshown = True

    def _take_halt(self, details: str, replayed: int | None) -> None:
        """This board takes over from one that had to be stopped, so many frames into a replay."""
        if replayed is not None:
            self._playback = Playback([], 0, self.console, self._obey)
            self._playback.break_off(replayed)
        self.console.fail("Stuck", details)
        self.device.stale = True

    def _take_close(self) -> None:
        try:
            self.device.save()  # in case the menu was still waiting to
        except OSError:  # a folder that cannot be written has shown as an error already
            pass
        self.device.close()
        self.games.close()
        self._closed = True

    def _see_picture(self) -> tuple[int, int, bytes]:
        width, height = panels.size(self.circuit.wiring["panel"])
        return width, height, self.circuit.pixels()

    def _see_state(self) -> Any:
        try:
            return self.console.report()
        except Exception as error:  # as the link would find
            self.device.show_fault(error)
            return self.console.report()

    def _see_settings(self) -> Any:
        return self.console.settings

    def _see_scores(self) -> Any:
        return self.console.scores

    def _see_error(self) -> Any:
        return self.console.error

    def _see_fault(self) -> dict[str, Any] | None:
        """More about the error, if it is in a student's file."""
        fault = self.games.fault if self.console.error else None
        keys = ("file", "line", "needs_a_board")
        return {key: getattr(fault, key) for key in keys} if fault else None

    def _see_meter(self) -> dict[str, Any] | None:
        """What a student's game takes of a Pico."""
        return self.games.meter.reading() if self.games.meter else None

    def _see_fields(self) -> list[Row]:
        """What a student's game holds; and what has changed, if it was seen a frame ago too."""
        groups, (frame, before) = fields.groups(self.games.sandbox, self.games.game), self._fields
        self._fields = self.console.frame, fields.opened_out(groups, _FIELD_ROWS)
        is_next = frame + 1 == self.console.frame
        return self._fields[1].mark_changes(before if is_next else fields.Table([]))

    def _see_is_a_script(self) -> bool:
        return self.games.is_a_script

    def _see_code(self) -> dict[str, str] | None:
        """The Python files of the last game to be put, as a real board should get them."""
        return self.games.code

    def _see_need(self) -> Need | None:
        return self.games.need()

    def _see_tone(self) -> int:
        return self.circuit.tone()

    def _see_frame(self) -> Any:
        return self.console.frame

    def _see_playback(self) -> dict[str, Any] | None:
        return self._playback.progress() if self._playback else None

    def _see_printed(self) -> str:
        """Since the last look."""
        return self.games.printed.take()

    def _obey(self, command: list[Any]) -> Any:
        self._listen()
        return self._watched(lambda: self.device.link.remote.execute(command))

    def _watched(self, work: Callable[[], Any]) -> Any:
        return self.games.run_guarded(self.device, work) if self._has_games else work()

    def _listen(self) -> None:
        if not self.device.link.attached:
            self.console.listener = self._hear if self.listener or self._playback else None

    def _hear(self, event: list[Any]) -> None:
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
            rest = self._watched(device.poll)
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

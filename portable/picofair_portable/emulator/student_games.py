"""Students' games on an emulated board. This takes the place of the firmware's `OwnGames`."""

from __future__ import annotations

from picofair import FPS, WHITE, Game
from picofair.console import MENU
from picofair_portable.emulator.hardware_script import HardwareScript
from picofair_portable.emulator.project_folder import ProjectFolder
from picofair_portable.errors import error_name
from picofair_portable.hints import game_errors, suspects
from picofair_portable.messages import message, show
from picofair_portable.meter.meter import MOST_AT_START, MOST_DEPTH, Meter
from picofair_portable.projects.project import MAIN
from picofair_portable.sandbox.modules import Printed
from picofair_portable.sandbox.sandbox import Sandbox
from picofair_portable.sandbox.script import ScriptSandbox
from picofair_portable.sandbox.unfinished import without_unfinished
from picofair_portable.source.faults import GameError
from picofair_portable.source.tree import is_empty

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair.console import Console, Maker
    from picofair_portable.emulator.circuit import Circuit
    from picofair_portable.emulator.pipe import Pipe
    from picofair_portable.emulator.script_circuit import ScriptCircuit
    from picofair_portable.emulator.types import Hardware, WiringAdvice
    from picofair_portable.interpreter.python import Python
    from picofair_portable.meter.types import Need
    from picofair_portable.projects.types import Project

_FOR_ONE_GAME = ("picofair.games.", "picofair.models.")
_TOO_LATE_MS = 500  # as in the firmware: frames never make up for a longer stall


class StudentGames:
    """The games and scripts in the menu. `own_games` is the firmware's module for them."""

    def __init__(self, python: Python, circuit: Circuit, own_games: Any) -> None:
        self.printed = Printed()
        self.pipe: Pipe | None = None  # a script's streams, if it is run as a command
        self.fault: GameError | None = None  # the last one
        self.sandbox: Sandbox | None = None  # of the last one to start
        self.meter: Meter | None = None
        self.game: Game | None = None
        self.code: dict[str, str] | None = None  # of the last one to be put
        self.is_a_script = False  # the last one to start has no game
        self.folder = ProjectFolder(python)
        self._python, self._circuit, self._firmware = python, circuit, own_games
        self._games: dict[str, tuple[Sandbox, GameError | None]] = {}
        self._advice: WiringAdvice | None = None  # for the last script, kept along with its error
        self._lag = 0  # milliseconds by which the game's clock is ahead of its frames
        self._empty_heap: int | None = None  # the heap's bytes with no game in it

    def put(self, project: Project) -> None:
        """Add a game or a script to the menu, or replace the one of its name."""
        is_a_game = project["exercise"] or self._firmware.is_a_game(list(project["files"].values()))
        sandbox = (Sandbox if is_a_game else HardwareScript)(self._python, project, self.printed)
        try:
            if project["exercise"]:
                sandbox = Sandbox(self._python, self._without_unfinished(project), self.printed)
            sandbox.monitor.most_depth, sandbox.monitor.most_at_start = MOST_DEPTH, MOST_AT_START
            sandbox.prepare()
            self.code = sandbox.project["files"]
            self._games[project["name"]] = sandbox, None
        except GameError as fault:
            self._games[project["name"]] = sandbox, fault
        self._python.forget(_FOR_ONE_GAME)  # which checking its imports has loaded

    def find(self) -> list[tuple[str, Maker]]:
        return [(name, self._make) for name in sorted(self._games)]

    def sandbox_of(self, name: str) -> Sandbox | None:
        return self._games[name][0] if name in self._games else None

    def describe(self, error: BaseException, console: Console) -> tuple[str, str]:
        sandbox = self._playing(console)
        if sandbox:
            sandbox.monitor.stopped = None
        if not sandbox or ("traceback" in sandbox.project and not isinstance(error, GameError)):
            described: tuple[str, str] = self._firmware.OwnGames().describe(error, console)
            return described
        if max(console.screen.pixels) > WHITE:
            error = _bad_colour(sandbox, console)
        self.fault = fault = self._explain(sandbox, error)
        kind = error_name(error)
        return f"{kind} in line {fault.line}" if fault.line else kind, str(fault)

    def run_guarded(self, device: Any, work: Callable[[], Any]) -> Any:
        """Let the firmware do some work, and catch what a game can do to escape it."""
        console, result = device.console, None
        if self.sandbox:
            self.sandbox.monitor.begin()
            self._keep_time(self.sandbox, console.frame)
        try:
            result = work()
            if sandbox := self._playing(console):
                if sandbox.monitor.stopped:  # the game caught it, which would not save a real board
                    raise sandbox.monitor.stopped
                if self.meter:
                    if isinstance(sandbox, HardwareScript) and not sandbox.circuit:
                        self.meter.check_wait(sandbox.wait_depth())
                    self.meter.time(console.frame, console.game)
                if not device.stale and max(console.screen.pixels) > WHITE:
                    raise ValueError(show(game_errors.BAD_COLOUR))
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) and not self._was_raised_by_the_game(
                error, console
            ):
                raise
            device.show_fault(error)
            result = None
        if self.sandbox:
            self._circuit.now += 0 if self.is_a_script else self.sandbox.monitor.clock_ms
            if console.name == MENU:
                self._release()
        return result

    def measure_heap(self, device: Any, besides: Callable[[], int]) -> None:
        """Stop a game that holds too much. `besides` gives bytes that are no game's."""
        console, held = device.console, self._python.heap_in_use()
        held = held and held - besides()
        if self._empty_heap is None or console.name == MENU:
            self._empty_heap = held
        elif held and self.meter and self._playing(console):
            fault = self.meter.measure_heap(held - self._empty_heap, console.game)
            if fault:
                device.show_fault(fault)

    def script_circuit(self, console: Console) -> ScriptCircuit | None:
        """Return the parts that a script is driving itself, until it is left."""
        sandbox = self._playing(console)
        return sandbox.circuit if isinstance(sandbox, HardwareScript) else None

    def hardware(self, console: Console) -> Hardware | None:
        if isinstance(self.sandbox, HardwareScript):
            self._advice = self.sandbox.advice()
        elif self.sandbox or not console.error:
            self._advice = None
        if circuit := self.script_circuit(console):
            return {"led": circuit.led, "advice": self._advice}
        return {"led": 0, "advice": self._advice} if self._advice and console.error else None

    def need(self) -> Need | None:
        return self.meter.need(self.game) if self.meter and self.game else None

    def close(self) -> None:
        self.folder.clear()

    def _without_unfinished(self, project: Project) -> Project:
        self.folder.enter(project)  # its top level may open a file
        try:
            return without_unfinished(self._python, project)
        finally:
            self.folder.enter(self.sandbox.project) if self.sandbox else self.close()

    def _release(self) -> None:
        """Free the last game, as a board does, so that it is not measured with the next."""
        assert self.sandbox
        self._advice = self.sandbox.advice() if isinstance(self.sandbox, HardwareScript) else None
        self.sandbox.clear()
        self.sandbox = self.meter = self.game = None
        self._python.drop_modules()
        self._python.forget(_FOR_ONE_GAME)

    def _playing(self, console: Console) -> Sandbox | None:
        sandbox = self.sandbox
        return sandbox if sandbox and sandbox.project["name"] == console.name else None

    def _make(self, console: Console, options: dict[str, Any]) -> Game:
        sandbox, fault = self._games[console.name]
        self.sandbox, self.fault, self.meter, self.game = sandbox, None, None, None
        self.is_a_script = isinstance(sandbox, ScriptSandbox)
        sandbox.monitor.begin()
        if fault:
            raise fault
        self.meter = Meter(sandbox, sandbox.project.get("board") or "pico")
        sandbox.now = self._lag = 0
        sandbox.modules.load("random").seed(console.seed)
        self.folder.enter(sandbox.project)
        self._print_notes(sandbox)
        if isinstance(sandbox, HardwareScript):
            sandbox.wiring_changes = options.get("wiring", [])
            self.game = sandbox.start(console)
            if self.pipe:
                self.pipe.attach(sandbox)
                self.printed.redirect = self.pipe.stdout.write
            return self.game
        games = self._firmware.games_in(sandbox.run(console.name).__dict__)
        if len(games) != 1:
            raise game_errors.no_game(sandbox.sources[MAIN], games)
        for module in sandbox.loaded.values():
            for source in [own for own in sandbox.own if sandbox.source_of(module) is own]:
                game_errors.check(source, module.__dict__, games[0])
        game: Game = games[0](console, options)
        self.game = game
        return game

    def _print_notes(self, sandbox: Sandbox) -> None:
        notes = [
            str(GameError(note["message"], "", note["file"], note["line"])).split("\n")[0]
            for note in sandbox.project["notes"]
        ]
        warnings = [warning for source in sandbox.own for warning in suspects.find(source)]
        notes += [str(warning).split("\n")[0] for warning in sandbox.warnings + warnings]
        for note in notes:
            (self.pipe.stderr if self.pipe else self.printed).write(f"({note})\n")

    def _explain(self, sandbox: Sandbox, error: BaseException) -> GameError:
        fault = sandbox.explain(error)
        sources = [source for source in sandbox.own if source.name == fault.file]
        if sandbox.project["exercise"] and not (sources or fault is error):
            for source in sandbox.own:  # the exercise's game has met an unfinished method
                for method in filter(is_empty, source.tree.walk("FunctionDef")):
                    cause = message("There is nothing in {name} yet.", name=method.text)
                    return source.fault(method.line, cause, "empty-method")
        if fault is error or self.is_a_script or sandbox.project["exercise"] or not sources:
            return fault
        return game_errors.reworded(error, self._python.traceback(error), fault, sources[0])

    def _keep_time(self, sandbox: Sandbox, frame: int) -> None:
        """Move the game's clock on by its frames, so that it reads the same in a replay."""
        due = frame * 1000 // FPS + self._lag
        if sandbox.now > due + _TOO_LATE_MS:
            self._lag += sandbox.now - due
        sandbox.now = max(sandbox.now, due)

    def _was_raised_by_the_game(self, error: KeyboardInterrupt, console: Console) -> bool:
        """Tell a game's own KeyboardInterrupt from the user's Ctrl-C, which lands on any line."""
        sandbox = self._playing(console)
        return bool(sandbox and "raise" in str(sandbox.explain(error)).partition("\n")[2])


class _CheckedScreen:
    """A screen that refuses a bad colour at once. The real one has no time to."""

    def __init__(self, screen: Any) -> None:
        self._screen = screen

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._screen, name)

        def checked(*given: Any, **named: Any) -> Any:
            result = found(*given, **named)
            if max(self._screen.pixels) > WHITE:
                raise ValueError(show(game_errors.BAD_COLOUR))
            return result

        return checked if callable(found) else found


def _bad_colour(sandbox: Sandbox, console: Console) -> GameError:
    """Draw the picture again, to find the line."""
    console.screen.fill(0)
    try:
        console.game.draw(_CheckedScreen(console.screen))  # type: ignore[arg-type]
    except (Exception, SystemExit) as error:
        fault = sandbox.explain(error)
        for source in [own for own in sandbox.own if own.name == fault.file]:
            return source.fault(fault.line, game_errors.BAD_COLOUR)
    return sandbox.own[0].fault(None, game_errors.BAD_COLOUR)

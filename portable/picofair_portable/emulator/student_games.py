"""Students' games on an emulated board. This takes the place of the firmware's `OwnGames`."""

from __future__ import annotations

from picofair import FPS, WHITE, Game
from picofair.console import MENU
from picofair_portable.hints import game_errors, suspects
from picofair_portable.messages import show
from picofair_portable.meter.meter import MOST_AT_START, MOST_DEPTH, Meter
from picofair_portable.projects.project import MAIN, board_path
from picofair_portable.sandbox.modules import Printed
from picofair_portable.sandbox.sandbox import Sandbox
from picofair_portable.sandbox.unfinished import without_unfinished
from picofair_portable.source.faults import GameError
from picofair_portable.source.tree import is_empty

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair.console import Console, Maker
    from picofair_portable.emulator.circuit import Circuit
    from picofair_portable.interpreter.python import Python
    from picofair_portable.meter.types import Need
    from picofair_portable.projects.types import Project

_FOR_ONE_GAME = ("picofair.games.", "picofair.models.")
_TOO_LATE_MS = 500  # as in the firmware: frames never make up for a longer stall


class StudentGames:
    """`own_games` is the firmware's module, which says what counts as a project's game."""

    def __init__(self, python: Python, circuit: Circuit, own_games: Any) -> None:
        self.printed = Printed()
        self.fault: GameError | None = None  # the last one
        self.sandbox: Sandbox | None = None  # of the last one to start
        self.meter: Meter | None = None
        self.game: Game | None = None
        self.code: dict[str, str] | None = None  # of the last one to be put
        self.is_a_script = False  # the last one to start has no game
        self.given: list[str] = []  # data files, which are on the board only while it runs
        self._python, self._circuit, self._firmware = python, circuit, own_games
        self._os = python.contents("os")
        self._games: dict[str, tuple[Sandbox, GameError | None]] = {}
        self._lag = 0  # milliseconds by which the game's clock is ahead of its frames
        self._empty: int | None = None  # the heap's bytes with no game in it

    def put(self, project: Project) -> None:
        """Add a game or replace it. It may also name the `board` whose memory it has, and ask for a
        `traceback`, which tells its faults as a board does.
        """
        sandbox = Sandbox(self._python, project, self.printed)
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
        kind = "Error" if fault is error else type(error).__name__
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
                    self.meter.time(console.frame, console.game)
                if not device.stale and max(console.screen.pixels) > WHITE:
                    raise ValueError(show(game_errors.BAD_COLOUR))
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) and not self._is_the_games(error, console):
                raise
            device.show_fault(error)
            result = None
        if self.sandbox:
            self._circuit.now += self.sandbox.monitor.clock_ms
            if console.name == MENU:
                self._let_go()
        return result

    def measure_heap(self, device: Any, besides: Callable[[], int]) -> None:
        """Stop a game that holds too much. `besides` gives bytes that are no game's."""
        console, held = device.console, self._python.heap_in_use()
        held = held and held - besides()
        if self._empty is None or console.name == MENU:
            self._empty = held
        elif held and self.meter and self._playing(console):
            fault = self.meter.measure_heap(held - self._empty, console.game)
            if fault:
                device.show_fault(fault)

    def need(self) -> Need | None:
        return self.meter.need(self.game) if self.meter and self.game else None

    def close(self) -> None:
        while self.given:
            try:
                self._os["remove"](self.given.pop())
            except OSError:  # the game has done that itself
                pass

    def _without_unfinished(self, project: Project) -> Project:
        self._furnish(project)  # its top level may open a file
        try:
            return without_unfinished(self._python, project)
        finally:
            self._furnish(self.sandbox.project) if self.sandbox else self.close()

    def _let_go(self) -> None:
        """As a board does, so that the next game is weighed with all that it needs."""
        assert self.sandbox
        self.sandbox.loaded.clear()
        self.sandbox = self.meter = self.game = None
        self._python.drop_modules()
        self._python.forget(_FOR_ONE_GAME)

    def _playing(self, console: Console) -> Sandbox | None:
        sandbox = self.sandbox
        return sandbox if sandbox and sandbox.project["name"] == console.name else None

    def _make(self, console: Console, options: dict[str, Any]) -> Game:
        sandbox, fault = self._games[console.name]
        self.sandbox, self.fault, self.meter, self.game = sandbox, None, None, None
        sandbox.monitor.begin()
        if fault:
            raise fault
        self.meter = Meter(sandbox, sandbox.project.get("board") or "pico")
        sandbox.now = self._lag = 0
        sandbox.modules.load("random").seed(console.seed)
        self._furnish(sandbox.project)
        self._print_notes(sandbox)
        main = sandbox.sources[MAIN]
        is_a_script = not sandbox.project["exercise"] and all(
            map(game_errors.is_a_script, sandbox.own)
        )
        self.is_a_script = is_a_script
        names = sandbox.run("__main__" if is_a_script else console.name).__dict__
        games = self._firmware.games_in(names)
        self.is_a_script = is_a_script and not games
        games = [_Script] if self.is_a_script else games
        if len(games) != 1:
            raise game_errors.no_game(main, games)
        for module in sandbox.loaded.values():
            for source in [it for it in sandbox.own if sandbox.source_of(module) is it]:
                game_errors.check(source, module.__dict__, games[0])
        game: Game = games[0](console, options)
        self.game = game
        return game

    def _furnish(self, project: Project) -> None:
        """A project runs in a folder of its own, beside its data."""
        is_alone = not project["data"] and len(project["files"]) == 1
        home = "/" if is_alone else board_path(project["name"], "")
        self.close()
        self._make_folders(home)
        for path, data in project["data"].items():
            self._make_folders(home + path)
            self.given.append(home + path)
            with self._python.open(home + path, "wb") as file:
                file.write(bytes.fromhex(data))
        self._os["chdir"](home)

    def _print_notes(self, sandbox: Sandbox) -> None:
        notes = [
            f"{note['file']}, line {note['line']}: {show(note['message'])}"
            for note in sandbox.project["notes"]
        ]
        warnings = [warning for source in sandbox.own for warning in suspects.find(source)]
        notes += [str(warning).split("\n")[0] for warning in sandbox.warnings + warnings]
        for note in notes:
            self.printed.write(f"({note})\n")

    def _make_folders(self, path: str) -> None:
        outer = ""
        for name in path.split("/")[1:-1]:
            if name not in self._os["listdir"](outer or "/"):
                self._os["mkdir"](f"{outer}/{name}")
            outer += f"/{name}"

    def _explain(self, sandbox: Sandbox, error: BaseException) -> GameError:
        fault = sandbox.explain(error)
        sources = [it for it in sandbox.own if it.name == fault.file]
        if sandbox.project["exercise"] and not (sources or fault is error):
            for source in sandbox.own:  # the exercise's game has met an unfinished method
                for it in filter(is_empty, source.tree.walk("FunctionDef")):
                    return source.fault(it.line, f"there is nothing in {it.text} yet")
        if fault is error or sandbox.project["exercise"] or not sources:
            return fault
        return game_errors.reworded(error, self._python.traceback(error), fault, sources[0])

    def _keep_time(self, sandbox: Sandbox, frame: int) -> None:
        """A game's clock goes by its frames, so that it reads the same in a replay."""
        due = frame * 1000 // FPS + self._lag
        if sandbox.now > due + _TOO_LATE_MS:
            self._lag += sandbox.now - due
        sandbox.now = max(sandbox.now, due)

    def _is_the_games(self, error: KeyboardInterrupt, console: Console) -> bool:
        """Or is it the user's Ctrl-C, which may land on any line?"""
        sandbox = self._playing(console)
        return bool(sandbox and "raise" in str(sandbox.explain(error)).partition("\n")[2])


class _Script(Game):
    """Stands for a file that has no game, and has already run."""

    def start(self) -> None:
        self.finish("Done")

    def draw(self, screen: Any) -> None:
        screen.text("OK", 0, 1)


class _Fussy:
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
        console.game.draw(_Fussy(console.screen))  # type: ignore[arg-type]
    except (Exception, SystemExit) as error:
        fault = sandbox.explain(error)
        for source in [it for it in sandbox.own if it.name == fault.file]:
            return source.fault(fault.line, game_errors.BAD_COLOUR)
    return sandbox.own[0].fault(None, game_errors.BAD_COLOUR)

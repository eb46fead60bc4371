"""A virtual board that runs one student's game, and starts it again whenever it is saved."""

import __future__

import contextlib
import warnings
from collections.abc import Callable
from functools import partial
from os import PathLike
from pathlib import Path
from types import CodeType
from typing import Any

from picofair import WHITE
from picofair_desktop.boards.virtual import VirtualBoard
from picofair_desktop.emulator.runtime import Flash, dumps
from picofair_desktop.student import faults
from picofair_desktop.student.check import check
from picofair_desktop.student.guard import Guard, count_turns
from picofair_desktop.student.modules import Modules
from picofair_desktop.student.source import GameError, Source, menu_name, read

FIRST_PICTURE_S = 0.012  # less than a frame, but long enough for a WS2812 panel to take a picture


class StudentBoard(VirtualBoard):
    """Whatever is wrong with the game shows on the panel and in `error`, and the board lives on.

    Only a file that is missing, or has a name that no game can have, is raised.
    """

    _ahead = 0  # milliseconds that the game has slept or looped past the end of the last wait

    def __init__(
        self,
        path: str | PathLike[str],
        panel: str | None = None,
        seed: int | None = None,
        folder: str | PathLike[str] | None = None,
    ) -> None:
        if not Path(path).is_file():
            read(Path(path))  # says so
        self.name = menu_name(Path(path))
        self.path = Path(path).absolute()
        self._seed = seed
        self._source = Source(self.path, "")
        super().__init__(panel, seed, folder=folder, games=[self.path])
        self._guard = Guard(self.circuit)
        self._take_over()
        self._version = self._version_on_disk()
        self.start(self.name, seed)
        self.wait(FIRST_PICTURE_S)

    def wait(self, seconds: float) -> None:
        version = self._version_on_disk()
        if version and version != self._version:  # some editors take a file away as they save it
            self._version = version
            self.start(self.name, self._seed)
        super().wait(seconds)
        self._check_state()

    @property
    def state(self) -> dict[str, Any]:
        self._check_state()
        return super().state

    def _check_state(self) -> None:
        try:
            dumps(self._console.report())
        except Exception as error:  # such as a list that contains itself
            cause = f"self.state should hold plain numbers, text and lists ({error})"
            self._device.show_fault(self._source.fault(None, cause))

    def _version_on_disk(self) -> tuple[int, ...] | None:
        try:
            stat = self.path.stat()
        except OSError:
            return None
        return stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino

    def _take_over(self) -> None:
        """The firmware still loads the game, but with our `compile` and `exec`, and under guard.

        This board has its own copy of the firmware, so no other board is touched.
        """
        device = self._device
        own_games = dict(self._console.games)[self.name].__globals__
        own_games.update(compile=self._compile, exec=self._exec)
        self._filename = f"{own_games['FOLDER']}/{self.name}.py"
        self._flash = Flash(own_games["os"].real("/"), {})  # with no way to the student's file
        device.poll = partial(self._poll, device.poll)
        device.show_fault = partial(self._show_fault, device.show_fault)

    def _compile(self, _data: bytes, filename: str, mode: str) -> CodeType:
        self._source = read(self.path)
        tree = check(self._source)
        count_turns(tree)
        with warnings.catch_warnings(action="ignore"):
            # As on a board, annotations are not evaluated.
            code: CodeType = compile(tree, filename, mode, __future__.annotations.compiler_flag)
        return code

    def _exec(self, code: CodeType, names: dict[str, Any]) -> None:
        with contextlib.suppress(OSError):  # only a game that writes files will mind
            self._flash.real("/").mkdir(parents=True, exist_ok=True)
        names["__builtins__"] = Modules(self.circuit, self._flash, self._guard, self._seed).builtins
        exec(code, names)

    def _obey(self, verb: str, *arguments: object) -> Any:
        if verb == "start":
            self._ahead = 0
        return self._guarded(partial(super()._obey, verb, *arguments))

    def _poll(self, poll: Callable[[], int]) -> int:
        before = self.circuit.now
        rest: int | None = self._guarded(poll)
        if not self._device.stale and max(self._console.screen.pixels) > WHITE:
            self._device.show_fault(self._source.fault(None, faults.BAD_COLOUR))
        # A game that overruns every frame never rests, and yet `wait` has to end.
        return rest or int(self.circuit.now != before)

    def _guarded(self, work: Callable[[], Any]) -> Any:
        with self._guard.watching():
            try:
                result = work()
            except (Exception, KeyboardInterrupt):  # not a game's, which the firmware has caught
                raise
            except BaseException as error:
                self._device.show_fault(error)
                return None
            if self._guard.stuck:  # the game caught it, which would not save a real board
                self._device.show_fault(self._guard.stuck)
        return result

    def _run(self, ms: int) -> None:
        if ms < self._ahead:
            self._ahead -= ms
            return
        end = self.circuit.now + ms - self._ahead
        super()._run(ms - self._ahead)
        self._ahead = 0 if self.error else self.circuit.now - end

    def _show_fault(self, as_usual: Callable[[BaseException], None], error: BaseException) -> None:
        if self._console.name != self.name:
            as_usual(error)
            return
        self._guard.stuck = None
        fault = faults.explain(error, self._source, self._filename)
        kind = "Error" if isinstance(error, GameError) else type(error).__name__
        self._console.fail(f"{kind} in line {fault.line}" if fault.line else kind, str(fault))
        self._device.stale = True

"""Where a virtual board's emulator runs: in this process, or on MicroPython in another."""

import atexit
import zlib
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from picofair.types import SettingChanges
from picofair_desktop.interpreters.board_folder import BoardFolder
from picofair_desktop.interpreters.on_cpython import CPython
from picofair_desktop.interpreters.sealed import HaltedError, SealedPython
from picofair_portable.emulator.emulator import Emulator
from picofair_portable.emulator.merging import LIBRARY, PIECE_BYTES
from picofair_portable.emulator.types import Event, Input, StepResult
from picofair_portable.hints.runtime_errors import TIMED_OUT
from picofair_portable.messages import message, show
from picofair_portable.projects.types import Project

_LOCKSTEP = "picofair_portable.emulator.lockstep"
_TIMEOUT_S = 8  # of the computer's own work: any loop that can be counted is stopped before this
_ready: list[Future[SealedPython]] = []  # one that is loading, or that a board has done with


def warm_up() -> None:
    """Have MicroPython load for the next board, while this program gets on with something else."""
    if not _ready:
        _ready.append(ThreadPoolExecutor().submit(SealedPython, _LOCKSTEP))


def _borrow() -> SealedPython:
    warm_up()
    python = _ready.pop().result()
    python.reset()
    return python


def _give_back(python: SealedPython) -> None:
    """Keep an interpreter for the next board: resetting one is much quicker than starting one."""
    if _ready:
        python.close()
    else:
        _ready.append(Future())
        _ready[0].set_result(python)


@atexit.register
def _close_spare() -> None:
    while _ready:
        if not (spare := _ready.pop()).exception():
            spare.result().close()


def on_cpython(flash: BoardFolder, *arguments: Any) -> Emulator:
    return Emulator(CPython(flash), *arguments)


class OnMicroPython:
    """An `Emulator` in another process, with the same calls. It works on a copy of the flash."""

    def __init__(
        self,
        flash: BoardFolder,
        forced: SettingChanges,
        seed: int | None,
        wiring: SettingChanges | None,
        games: list[Project],
    ) -> None:
        self.listener: Callable[[Event], None] | None = None
        self._flash = flash
        self._files = {
            path: data
            for path, data in flash.contents().items()
            if not f"{path}/".startswith(f"{LIBRARY}/")
        }
        self._setup, self._games = (forced, seed, wiring), {game["name"]: game for game in games}
        self._outputs: Mapping[str, Any] = {}  # the last step's
        self._printed = ""
        self._is_closed = False
        self._save_error: str | None = None
        self._python = _borrow()
        try:
            self._power_on()
            self.step(0)
        except BaseException:
            self._python.close()
            raise

    def step(self, ms: int, inputs: Sequence[Input] = ()) -> Any:
        if self._is_closed:  # and its interpreter may be another board's by now
            return None
        self._games |= {
            game["name"]: game for name, *games in inputs if name == "game" for game in games
        }
        self._is_closed = ["close"] in inputs
        try:
            result: StepResult = self._call("step", ms, inputs, bool(self.listener))
            self._save_files(result)
        except HaltedError as error:
            if self._is_closed:
                return None
            result = self._restart(error, replay_began=["replay"] in inputs)
            self._save_files(result)
        finally:
            if self._is_closed:
                _give_back(self._python)
        self._outputs = result
        self._printed += result["printed"]
        for event in result["events"]:
            if event[0] == "picture":
                event[2] = bytes.fromhex(event[2])
            if self.listener:
                self.listener(event)
        return result["reply"]

    def read(self, what: str) -> Any:
        match what:
            case "picture":
                width, height, pixels = self._outputs[what]
                return width, height, bytes.fromhex(pixels)
            case "printed":
                printed, self._printed = self._printed, ""
                return printed
            case "error":
                return self._outputs[what] or self._save_error
        return self._outputs[what] if what in self._outputs else self._call("read", what)

    def _power_on(self) -> None:
        games = list(self._games.values())
        try:
            self._start(games)
        except HaltedError as error:  # MicroPython works out 9**9**9 as it reads the file
            self._python.reset()
            self._start([game | {"refusal": self._explain(error)} for game in games])

    def _start(self, games: list[Project]) -> None:
        for path, data in sorted(self._files.items()):
            if data is None:
                self._call("append_to_file", path, None)
                continue
            for start in range(0, len(data) or 1, PIECE_BYTES):
                self._call("append_to_file", path, data[start : start + PIECE_BYTES].hex())
        if refusal := self._call("power_on", {}, *self._setup, games):
            raise ValueError(refusal)

    def _explain(self, error: HaltedError) -> str:
        titles = [title for game in self._games.values() for title in game["titles"].values()]
        return f"{', '.join(titles)}: {show(TIMED_OUT) if error.late else error}"

    def _restart(self, error: HaltedError, replay_began: bool) -> StepResult:
        """Restart the board after a game hangs, as a real one does."""
        playback = {"frames": 0} if replay_began else self._outputs.get("playback")
        self._python.reset()
        self._power_on()
        halt = ["halt", self._explain(error), playback and playback["frames"]]
        result: StepResult = self._call("step", 0, [halt], bool(self.listener))
        return result

    def _save_files(self, result: StepResult) -> None:
        """Copy to the folder whatever a step has changed."""
        if "checksums" not in result:
            return
        files = {
            path: None if checksum is None else self._contents(path, checksum)
            for path, checksum in result["checksums"].items()
        }
        try:
            self._flash.update(self._files, files)
        except OSError as error:
            unsaved = message(
                "The board's files could not be saved: {cause}", cause=str(error.strerror)
            )
            self._save_error = show(unsaved)
        else:
            self._files, self._save_error = files, None

    def _contents(self, path: str, checksum: int) -> bytes:
        """Return one of the board's files, which is fetched only if it has changed."""
        known = self._files.get(path)
        if known is not None and zlib.crc32(known) == checksum:
            return known
        data = bytearray()
        while piece := self._call("read_file", path, len(data)):
            data += bytes.fromhex(piece)
        return bytes(data)

    def _call(self, function: str, *arguments: object) -> Any:
        return self._python.call(f"{_LOCKSTEP}.{function}", *arguments, seconds=_TIMEOUT_S)

"""Where a virtual board's emulator runs: in this process, or on MicroPython in another."""

import atexit
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from picofair_desktop.interpreters.board_folder import BoardFolder
from picofair_desktop.interpreters.on_cpython import CPython
from picofair_desktop.interpreters.sealed import HaltedError, SealedPython
from picofair_portable.emulator.emulator import Emulator
from picofair_portable.hints.runtime_errors import ENDED

_LOCKSTEP = "picofair_portable.emulator.lockstep"
_PATIENCE_S = 8  # of the computer's own work: any loop that can be counted is stopped before this
_ready: list[Future[SealedPython]] = []  # one that is loading, or that a board has done with


def warm_up() -> None:
    """Have MicroPython load for the next board, while this program gets on with something else."""
    if not _ready:
        _ready.append(ThreadPoolExecutor().submit(SealedPython, _LOCKSTEP))


def _take() -> SealedPython:
    warm_up()
    python = _ready.pop().result()
    python.reset()
    return python


def _give_back(python: SealedPython) -> None:
    """Wiping one takes a moment, where starting one takes most of a test's time."""
    if _ready:
        python.close()
    else:
        _ready.append(Future())
        _ready[0].set_result(python)


@atexit.register
def _end() -> None:
    while _ready:
        if not (left := _ready.pop()).exception():
            left.result().close()


def on_cpython(flash: BoardFolder, *arguments: Any) -> Emulator:
    return Emulator(CPython(flash), *arguments)


class OnMicroPython:
    """Passes for an `Emulator`, and takes the same arguments. It works on a copy of the flash."""

    def __init__(
        self, flash: BoardFolder, forced: Any, seed: Any, wiring: Any, games: list[Any]
    ) -> None:
        self.listener: Callable[[list[Any]], None] | None = None
        self._flash, self._files = flash, flash.contents()
        self._setup, self._games = (forced, seed, wiring), {game["name"]: game for game in games}
        self._seen: dict[str, Any] = {}
        self._printed = ""
        self._is_closed = False
        self._unsaved: str | None = None
        self._python = _take()
        try:
            self._power_on()
            self.step(0)
        except BaseException:
            self._python.close()
            raise

    def step(self, ms: int, inputs: Sequence[Sequence[Any]] = ()) -> Any:
        if self._is_closed:  # and its interpreter may be another board's by now
            return None
        self._games |= {given[1]["name"]: given[1] for given in inputs if given[0] == "game"}
        closing = self._is_closed = ["close"] in inputs
        try:
            seen = self._call("step", ms, inputs, bool(self.listener))
        except HaltedError as error:
            if closing:
                return None
            seen = self._start_again(error, any(given[0] == "replay" for given in inputs))
        finally:
            if closing:
                _give_back(self._python)
        self._seen = seen
        self._printed += seen["printed"]
        if "files" in seen:
            self._keep(seen["files"])
        for event in seen["events"]:
            if event[0] == "picture":
                event[2] = bytes.fromhex(event[2])
            if self.listener:
                self.listener(event)
        return seen["reply"]

    def read(self, what: str) -> Any:
        if what == "picture":
            width, height, pixels = self._seen[what]
            return width, height, bytes.fromhex(pixels)
        if what == "printed":
            printed, self._printed = self._printed, ""
            return printed
        if what not in self._seen:
            return self._call("read", what)
        return self._seen[what] or self._unsaved if what == "error" else self._seen[what]

    def _power_on(self) -> None:
        files = {path: it if it is None else it.hex() for path, it in self._files.items()}
        try:
            refusal = self._call("power_on", files, *self._setup, list(self._games.values()))
        except HaltedError as error:  # MicroPython works out 9**9**9 as it reads the file
            self._python.reset()
            unread = [it | {"refusal": self._why(error)} for it in self._games.values()]
            refusal = self._call("power_on", files, *self._setup, unread)
        if refusal:
            raise ValueError(refusal)

    def _why(self, error: HaltedError) -> str:
        files = ", ".join(it for game in self._games.values() for it in game["titles"].values())
        return f"{files}: {ENDED if error.late else error}"

    def _start_again(self, error: HaltedError, replay_began: bool) -> Any:
        """As a real board does, when a game gets the better of it."""
        playback = {"frames": 0} if replay_began else self._seen.get("playback")
        self._python.reset()
        self._power_on()
        halt = ["halt", self._why(error), playback and playback["frames"]]
        return self._call("step", 0, [halt], bool(self.listener))

    def _keep(self, files: dict[str, str | None]) -> None:
        now = {path: it if it is None else bytes.fromhex(it) for path, it in files.items()}
        try:
            self._flash.update(self._files, now)
        except OSError as error:
            self._unsaved = f"The board's files could not be saved: {error.strerror}"
        else:
            self._files, self._unsaved = now, None

    def _call(self, function: str, *arguments: object) -> Any:
        return self._python.call(f"{_LOCKSTEP}.{function}", *arguments, seconds=_PATIENCE_S)

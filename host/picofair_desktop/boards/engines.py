"""Where a virtual board's emulator runs: in this process, or on MicroPython in another."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from picofair_desktop.interpreters.board_folder import BoardFolder
from picofair_desktop.interpreters.on_cpython import CPython
from picofair_desktop.interpreters.sealed import HaltedError, SealedPython
from picofair_portable.emulator.emulator import Emulator
from picofair_portable.student.faults import ENDED

_LOCKSTEP = "picofair_portable.emulator.lockstep"
_PATIENCE_S = 8  # the guard inside stops any loop that it can see before this
_loading: list[Future[SealedPython]] = []


def warm_up() -> None:
    """Have MicroPython load for the next board, while this program gets on with something else."""
    _loading.append(ThreadPoolExecutor().submit(_load))


def _load() -> SealedPython:
    python = SealedPython(_LOCKSTEP)
    python.call("builtins.exec", f"import {_LOCKSTEP}")
    return python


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
        self._unsaved: str | None = None
        self._python = _loading.pop().result() if _loading else _load()
        try:
            self._power_on()
            self.step(0)
        except BaseException:
            self._python.close()
            raise

    def step(self, ms: int, inputs: Sequence[Sequence[Any]] = ()) -> Any:
        self._games |= {given[1]["name"]: given[1] for given in inputs if given[0] == "game"}
        closing = ["close"] in inputs
        try:
            seen = self._call("step", ms, inputs, bool(self.listener))
        except HaltedError as error:
            if closing:
                return None
            seen = self._start_again(error, any(given[0] == "recording" for given in inputs))
        finally:
            if closing:
                self._python.close()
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

    def look(self, what: str) -> Any:
        if what == "picture":
            width, height, pixels = self._seen[what]
            return width, height, bytes.fromhex(pixels)
        if what == "printed":
            printed, self._printed = self._printed, ""
            return printed
        return self._seen[what] or self._unsaved if what == "error" else self._seen[what]

    def _power_on(self) -> None:
        files = {path: it if it is None else it.hex() for path, it in self._files.items()}
        if refusal := self._call("power_on", files, *self._setup, list(self._games.values())):
            raise ValueError(refusal)

    def _start_again(self, error: HaltedError, replay_began: bool) -> Any:
        """As a real board does, when a game gets the better of it."""
        cause = ENDED if error.late else str(error)
        files = ", ".join(game["file"] for game in self._games.values())
        playback = {"frames": 0} if replay_began else self._seen.get("playback")
        self._python.reset()
        self._power_on()
        halt = ["halt", f"{files}: {cause}", playback and playback["frames"]]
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

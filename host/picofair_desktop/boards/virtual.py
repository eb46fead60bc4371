"""A board with no hardware: the firmware itself, on emulated parts and a clock of its own."""

import json
import os
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any, cast

from platformdirs import user_data_path

from picofair import settings
from picofair.types import SettingChanges, Settings, State
from picofair_desktop.boards import engines
from picofair_desktop.boards.board import Board
from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.boards.picture import Picture
from picofair_desktop.boards.printed import PrintedLines
from picofair_desktop.interpreters.board_folder import BoardFolder
from picofair_portable.debugger.types import Row
from picofair_portable.emulator.circuit import Circuit
from picofair_portable.emulator.types import Hardware, Input
from picofair_portable.errors import PicofairError
from picofair_portable.messages import translated
from picofair_portable.meter.types import MeterReading
from picofair_portable.projects.types import Project

_STEP_MS = 250  # WebAssembly frees memory only between steps


def data_folder() -> Path:
    """Return the folder where the emulator keeps its settings and scores."""
    return Path(os.environ.get("PICOFAIR_DATA") or user_data_path("picofair", appauthor=False))


class VirtualBoard(Board):
    """An emulated board. It starts in the menu, and keeps nothing unless it is given a `folder`.

    `games` are files of your own. The parts are wired as the board's settings say, unless `wiring`
    gives other settings for them, as on a board that has yet to be set up. With `micropython`, it
    runs on that rather than on this Python.
    """

    is_virtual = True

    def __init__(
        self,
        panel: str | None = None,
        seed: int | None = None,
        *,
        folder: str | os.PathLike[str] | None = None,
        games: Iterable[str | os.PathLike[str] | GameFile] = (),
        wiring: SettingChanges | None = None,
        micropython: bool = False,
    ) -> None:
        forced = {"panel": panel} if panel else {}
        try:
            settings.read(forced | (wiring or {}))
        except ValueError as error:
            raise PicofairError(str(error)) from None
        self._scratch = None
        if folder is None:
            self._scratch = tempfile.TemporaryDirectory(prefix="picofair-")
            folder = self._scratch.name
        self._games = [
            game if isinstance(game, GameFile) else GameFile(game, plain_words=False)
            for game in games
        ]
        self._printed = PrintedLines()
        self._spare_ms = 0.0  # milliseconds asked for, but too few to run
        self._closed = False
        engine: Any = engines.OnMicroPython if micropython else engines.on_cpython
        try:
            read = [game.read() for game in self._games]
            self._emulator = engine(BoardFolder(Path(folder)), forced, seed, wiring, read)
        except ValueError as error:
            raise PicofairError(f"the settings in {folder} do not suit {panel}: {error}") from None

    @property
    def circuit(self) -> Circuit:
        """The pins and the parts, unless the board is on MicroPython."""
        circuit: Circuit = self._emulator.circuit
        return circuit

    @property
    def picture(self) -> Picture:
        return Picture(*self._emulator.read("picture"))

    @property
    def state(self) -> State:
        return dict(_as_sent(self._emulator.read("state")))

    @property
    def settings(self) -> Settings:
        return cast(Settings, dict(settings.DEFAULTS) | dict(self._emulator.read("settings")))

    @property
    def scores(self) -> dict[str, int]:
        return dict(self._emulator.read("scores"))

    @property
    def error(self) -> str | None:
        error: str | None = self._emulator.read("error")
        return error

    @property
    def tone(self) -> int:
        return int(self._emulator.read("tone"))

    @property
    def frame(self) -> int:
        return int(self._emulator.read("frame"))

    @property
    def meter(self) -> MeterReading | None:
        meter: MeterReading | None = self._emulator.read("meter")
        return meter

    @property
    def led(self) -> int:
        hardware: Hardware | None = self._emulator.read("hardware")
        return hardware["led"] if hardware else 0

    def fields(self) -> list[Row]:
        return list(self._emulator.read("fields"))

    @property
    def printed(self) -> list[str]:
        return self._printed.last()

    def ask(self, verb: str, *arguments: object) -> Any:
        reply = self.step(0, ["ask", _as_sent([verb, *arguments])])
        if reply and reply[0] == "refused":
            raise PicofairError(reply[2])
        return reply and _as_sent(reply[2])

    def wait(self, seconds: float) -> None:
        whole, self._spare_ms = divmod(self._spare_ms + seconds * 1000 + 1e-6, 1)
        steps, rest = divmod(max(int(whole), 0), _STEP_MS)
        self.step(rest)
        for _ in range(steps):
            self.step(_STEP_MS)

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._emulator.step(0, [["close"]])
            if self._scratch:
                self._scratch.cleanup()

    def _set_button(self, button: str, down: bool) -> None:
        self.step(0, ["switch", button, down])

    def read(self, what: str) -> Any:
        """Return one of the board's outputs, as `Emulator.read` does."""
        return self._emulator.read(what)

    def step(self, ms: int, *inputs: Input) -> Any:
        """Take some inputs and let time pass, as `Emulator.step` does."""
        emulator = self._emulator
        emulator.listener = self.listener
        if saved := [game.read() for game in self._games if game.has_changed()]:
            self._reload(saved)
        reply = emulator.step(ms, inputs)
        if self._games and not self.is_replay:
            self.notice = _wiring_notice(emulator.read("hardware"))
        if self._games and (text := emulator.read("printed")):
            self._printed.add(text)
            if self.echoes:
                sys.stdout.write(text)
        return reply

    def _reload(self, projects: list[Project]) -> None:
        self._emulator.step(0, [["game", project] for project in projects])


def _wiring_notice(hardware: Hardware | None) -> str | None:
    advice = hardware["advice"] if hardware else None
    if not (advice and (offer := advice["offer"])):
        return advice["text"] if advice else None
    wires = ["--wire", *offer["wiring"]] if offer["wiring"] else []
    flags = " ".join(["--panel", offer["panel"], *wires])
    return translated("{advice} Play it with: {flags}", advice=advice["text"], flags=flags)


def _as_sent(value: object) -> Any:
    """Return a value as it would come over the link."""
    return json.loads(json.dumps(value, default=repr, skipkeys=True))

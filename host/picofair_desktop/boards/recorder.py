"""Writes down each game that a board plays, as it goes, so that a crash loses nothing."""

import itertools
from pathlib import Path
from typing import Any, TextIO

from picofair import FPS
from picofair.console import FAULT
from picofair.scores import is_word
from picofair.types import Options
from picofair_desktop import outputs
from picofair_desktop.boards import recording_file
from picofair_portable.emulator.playback import INPUTS, NOT_GAMES, checksum
from picofair_portable.emulator.types import Event
from picofair_portable.errors import PicofairError
from picofair_portable.recording import END, MOST_BYTES, MOST_FRAMES, header, line


class Recorder:
    """Records a board's games: the first to `path`, the next to path-2, and so on.

    Make `hear` the board's listener. A recording that is at `path` stays until the game is over.
    """

    def __init__(self, path: Path, demos: bool = False) -> None:
        outputs.check(path, recording_file.KIND)  # now, rather than after a good game
        self.saved: list[Path] = []
        self._path = path
        self._demos = demos
        self._file: TextIO | None = None
        self._failure: str | None = None
        self._was_played = False
        self._frame = self._last_picture = self._bytes = 0

    def hear(self, event: Event) -> None:
        try:
            self._record(*event)
        except OSError as error:  # this may be a serial board's thread, so keep it for `close`
            self._failure, self._file = f"cannot record to {self._path}: {error.strerror}", None
        except PicofairError as error:
            self._failure = str(error)

    def close(self) -> None:
        self.hear(["start", "menu", 0, {}, "", False])
        if self._failure:
            raise PicofairError(self._failure)

    def _record(self, kind: str, *values: Any) -> None:
        if kind == "start":
            self._end("stop", is_sound=values[0] != FAULT)
            self._begin(*values)
        elif self._file and kind == "lost":  # presses may be missing from here on
            self._close_file(is_sound=False)
        elif self._file and kind == "best":
            self._write(f"best {values[0]}")
        elif self._file and kind in (*INPUTS, "knob", "picture", "finish"):
            frame, value = values
            typed = len(line(frame, kind, value).encode()) if kind == "type" else 0
            if frame > MOST_FRAMES or self._bytes + typed > MOST_BYTES - 1000:
                self._end("stop")
                return
            self._frame = frame
            self._was_played |= kind in INPUTS
            if kind == "finish":
                self._end(kind, value)
            elif kind != "picture":
                self._write(line(frame, kind, value))
            elif frame - self._last_picture >= FPS:
                self._last_picture = frame
                self._write(line(frame, kind, checksum(value)))

    def _begin(self, game: str, seed: int, options: Options, panel: str, demo: bool) -> None:
        if game in NOT_GAMES or not is_word(game) or (demo and not self._demos):
            return
        path = self._path
        outputs.check(path, recording_file.KIND)  # the menu may have been up for a long time
        if self.saved or (path.exists() and path.stat().st_size):
            names = (path.with_stem(f"{path.stem}-{count}") for count in itertools.count(2))
            path = next(name for name in names if not name.exists())
        self._file = path.open("w", encoding="utf-8", newline="\n", buffering=1)
        self.saved.append(path)
        self._frame = self._last_picture = self._bytes = 0
        self._was_played = False
        for text in header(game, seed, panel, options):
            self._write(text)

    def _end(self, kind: str, text: str = "", is_sound: bool = True) -> None:
        if self._file:
            self._write(line(self._frame, kind, text))
            self._write(END)
            self._close_file(is_sound, is_finished=kind == "finish")

    def _close_file(self, is_sound: bool, is_finished: bool = False) -> None:
        """Close a recording, and let the first replace any earlier one at the path.

        A game that went wrong stays beside the earlier one instead, and one that was not played
        goes.
        """
        assert self._file
        self._file.close()
        self._file = None
        if len(self.saved) > 1 or self.saved[0] == self._path:
            return
        if not (is_finished or self._was_played):
            self.saved.pop().unlink()
        elif is_sound:
            outputs.write(self._path, recording_file.KIND, self.saved[0].read_bytes())
            self.saved[0].unlink()
            self.saved[0] = self._path

    def _write(self, text: str) -> None:
        assert self._file
        self._file.write(f"{text}\n")
        self._bytes += len(text.encode()) + 1

"""Plays a recording by running its game again."""

from collections.abc import Iterator
from typing import Any

from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.boards.picture import Picture
from picofair_desktop.boards.virtual import VirtualBoard
from picofair_portable.errors import PicofairError
from picofair_portable.recording import Recording, game_to_play, notice, one_line, verdict

_FRAME_MS = (17, 17, 16)


class Replay(VirtualBoard):
    """A board that takes its presses from a recording, and stands still when that is over.

    A recording only names its game. One of your own has to be handed in as `game_file`.
    """

    is_replay = True
    echoes = False

    def __init__(
        self, recording: Recording, game_file: GameFile | None = None, cpython: bool = False
    ) -> None:
        games = [game_file] if game_file else []
        self._game = game_to_play(recording, [game.name for game in games])
        if self._game is None:
            cure = f"{game_file.path.name} is another" if game_file else "give its file with --game"
            raise PicofairError(f"'{recording.game}' is not a built-in game: {cure}")
        micropython = bool(games) and not cpython
        super().__init__(recording.panel, games=games, micropython=micropython)
        self.recording = recording
        self.start()

    @property
    def result(self) -> str | None:
        result = self._progress("result")
        return result if result is None else one_line(result)

    @property
    def difference(self) -> str | None:
        """The first way in which the game went otherwise."""
        difference: str | None = self._progress("difference")
        return difference

    @property
    def frames(self) -> int:
        """Played so far, up to the finish."""
        return int(self._progress("frames"))

    @property
    def is_over(self) -> bool:
        return bool(self._progress("left") == 0)

    def start(self, *_arguments: Any, **_options: Any) -> None:
        """A replay can only start over."""
        it = self.recording
        self.step(0, ["recording", self._game, it.seed, it.options, it.steps, it.best])
        self.step(0, ["replay"])

    def pictures(self) -> Iterator[tuple[Picture, int]]:
        """Play to the end: each picture, and for how many milliseconds it shows."""
        while not self.is_over:
            ms = _FRAME_MS[self.frame % 3]
            yield self.picture, ms
            self.wait(ms / 1000)
        yield self.picture, 1000

    def verdict(self) -> str:
        return verdict(self.recording, self._emulator.look("playback"))

    def _set_button(self, button: str, down: bool) -> None:
        if down and self._progress("left") is not None:
            self.start()

    def step(self, ms: int, *inputs: list[Any]) -> Any:
        if not inputs and self.is_over:
            return None
        reply = super().step(ms, *inputs)
        self.notice = notice(self.recording, self._emulator.look("playback"))
        return reply

    def _progress(self, key: str) -> Any:
        return self._emulator.look("playback")[key]

"""Plays a recording by running its game again."""

from collections.abc import Iterator
from typing import Any

from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.boards.picture import Picture
from picofair_desktop.boards.virtual import VirtualBoard
from picofair_portable.emulator.types import Input, PlaybackProgress
from picofair_portable.errors import PicofairError
from picofair_portable.messages import show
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
            hint = f"{game_file.path.name} is another" if game_file else "give its file with --game"
            raise PicofairError(f"'{recording.game}' is not a built-in game: {hint}")
        micropython = bool(games) and not cpython
        super().__init__(recording.panel, games=games, micropython=micropython)
        self.recording = recording
        self.start()

    @property
    def result(self) -> str | None:
        result = self._progress["result"]
        return result if result is None else one_line(result)

    @property
    def difference(self) -> str | None:
        """The first way in which the game left the recording."""
        difference = self._progress["difference"]
        return show(difference) if difference else None

    @property
    def frames(self) -> int:
        """The frames played so far, up to the finish."""
        return self._progress["frames"]

    @property
    def is_over(self) -> bool:
        return self._progress["left"] == 0

    def start(self, *_arguments: Any, **_options: Any) -> None:
        """Start the replay over, whatever game is asked for."""
        run = self.recording
        self.step(0, ["recording", self._game, run.seed, run.options, run.steps, run.best])
        self.step(0, ["replay"])

    def pictures(self) -> Iterator[tuple[Picture, int]]:
        """Play to the end: each picture, and for how many milliseconds it shows."""
        while not self.is_over:
            ms = _FRAME_MS[self.frame % 3]
            yield self.picture, ms
            self.wait(ms / 1000)
        yield self.picture, 1000

    def verdict(self) -> str:
        return show(verdict(self.recording, self._progress))

    def type(self, text: str) -> None:
        """Ignore it: the recording does the typing."""

    def turn(self, position: int) -> None:
        """Ignore it: the recording turns the knob."""

    def _set_button(self, button: str, down: bool) -> None:
        if down and self._progress["left"] is not None:
            self.start()

    def step(self, ms: int, *inputs: Input) -> Any:
        if not inputs and self.is_over:
            return None
        reply = super().step(ms, *inputs)
        self.notice = notice(self.recording, self._progress)
        return reply

    @property
    def _progress(self) -> PlaybackProgress:
        progress: PlaybackProgress = self.read("playback")
        return progress

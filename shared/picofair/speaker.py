"""Steps through a tune a frame at a time, so that sound never holds anything up."""

from picofair.game import FPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Pairs = Sequence[tuple[int, int]]  # hertz and milliseconds
    Tune = str | Sequence[str | tuple[int | str, int]]


class Speaker:
    def __init__(self) -> None:
        self.play(())

    def play(self, tune: "Tune") -> None:
        """Drop whatever is playing, and begin this."""
        for note in tune:
            if isinstance(note, str) or isinstance(note[0], str):
                from picofair.tunes import pairs

                tune = pairs(tune)
                break
        self._tune: Pairs = tune  # type: ignore[assignment]
        self._note = -1
        self.frames_left = 1
        self.step()

    def step(self) -> None:
        """Call once a frame while there are frames left. `hertz` is then the tone to sound."""
        self.frames_left -= 1
        if self.frames_left:
            return
        self._note += 1
        self.hertz = 0
        if self._note < len(self._tune):
            hertz, milliseconds = self._tune[self._note]
            self.frames_left = max(int(milliseconds) * FPS // 1000, 1)
            if 20 <= hertz <= 20000:  # PWM refuses some of the rest, and nobody hears them
                self.hertz = int(hertz)

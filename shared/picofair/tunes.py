"""Tunes by note name, and background music. A board loads this only when a game uses one."""

from picofair.speaker import Speaker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.console import Console
    from picofair.speaker import Pairs, Tune

_SEMITONES = "C.D.EF.G.A.B"
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
# Hundredths of a hertz, in octave 8. They are whole numbers, as a Pico's floats are shorter.
_C_TO_F = (418601, 443492, 469864, 497803, 527404, 558765)
_OCTAVE_8 = _C_TO_F + (591991, 627193, 664488, 704000, 745862, 790213)
_REST = "R"
_NOTE_MS = 250
_GAP_MS = 17  # a frame of silence ends each note of a string, so that "C4 C4" is two notes


def hertz_of(name: str) -> int:
    """Return the pitch of a note such as "C4", "F#5" or "Bb3". "R" is a rest."""
    if name.upper() == _REST:
        return 0
    letter, accidental, octave = name[:1].upper(), name[1:-1], name[-1:]
    if not ("A" <= letter <= "G" and accidental in _ACCIDENTALS and "1" <= octave <= "8"):
        raise ValueError(f"'{name}' is not a note. Write notes like C4, F#5 or Bb3, and R to rest")
    octaves_up, semitone = divmod(_SEMITONES.index(letter) + _ACCIDENTALS[accidental], 12)
    divisor = 100 << 9 - int(octave) - octaves_up
    return (2 * _OCTAVE_8[semitone] + divisor // 2) // divisor


def _milliseconds_of(note: str) -> int:
    _, colon, length = note.partition(":")
    if colon and not length.isdigit():
        raise ValueError(f"'{note}' is not a note. Write its milliseconds like C4:500")
    return int(length) if colon else _NOTE_MS


def pairs(tune: "Tune") -> "Pairs":
    """Return any kind of tune as (hertz, milliseconds) pairs."""
    found = []
    for note in tune.split() if isinstance(tune, str) else tune:
        if isinstance(note, str):
            found.append((hertz_of(note.partition(":")[0]), _milliseconds_of(note) - _GAP_MS + 1))
            found.append((0, _GAP_MS))
        else:
            pitch, milliseconds = note
            found.append((hertz_of(pitch) if isinstance(pitch, str) else pitch, milliseconds))
    return found


def play_music(console: "Console", tune: "Tune | None") -> None:
    if not isinstance(console.speaker, _Mixer):
        console.speaker = _Mixer(console)
    console.speaker.repeat(pairs(tune or ()))


class _Mixer(Speaker):
    """A speaker with music, which keeps time in silence while a sound effect plays."""

    def __init__(self, console: "Console") -> None:
        self._console = console
        self._effect, self._music = console.speaker, Speaker()
        self._repeated: Pairs = ()
        self.frames_left = 1  # so that the console always calls `step`

    def repeat(self, tune: "Pairs") -> None:
        if tune != self._repeated:  # so that asking for it again, in a loop, does not restart it
            self._repeated = tune
            self._music.play(tune)
        self._mix()

    def play(self, tune: "Tune") -> None:
        self._effect.play(tune)
        self._mix()

    def step(self) -> None:
        for speaker in self._effect, self._music:
            if speaker.frames_left:
                speaker.step()
        if self._console.result is not None:
            self.repeat(())
        elif not self._music.frames_left:
            self._music.play(self._repeated)
        self._mix()

    def _mix(self) -> None:
        self.hertz = (self._effect if self._effect.frames_left else self._music).hertz

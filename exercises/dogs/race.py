"""One race of a student's DogTrack, in which we see each spin, or choose it."""

from student_classes import Unfinished, message, method, spellings

NAMES = ("Fido", "Spot", "Rover")
# Which of a round's spins each dog has. Any order will do.
ORDERS = ((0, 1, 2), (0, 2, 1), (1, 0, 2), (1, 2, 0), (2, 0, 1), (2, 1, 0))


class Endless(BaseException):
    """Not an Exception, which a student's code might catch."""


class Race:
    """Runs `play_game`: on these `spins`, or with None, on the class's own.

    Each spin is left in the `kept` fields too, if the class's own `spin` would leave it there.
    """

    def __init__(self, kind, size, spins=None, kept=()):
        self.size = size
        self.spins = []
        self.ended = True  # or else it had to be stopped
        self.track = None
        self._given = None if spins is None else iter(spins)
        self._kept = kept
        name = (spellings(kind, "spin") or [method(kind(size), "spin")])[
            0
        ]  # which says it has none
        written = kind.__dict__.get(name, getattr(kind, name))
        try:
            setattr(kind, name, self)  # already, as a constructor may keep hold of it
            self.track = track = kind(size)
            setattr(kind, name, written)
            play, self._spin = method(track, "play_game"), getattr(track, name)
            setattr(kind, name, self)
            play()
        except Endless:
            self.ended = False
        finally:
            setattr(kind, name, written)

    def __call__(self, *arguments, **named):
        """Stands in for `spin`, however that is called."""
        if len(self.spins) == 3 * (self.size + 50):  # a right race is far shorter
            raise Endless
        if self._given is None:
            spin = self._spin(
                *[argument for argument in arguments if argument is not self.track], **named
            )
        else:
            spin = next(self._given, None)
            if spin is None:
                raise Endless
        if not isinstance(spin, int):
            words = message(
                "{name} should return a whole number, and gives {yours}",
                name="spin",
                yours=repr(spin),
            )
            raise Unfinished(words, "DogTrack", "spin")
        self.spins.append(spin)
        for field in self._kept:
            setattr(self.track, field, spin)
        return spin

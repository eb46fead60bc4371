"""What a student's DogTrack is checked for. It races on our spins, and we read it."""

from __future__ import annotations

from picofair.games.dogs.race import Race
from picofair.games.exercises import own_class, spellings, spelt
from picofair.models import DogTrack
from picofair_portable.games.dogs import races
from picofair_portable.games.dogs.marking import Marking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.checker.trial import Trial

RULES = (
    ("spin", "methods", "A spin is 1, 2, 3, 4 or 5, all equally likely."),
    ("track", "methods", "Each round prints a row of N squares for each dog, and then N dashes."),
    ("start", "track", "A race begins by showing every dog on square 0."),
    ("move", "start", "In a round each dog has a spin of its own, and moves on that far."),
    ("throw-back", "move", "A trapped dog goes to one square behind where it stood."),
    ("traps", "throw-back", "The traps are on N // 3 and 2 * N // 3, and nowhere else."),
    ("one-trap", "traps", "Being thrown back onto a trap sets nothing off."),
    ("floor", "one-trap", "A trap never sends a dog below square 0, and moves no other dog."),
    ("finish", "traps", "The race ends after the first whole round that takes a dog to N - 1."),
    ("winners", "finish", "Every dog on N - 1 or past it wins, in a line such as: Spot Wins!"),
    ("uses", "methods", "play_game really works through the other methods."),
)
_EACH_DOG = ["move_" + name.lower() for name in DogTrack.NAMES]
_OTHERS = ["is_over", "show_track", "show_winners"]
_SPINS, _AGAIN = 5000, 20  # in one race, and then in a second
# A fair spinner strays further than these (chi-squared, for spins and pairs) once in a million.
_UNFAIR, _UNFAIR_PAIRS = 34, 73


def check(trial: Trial, _starts: object) -> None:
    kind = own_class(trial.names, "DogTrack")
    by_dog = [it for it in _EACH_DOG if spelt(kind, it)]
    # The starter's empty `move` may have been left beside all three.
    is_by_dog = by_dog == _EACH_DOG or (by_dog and not spelt(kind, "move"))
    moves = _EACH_DOG if is_by_dog else ["move"]
    trial.require(kind, "spin", "play_game", *(moves + _OTHERS))
    kept: list[str] = []
    trial.attempt(lambda: "On a track of 8", _check_spinner, trial, kind, kept)
    first = Marking(trial, races.FIRST, kept)
    trial.attempt(first.story, first.mark)
    for plan in races.plans():
        marking = Marking(trial, plan, kept, first.order)
        trial.attempt(marking.story, marking.mark)
    if first.is_right:
        idle = [name for name in moves + _OTHERS if not _matters(trial, kind, name, first)]
        if idle and not (idle == _EACH_DOG and _matters(trial, kind, "move", first)):
            story = f"The race comes out the same when {spelt(kind, idle[0])} does nothing."
            trial.fault("uses", story, trial.line_of(kind, "play_game"))
        trial.met("uses")


def _matters(trial: Trial, kind: type, name: str, first: Marking) -> bool:
    """Does the race change if this method is replaced by one that does nothing?"""
    written = {it: kind.__dict__.get(it, getattr(kind, it)) for it in spellings(kind, name)}
    texts: list[str] = []
    for answer in (False, True):
        for spelling, method in written.items():
            form = property if isinstance(method, property) else staticmethod
            setattr(kind, spelling, form(_answering(answer)))
        if trial.error_in(lambda: texts.append(first.run()[1])) or texts[-1] != first.text:
            break
    for spelling, method in written.items():
        setattr(kind, spelling, method)
    return texts != [first.text] * 2


def _answering(answer: bool) -> Any:
    calls = iter(range(40))  # running out is a quick end to a race that now has none

    def stand_in(*_arguments: object, **_named: object) -> bool:
        if next(calls, None) is None:
            raise SystemExit
        return answer

    return stand_in


def _check_spinner(trial: Trial, kind: type, kept: list[str]) -> None:
    """Also adds to `kept` the fields in which `spin` leaves what it spun."""
    spins: list[int] = []
    wanted = _SPINS

    class Spinner(Race):
        """At its first spin it spins many times, with whatever arguments the class gives."""

        def __call__(self, *arguments: Any, **named: Any) -> int:
            while len(spins) < wanted:
                spins.append(super().__call__(*arguments, **named))
                self.spins.clear()
                if len(spins) == 1:
                    kept.extend(getattr(self.track, "__dict__", ()))
                if kept:
                    kept[:] = [it for it in kept if getattr(self.track, it) == spins[-1]]
            raise _Enough

    for more in (0, _AGAIN):
        wanted += more
        try:
            Spinner(trial.names, 8)
            return  # with no spin at all, which is told under another rule
        except _Enough:
            trial.sandbox.now += 60_000  # for a class that seeds by the clock
    story = _unfairness(spins[:_SPINS])
    if not story and spins[:_AGAIN] == spins[_SPINS:]:
        story = f"Every new DogTrack has the same spins: {str(spins[:8])[1:-1]} and so on."
    if story:
        trial.fault("spin", story, trial.line_of(kind, "spin"))
    trial.met("spin")


class _Enough(BaseException):
    pass


def _unfairness(spins: list[int]) -> str | None:
    faces = range(1, DogTrack.HIGHEST_SPIN + 1)
    counts = [spins.count(face) for face in faces]
    if sum(counts) < len(spins):
        return f"One of your spins was {min(set(spins).difference(faces))}."
    if min(counts) == 0:
        return f"In {len(spins)} spins, yours never gave {counts.index(0) + 1}."
    if _straying(counts) > _UNFAIR:
        rare, common = min(counts), max(counts)
        gave = f"{counts.index(common) + 1} came up {common} times"
        return f"In {len(spins)} spins, {gave}, and {counts.index(rare) + 1} only {rare} times."
    pairs = [0] * len(faces) ** 2
    for at in range(1, len(spins), 2):
        pairs[(spins[at - 1] - 1) * len(faces) + spins[at] - 1] += 1
    if _straying(pairs) > _UNFAIR_PAIRS:
        return f"Each of your spins depends on the last, as in {str(spins[:10])[1:-1]}."
    return None


def _straying(counts: list[int]) -> float:
    mean = sum(counts) / len(counts)
    return sum((count - mean) ** 2 for count in counts) / mean

"""What a DogTrack is checked for. It races on our spins, and `marking` reads what it printed."""

import time

import marking
import races
from race import NAMES, ORDERS, Race
from student_classes import spellings

from picofair_desktop import message, rule

EACH_DOG = ["move_" + name.lower() for name in NAMES]
OTHERS = ["is_over", "show_track", "show_winners"]
SPARE = [1, 1, 1]  # so that a race which goes on too long shows one more round
SPINS, AGAIN = 5000, 20  # in one race, and then in a second
# A fair spinner strays further than these (chi-squared, for spins and pairs) once in a million.
UNFAIR, UNFAIR_PAIRS = 34, 73


class Enough(BaseException):
    pass


def movers(kind):
    """The starter's empty `move` may have been left beside one for each dog."""
    by_dog = [name for name in EACH_DOG if spellings(kind, name)]
    return EACH_DOG if by_dog == EACH_DOG or (by_dog and not spellings(kind, "move")) else ["move"]


def spin_often(kind, count, kept):
    """Also adds to `kept` the fields in which `spin` leaves what it spun."""
    spins = []

    class Spinner(Race):
        """At its first spin it spins many times, with whatever arguments the class gives."""

        def __call__(self, *arguments, **named):
            spins.append(super().__call__(*arguments, **named))
            kept.extend([key for key, value in self.track.__dict__.items() if value == spins[0]])
            arguments = [argument for argument in arguments if argument is not self.track]
            while len(spins) < count:
                spins.append(self._spin(*arguments, **named))
                if kept:
                    kept[:] = [field for field in kept if getattr(self.track, field) == spins[-1]]
            raise Enough

    try:
        Spinner(kind, 8)
    except Enough:
        pass
    return [spin if isinstance(spin, int) else repr(spin) for spin in spins]


def unfairness(seen):
    spins, again = seen.yours
    if not spins:  # which `uses` tells of
        return NotImplemented
    counts, pairs = [spins.count(face) for face in races.FACES], [0] * 25
    story = None
    if sum(counts) < len(spins):
        story = message(
            "One of your spins was {spin}.",
            spin=str(next(spin for spin in spins if spin not in races.FACES)),
        )
    elif min(counts) == 0:
        story = message(
            "In {spins} spins, yours never gave {face}.", spins=len(spins), face=counts.index(0) + 1
        )
    elif straying(counts) > UNFAIR:
        rare, common = min(counts), max(counts)
        story = message(
            "In {spins} spins, {common} came up {most} times, and {rare} only {fewest} times.",
            spins=len(spins),
            common=counts.index(common) + 1,
            most=common,
            rare=counts.index(rare) + 1,
            fewest=rare,
        )
    else:
        for at in range(1, len(spins), 2):
            pairs[(spins[at - 1] - 1) * 5 + spins[at] - 1] += 1
        if straying(pairs) > UNFAIR_PAIRS:
            story = message(
                "Each of your spins depends on the last, as in {spins}.",
                spins=str(spins[:10])[1:-1],
            )
        elif spins[:AGAIN] == again:
            story = message(
                "Every new DogTrack has the same spins: {spins} and so on.",
                spins=str(spins[:8])[1:-1],
            )
    return story and (story, "DogTrack", "spin")


def straying(counts):
    mean = sum(counts) / len(counts)
    return sum((count - mean) ** 2 for count in counts) / mean


@rule("A spin is 1, 2, 3, 4 or 5, all equally likely.", judge=unfairness)
def spin(work, tools):
    kind = work.DogTrack
    tools.needs(kind, "spin", "play_game", *(movers(kind) + OTHERS))
    tools.begin(marking.on_a_track(8))
    spins = spin_often(kind, SPINS, [])
    time.sleep(60)  # for a class that seeds by the clock
    return [spins, spin_often(kind, AGAIN, [])]


def racing(work, tools):
    """Each race's plan, its text, the spins that it took, and whether it ended."""
    kind, kept, order = work.DogTrack, [], ORDERS[0]
    tools.begin(marking.on_a_track(8))
    spin_often(kind, AGAIN, kept)

    def run(plan):
        size, rounds = plan
        dealt = [[three[order.index(turn)] for turn in range(3)] for three in rounds]
        tools.begin(lambda: marking.with_spins(size, dealt[:8]))
        race = Race(kind, size, [spin for three in dealt for spin in three] + SPARE, kept)
        return [plan, tools.printed(), len(race.spins), race.ended]

    trial = run(races.FIRST)
    order = marking.order_in(trial)
    found = {"trial": trial, "races": [run(plan) for plan in races.plans()], "idle": []}
    stray = marking.stray_line(found["races"][0])
    found["stray"] = stray and tools.printer_of(stray, lambda: run(races.FIRST))

    def is_idle(name):
        return not matters(kind, name, lambda: run(races.FIRST) == found["races"][0])

    idle = [name for name in movers(kind) + OTHERS if is_idle(name)]
    if idle != EACH_DOG or is_idle("move"):  # which may do the work, with those three left over
        found["idle"] = [spellings(kind, name)[-1] for name in idle]
    tools.begin()
    return found


def matters(kind, name, is_the_same):
    """Does the race change if this method is replaced by one that does nothing?"""
    written = {
        spelling: kind.__dict__.get(spelling, getattr(kind, spelling))
        for spelling in spellings(kind, name)
    }
    try:
        for answer in (False, True):
            for spelling, method in written.items():
                form = property if isinstance(method, property) else staticmethod
                setattr(kind, spelling, form(answering(answer)))
            if not is_the_same():
                return True
    except (Exception, SystemExit):
        return True
    finally:
        for spelling, method in written.items():
            setattr(kind, spelling, method)
    return False


def answering(answer):
    calls = iter(range(40))  # running out is a quick end to a race that now has none

    def stand_in(*_arguments, **_named):
        if next(calls, None) is None:
            raise SystemExit
        return answer

    return stand_in


def raced(name, words, after=()):
    """All of these rules are judged from the same races. A message gets its words translated."""
    return rule(words["text"], after, lambda seen: marking.faults(seen).get(name), name)(racing)


track = raced(
    "track", message("Each round prints a row of N squares for each dog, and then N dashes.")
)
start = raced("start", message("A race begins by showing every dog on square 0."), track)
move = raced(
    "move", message("In a round each dog has a spin of its own, and moves on that far."), start
)
back = raced("throw-back", message("A trapped dog goes to one square behind where it stood."), move)
traps = raced("traps", message("The traps are on N // 3 and 2 * N // 3, and nowhere else."), back)
one_trap = raced("one-trap", message("A dog that is thrown back onto a trap stays there."), traps)
raced(
    "floor", message("A trap never sends a dog below square 0, and moves no other dog."), one_trap
)
finish = raced(
    "finish", message("The race ends after the first whole round that takes a dog to N - 1."), traps
)
raced(
    "winners", message("Every dog on N - 1 or past it wins, in a line such as: Spot Wins!"), finish
)
raced("uses", message("play_game really works through the other methods."))

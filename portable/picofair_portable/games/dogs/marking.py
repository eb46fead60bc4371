"""Reads one race as a DogTrack printed it, and finds the first line at fault."""

from __future__ import annotations

from picofair.games.dogs.exercise import ORDERS
from picofair.games.dogs.race import Race
from picofair.games.exercises import own_class
from picofair.models import DogTrack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.checker.trial import Trial
    from picofair_portable.games.dogs.races import Plan

_NAMES = DogTrack.NAMES
_SPARE = [1, 1, 1]  # so that a race which goes on too long shows one more round
_METHODS = {"track": "show_track", "finish": "is_over", "winners": "show_winners"}


class _Fault(Exception):
    """Its arguments are the rule, the story, and the dog if there is one."""


class _Race(Race):
    """Leaves each spin in the `kept` fields too, as the class's own `spin` would."""

    def __init__(self, names: dict[str, Any], size: int, spins: list[int], kept: list[str]) -> None:
        self._kept = kept
        super().__init__(names, size, spins)

    def __call__(self, *arguments: Any, **named: Any) -> int:
        spin = super().__call__(*arguments, **named)
        for field in self._kept:
            setattr(self.track, field, spin)
        return spin


class Marking:
    """`order` says which of a round's spins each dog has. The first race finds that out."""

    def __init__(
        self, trial: Trial, plan: Plan, kept: list[str], order: tuple[int, ...] | None = None
    ) -> None:
        self._trial, self._kept, self._is_first = trial, kept, order is None
        self._size, self._rounds = plan
        self.order: tuple[int, ...] = order or ORDERS[0]
        self.is_right = False
        self.text, self.spins = "", 0

    def story(self) -> str:
        spins = ", then ".join(" ".join(map(str, it)) for it in self._dealt()[:8])
        return f"On a track of {self._size}, with the spins {spins}"

    def run(self) -> tuple[Race, str]:
        spins = [spin for three in self._dealt() for spin in three] + _SPARE
        race = _Race(self._trial.names, self._size, spins, self._kept)
        return race, race.text + self._trial.sandbox.printed.take()

    def mark(self) -> None:
        before = self._find_order() if self._is_first else None
        race, self.text = self.run()
        self.spins = len(race.spins)
        kind = own_class(self._trial.names, "DogTrack")
        if before and before != self._tracks()[0][:1]:
            story = "A DogTrack made after another has raced starts differently."
            self._trial.stop("start", story, self._trial.line_of(kind))
        try:
            self._read(race.ended)
            self.is_right = True
        except _Fault as fault:
            rule, story, dog = (fault.args + ("",))[:3]
            if self._is_first and rule not in ("track", "start", "move"):
                return  # a smaller track will tell it more briefly
            methods = [_METHODS[rule]] if rule in _METHODS else [f"move_{dog.lower()}", "move"]
            line = self._trial.line_of(kind, *([] if rule == "start" else methods))
            self._trial.fault(rule, story, line)

    def _dealt(self) -> list[list[int]]:
        return [[three[self.order.index(turn)] for turn in range(3)] for three in self._rounds]

    def _find_order(self) -> list[list[str]]:
        """Gives the first track that was shown, if there was one."""
        race, self.text = self.run()
        shown = [[self._square(dog, it) for dog in range(3)] for it in self._tracks()[0][1:2]]
        if shown and not race.spins and any(shown[0]):
            line = self._trial.line_of(own_class(self._trial.names, "DogTrack"), "play_game")
            self._trial.stop("uses", "The dogs move, but spin is never called.", line)
        for order in ORDERS:
            if shown == [[self._rounds[0][turn] for turn in order]]:
                self.order = order
        return self._tracks()[0][:1]

    def _read(self, ended: bool) -> None:
        tracks, rest = self._tracks()
        ours = self._ours = DogTrack(self._size)
        self._events: list[tuple[int, int, str]] = []  # each trap sprung: its round, dog and rule
        self._read_start(tracks[0] if tracks else rest)
        for number, spins in enumerate(self._rounds, 1):
            if number == len(tracks):
                if self.spins >= 3 * number:
                    raise _Fault("track", f"{self._where()}, round {number} is not printed.")
                story = f"{self._where()}, with {self._squares()}, the race should go on"
                raise _Fault("finish", f"{story}; yours stops.")
            self._read_round(number, spins, tracks[number])
        story = f"{self._where()}, a round ends with {self._squares()}."
        if len(tracks) > len(self._rounds) + 1 and self.spins == 3 * len(self._rounds):
            raise _Fault("track", f"{story} Yours then prints the track once too often.")
        if len(tracks) > len(self._rounds) + 1 or not ended:
            raise _Fault("finish", f"{story} The race should be over; yours goes on.")
        self._trial.met("finish")
        right = [f"{name} Wins!" for name in ours.winners()]
        if sorted(rest) != sorted(right):
            raise _Fault("winners", f"{story} It should print {_quoted(right)}; {_yours(rest)}.")
        self._trial.met("winners")

    def _tracks(self) -> tuple[list[list[str]], list[str]]:
        """The lines of each track, down to its dashes, and those after the last."""
        lines = [line.strip() for line in self.text.split("\n") if line.strip()]
        tracks: list[list[str]] = [[]]
        for line in lines[1:] if lines[:1] == [f"track Size: {self._size}"] else lines:
            tracks[-1].append(line)
            if not line.strip("-"):
                tracks.append([])
        return tracks[:-1], tracks[-1]

    def _read_start(self, lines: list[str]) -> None:
        right = [self._row(dog, 0) for dog in range(3)] + ["-" * self._size]
        self._initials = [line[0] for line in lines[:3]]
        self._spun = [0, 0, 0]  # where each dog's spin took it, which may be past the finish
        if sorted(lines) != sorted(right):
            odd = [it for it in lines if it not in right]
            moved = [self._square(dog, lines) for dog in range(3)]
            if len(lines) == 4 and lines[3] == right[3] and None not in moved:
                dog = [bool(it) for it in moved].index(True)
                story = f"{self._where()}, {_NAMES[dog]} is first shown on {moved[dog]}."
                raise _Fault("start", story)
            lacking = [it for it in right if it not in lines]
            should = _quoted(lacking[:1]) if lacking else "four lines"
            story = f"{self._where()}, the first track should have {should}"
            yours = _yours(odd[:1] or lines)
            if odd and lacking and set(odd[0]) == set(lacking[0]) and len(odd[0]) != self._size:
                yours += f", which is {len(odd[0])} long, not {self._size}"
            raise _Fault("track", f"{story}; {yours}.")
        self._trial.met("start")

    def _read_round(self, number: int, spins: list[int], lines: list[str]) -> None:
        ours, last = self._ours, self._size - 1
        starts = list(ours.squares)
        for dog, spin in enumerate(spins):
            self._spun[dog] = starts[dog] + spin
            if ours.move(dog, spin):
                self._spun[dog] = square = ours.squares[dog]
                rule = "one-trap" if square in ours.traps else "throw-back"
                self._events.append((number, dog, rule if square else "floor"))
        rows = [self._row(dog, at) for dog, at in enumerate(self._spun) if at <= last]
        if len(lines) > 4 or lines[-1] != "-" * self._size:
            odd = [it for it in lines[:-1] if it not in rows] if len(lines) > 4 else lines[-1:]
            story = f"{self._where()}, round {number} should print three rows and the dashes"
            raise _Fault("track", f"{story}; {_yours(odd or lines)}.")
        trapped = [it[1] for it in self._events if it[0] == number]
        for dog in trapped + [0, 1, 2]:  # their fault may be the cause of the others'
            if self._spun[dog] <= last and self._row(dog, self._spun[dog]) not in lines:
                raise self._wrong_move(number, dog, starts[dog], spins[dog], lines)
        drawn = [it.strip("o") for it in lines if it in rows]
        if drawn != [it for it in self._initials if it in drawn]:
            raise _Fault("track", f"{self._where()}, the dogs change rows in round {number}.")
        for rule in ["track", "move"] + [it[2] for it in self._events]:
            self._trial.met(rule)
        if self._events:
            self._trial.met("traps")

    def _wrong_move(self, number: int, dog: int, start: int, spin: int, lines: list[str]) -> _Fault:
        """Blames the most advanced rule that the race has called on so far."""
        name, given = _NAMES[dog], self._square(dog, lines)
        is_trapped = start + spin in self._ours.traps
        others = [it for it in self._events if it[:2] != (number, dog)]
        floors = [it for it in others if it[2] == "floor" and it[0] >= number - 1]
        if is_trapped and given != 0:  # then only its own past can be to blame
            floors = [it for it in floors if it[1] == dog]
        story = f"{self._where()}, {name} spins {spin} from square {start}"
        if self._is_first and number == 1:
            rule = "move"
        elif self._ours.is_over() and self.spins < 3 * number:
            rule, story = "finish", f"{story} in the round in which another dog finishes"
        elif floors:
            rule = "floor"
            story = f"{story} after a trap has sent {_NAMES[floors[-1][1]]} to 0"
        elif given == (max(start + spin, 2) if is_trapped else max(start - 1, 0)):
            rule = "traps"
        elif is_trapped:
            rule = [it[2] for it in self._events if it[1] == dog][-1]
        else:
            rule = "throw-back" if others else "move"
            story += f" after a trap has caught {_NAMES[others[-1][1]]}" if others else ""
        story += f", lands on the trap at {start + spin}," if is_trapped else ","
        row = [it for it in lines if name[0] in it][:1]
        yours = f"is drawn as {_quoted(row)}" if row else "is not drawn"
        yours = yours if given is None else f"is on {given}"
        return _Fault(rule, f"{story} and should end on {self._spun[dog]}; yours {yours}.", name)

    def _where(self) -> str:
        return f"On a track of {self._size}"

    def _squares(self) -> str:
        return "Fido on {}, Spot on {} and Rover on {}".format(*self._spun)

    def _row(self, dog: int, square: int) -> str:
        return "o" * square + _NAMES[dog][0] + "o" * (self._size - 1 - square)

    def _square(self, dog: int, lines: list[str]) -> int | None:
        rows = [it for it in lines if len(it) == self._size and it.strip("o") == _NAMES[dog][0]]
        return rows[0].index(_NAMES[dog][0]) if rows else None


def _quoted(lines: list[str]) -> str:
    return " and ".join(f'"{it[:60]}"' for it in lines[:3]) + (" and more" if lines[3:] else "")


def _yours(lines: list[str]) -> str:
    return f"yours prints {_quoted(lines) or 'nothing'}"

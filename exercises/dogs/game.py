"""Shows the race that a student's DogTrack printed, and holds it to the rules."""

import work
from race import ORDERS, Race
from student_classes import Capture, Unfinished, message, spellings

from picofair.games.dogs import DogsGame
from picofair.models import DogTrack

_INITIALS = "".join(name[0] for name in DogTrack.NAMES)
_TRAP = message("A trap sends a dog one square behind where it stood, but not below 0.")
_RUN = message("A dog runs as far as its spin, unless that ends on N // 3 or 2 * N // 3.")
_NEVER = 1 << 20


class YourRace(DogsGame):
    def start(self):
        self.model = model(lambda story: self.state.setdefault("parted", story))
        super().start()


def model(tell):
    """The student's class, dressed as ours. `tell` hears whenever it parts from the rules."""
    _race(8, None)  # so that an unfinished class says so before a track is chosen
    return type("Shown", (_Shown,), {"_told": [tell]})


class _Shown(DogTrack):
    """The whole race is run first, and this then goes through it.

    It is run on the class's own spins, unless it is given a list of them.
    """

    def __init__(self, size, spins):
        super().__init__(size)
        self._tell = self._told[0]
        self.race = race = _race(size, spins if isinstance(spins, list) else None)
        faults = [first_fault(race, order) for order in ORDERS]
        moves = [fault[0] if fault else _NEVER for fault in faults]
        best = moves.index(max(moves))  # the order that explains most
        self._order, self._fault = ORDERS[best], faults[best]
        self._moves = 0

    def spin(self):
        return _spin(self.race, self._order, self._moves) or 0

    def move(self, dog, spin):
        landing, rounds = self.squares[dog] + spin, self.race.rounds
        square = rounds[min(self._moves // 3 + 1, len(rounds) - 1)][dog]
        if square is None:  # off one end or the other
            square = self.size - 1 if landing >= self.size - 1 else -1
        self.squares[dog] = square = min(square, self.size - 1)
        self._moves += 1
        self._note_fault(self._moves)
        return landing in self.traps and square < landing

    def is_over(self):
        return self._moves >= 3 * (len(self.race.rounds) - 1)

    def winners(self):
        self._note_fault(_NEVER)
        return self.race.winners

    def _note_fault(self, moves):
        if self._fault and self._fault[0] < moves:
            self._tell(self._fault[1])


def first_fault(race, order):
    """How many moves went by the rules, if dogs spin in this order, and what happened then."""
    rules, last = DogTrack(race.size), race.size - 1
    if race.rounds[0] != rules.squares:
        return 0, message("The first track should show all three dogs on square 0.")
    for done, squares in enumerate(race.rounds[1:]):
        if rules.is_over():
            return 3 * done, message(
                "The race should be over after round {round}, and yours goes on.", round=done
            )
        for dog, name in enumerate(DogTrack.NAMES):
            move, start, given = 3 * done + dog, rules.squares[dog], squares[dog]
            spin = _spin(race, order, move)
            if spin is None:
                return move, message(
                    "In round {round}, {dog} has no spin. Each dog has its own.",
                    round=done + 1,
                    dog=name,
                )
            if not 1 <= spin <= DogTrack.HIGHEST_SPIN:
                return move, message(
                    "In round {round}, {dog} spins {spin}. A spin is from 1 to 5.",
                    round=done + 1,
                    dog=name,
                    spin=spin,
                )
            rule = _TRAP if rules.move(dog, spin) else _RUN
            right = rules.squares[dog]
            if given != right and not (right == last and (given is None or given > last)):
                yours = message("yours is on {square}", square=given)
                return move, message(
                    "In round {round}, {dog} spins {spin} from square {start}, and should "
                    "end on {right}; {yours}. {rule}",
                    round=done + 1,
                    dog=name,
                    spin=spin,
                    start=start,
                    right=right,
                    yours=message("yours is not drawn") if given is None else yours,
                    rule=rule,
                )
    moves = 3 * (len(race.rounds) - 1)
    if not rules.is_over():
        return moves, message(
            "Your race stops after round {round}, with no dog on square {square}.",
            round=moves // 3,
            square=last,
        )
    if race.winners != rules.winners():
        should, named = (
            ", ".join(dogs) or message("nobody") for dogs in (rules.winners(), race.winners)
        )
        return moves, message(
            "The winners should be {right}; yours are {yours}. All who finish win.",
            right=should,
            yours=named,
        )
    return None


def _spin(race, order, move):
    at = move - move % 3 + order[move % 3]
    return race.spins[at] if at < len(race.spins) else None


def _race(size, spins):
    """Its `rounds` have each dog's square each time that the track was shown, or else None."""
    kind = work.DogTrack
    play = getattr(kind, (spellings(kind, "play_game") + ["__name__"])[0])
    with Capture(play) as out:
        race = Race(kind, size, spins)
    race.text = out.getvalue()
    lines = [line.strip() for line in race.text.split("\n") if line.strip()]
    race.rounds = [_squares(size, rows) for rows in _tracks(lines)]
    said = [line.lower() for line in lines if "win" in line.lower()]
    race.winners = [name for name in DogTrack.NAMES if any(name.lower() in line for line in said)]
    if not race.rounds or (len(race.rounds) < 2 and spins is None):
        words = message("{name} prints no race yet, round by round", name=play.__name__)
        raise Unfinished(words, "DogTrack", "play_game")
    return race


def _squares(size, rows):
    squares = [None] * len(_INITIALS)
    for row in rows:
        for dog, initial in enumerate(_INITIALS):
            if initial in row:  # a dog below square 0 makes its row too long
                squares[dog] = row.index(initial) or min(size - len(row), 0)
    return squares


def _tracks(lines):
    """The rows of each track that was shown."""
    tracks = [[]]
    for line in lines:
        is_row = not line.strip("o" + _INITIALS)
        if tracks[-1] and (len(tracks[-1]) == len(_INITIALS) or not line.strip("-")):
            tracks.append([])
        if is_row:
            tracks[-1].append(line)
    return [rows for rows in tracks if rows]

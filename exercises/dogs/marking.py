"""Reads each race as a DogTrack printed it, and finds the first line at fault."""

from race import NAMES, ORDERS
from races import FIRST, after, traps

_METHODS = {"track": "show_track", "finish": "is_over", "winners": "show_winners"}
_last = [None, None]


def faults(seen):
    """The first story against each rule, or NotImplemented if the races say nothing of it."""
    if _last[0] is not seen.yours:
        _last[:] = seen.yours, _faults(seen.yours, seen.answers, seen.code)
    return _last[1]


def order_in(race):
    """Which of a round's spins each dog has, by the first round of the first race."""
    shown = Reading(*race).first_round()
    return next(
        (order for order in ORDERS if shown == [FIRST[1][0][turn] for turn in order]), ORDERS[0]
    )


def stray_line(race):
    """The first line that is no part of a track, and names no winner."""
    lines = [line.strip() for line in race[1].split("\n") if line.strip().strip("o-FSR")]
    return next(
        (line for line in lines if "win" not in line.lower() and "size" not in line.lower()), None
    )


def _faults(yours, answers, code):
    trial, first = Reading(*yours["trial"]), Reading(*yours["races"][0])
    if not trial.spins and any(trial.first_round()):
        found = ("The dogs move, but spin is never called.", "DogTrack", "play_game")
        return {"track": NotImplemented, "uses": found}
    if trial.tracks[:1] != first.tracks[:1]:
        found = ("A DogTrack made after another has raced starts differently.", "DogTrack")
        return {"start": found, "uses": NotImplemented}
    # A smaller track tells most faults more briefly than the first does.
    pairs = [(yours["races"][at], race) for at, race in enumerate(answers["races"])]
    found, is_first_right = {}, True
    for at, (race, right) in enumerate(pairs + pairs[:1]):
        if race != right or yours == answers:
            rule, story, dog = Reading(right[0], *race[1:]).fault(not at)
            is_first_right = is_first_right and not (rule and not at)
            if rule and rule not in found and (at or rule in ("track", "start", "move")):
                own = [
                    mover
                    for mover in [f"move_{dog.lower()}"]
                    if code[0].definition("DogTrack", mover)
                ]
                methods = [] if rule == "start" else [_METHODS.get(rule) or (own + ["move"])[0]]
                found[rule] = [story, "DogTrack"] + methods
    if (
        "track" in found
        and yours["stray"]
        and stray_line(yours["races"][0])[:60] in found["track"][0]
    ):
        found["track"][1:] = yours["stray"]
    found["uses"] = _idle(yours["idle"]) if is_first_right else NotImplemented
    return found


def _idle(idle):
    story = idle and f"The race comes out the same when {idle[0]} does nothing."
    return story and (story, "DogTrack", "play_game")


class _Fault(Exception):
    """Its arguments are the rule, the story, and the dog if there is one."""


class Reading:
    """`tracks` has the lines of each, down to its dashes, and `rest` has those after the last."""

    def __init__(self, plan, text, spins, ended):
        self._size, self._rounds = plan
        self.spins, self._ended = spins, ended
        lines = [line.strip() for line in text.split("\n") if line.strip()]
        tracks = [[]]
        for line in lines[1:] if lines[:1] == [f"track Size: {self._size}"] else lines:
            tracks[-1].append(line)
            if not line.strip("-"):
                tracks.append([])
        self.tracks, self.rest = tracks[:-1], tracks[-1]

    def first_round(self):
        return [self._square(dog, track) for track in self.tracks[1:2] for dog in range(3)]

    def fault(self, is_first):
        """The rule, the story and the dog's name, each "" if there is none."""
        self._is_first = is_first
        try:
            self._read(self._ended)
        except _Fault as fault:
            return (fault.args + ("",))[:3]
        return "", "", ""

    def _read(self, ended):
        tracks, rest = self.tracks, self.rest
        self._events = []  # each trap sprung: its round, dog and rule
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
        right = [f"{name} Wins!" for name, at in zip(NAMES, self._spun) if at >= self._size - 1]
        if sorted(rest) != sorted(right):
            raise _Fault("winners", f"{story} It should print {_quoted(right)}; {_yours(rest)}.")

    def _read_start(self, lines):
        right = [self._row(dog, 0) for dog in range(3)] + ["-" * self._size]
        self._initials = [line[0] for line in lines[:3]]
        self._spun = [0, 0, 0]  # where each dog's spin took it, which may be past the finish
        if sorted(lines) != sorted(right):
            odd = [line for line in lines if line not in right]
            moved = [self._square(dog, lines) for dog in range(3)]
            if len(lines) == 4 and lines[3] == right[3] and None not in moved:
                dog = [bool(step) for step in moved].index(True)
                story = f"{self._where()}, {NAMES[dog]} is first shown on {moved[dog]}."
                raise _Fault("start", story)
            lacking = [line for line in right if line not in lines]
            should = _quoted(lacking[:1]) if lacking else "four lines"
            story = f"{self._where()}, the first track should have {should}"
            yours = _yours(odd[:1] or lines)
            if odd and lacking and set(odd[0]) == set(lacking[0]) and len(odd[0]) != self._size:
                yours += f", which is {len(odd[0])} long, not {self._size}"
            raise _Fault("track", f"{story}; {yours}.")

    def _read_round(self, number, spins, lines):
        starts, last = list(self._spun), self._size - 1
        for dog, spin in enumerate(spins):
            self._spun[dog] = square = after(self._size, starts[dog], spin)
            if square < starts[dog] + spin:
                rule = "one-trap" if square in traps(self._size) else "throw-back"
                self._events.append((number, dog, rule if square else "floor"))
        rows = [self._row(dog, at) for dog, at in enumerate(self._spun) if at <= last]
        if len(lines) > 4 or lines[-1] != "-" * self._size:
            odd = (
                [line for line in lines[:-1] if line not in rows] if len(lines) > 4 else lines[-1:]
            )
            story = f"{self._where()}, round {number} should print three rows and the dashes"
            raise _Fault("track", f"{story}; {_yours(odd or lines)}.")
        trapped = [event[1] for event in self._events if event[0] == number]
        for dog in trapped + [0, 1, 2]:  # their fault may be the cause of the others'
            if self._spun[dog] <= last and self._row(dog, self._spun[dog]) not in lines:
                raise self._wrong_move(number, dog, starts[dog], spins[dog], lines)
        drawn = [line.strip("o") for line in lines if line in rows]
        if drawn != [initial for initial in self._initials if initial in drawn]:
            raise _Fault("track", f"{self._where()}, the dogs change rows in round {number}.")

    def _wrong_move(self, number, dog, start, spin, lines):
        """Blames the most advanced rule that the race has called on so far."""
        name, given = NAMES[dog], self._square(dog, lines)
        is_trapped = start + spin in traps(self._size)
        others = [event for event in self._events if event[:2] != (number, dog)]
        floors = [event for event in others if event[2] == "floor" and event[0] >= number - 1]
        if is_trapped and given != 0:  # then only its own past can be to blame
            floors = [event for event in floors if event[1] == dog]
        story = f"{self._where()}, {name} spins {spin} from square {start}"
        if self._is_first and number == 1:
            rule = "move"
        elif max(self._spun) >= self._size - 1 and self.spins < 3 * number:
            rule, story = "finish", f"{story} in the round in which another dog finishes"
        elif floors:
            rule = "floor"
            story = f"{story} after a trap has sent {NAMES[floors[-1][1]]} to 0"
        elif given == (max(start + spin, 2) if is_trapped else max(start - 1, 0)):
            rule = "traps"
        elif is_trapped:
            rule = [event[2] for event in self._events if event[1] == dog][-1]
        else:
            rule = "throw-back" if others else "move"
            story += f" after a trap has caught {NAMES[others[-1][1]]}" if others else ""
        story += f", lands on the trap at {start + spin}," if is_trapped else ","
        row = [line for line in lines if name[0] in line][:1]
        yours = f"is drawn as {_quoted(row)}" if row else "is not drawn"
        yours = yours if given is None else f"is on {given}"
        return _Fault(rule, f"{story} and should end on {self._spun[dog]}; yours {yours}.", name)

    def _where(self):
        return f"On a track of {self._size}"

    def _squares(self):
        return "Fido on {}, Spot on {} and Rover on {}".format(*self._spun)

    def _row(self, dog, square):
        return "o" * square + NAMES[dog][0] + "o" * (self._size - 1 - square)

    def _square(self, dog, lines):
        rows = [
            line for line in lines if len(line) == self._size and line.strip("o") == NAMES[dog][0]
        ]
        return rows[0].index(NAMES[dog][0]) if rows else None


def _quoted(lines):
    return " and ".join(f'"{line[:60]}"' for line in lines[:3]) + (" and more" if lines[3:] else "")


def _yours(lines):
    return f"yours prints {_quoted(lines) or 'nothing'}"

"""Reads each race as a DogTrack printed it, and finds the first line at fault."""

from race import NAMES, ORDERS
from races import FIRST, after, traps

from picofair_desktop import message

_METHODS = {"track": "show_track", "finish": "is_over", "winners": "show_winners"}
_last = [None, None]


def faults(seen):
    """The first story against each rule, or NotImplemented if the races say nothing of it."""
    if _last[0] is not seen.yours:
        _last[:] = seen.yours, _faults(seen.yours, seen.answers, seen.code)
    return _last[1]


def on_a_track(size):
    return message("On a track of {size}", size=size)


def with_spins(size, rounds):
    spins, *later = [" ".join(map(str, turn)) for turn in rounds]
    for turn in later:
        spins = message("{first}, then {rest}", first=spins, rest=turn)
    return message("On a track of {size}, with the spins {spins}", size=size, spins=spins)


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
        found = (message("The dogs move, but spin is never called."), "DogTrack", "play_game")
        return {"track": NotImplemented, "uses": found}
    if trial.tracks[:1] != first.tracks[:1]:
        found = (message("A DogTrack made after another has raced starts differently."), "DogTrack")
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
        and stray_line(yours["races"][0])[:60] in _slots(found["track"][0])
    ):
        found["track"][1:] = yours["stray"]
    found["uses"] = _idle(yours["idle"]) if is_first_right else NotImplemented
    return found


def _slots(story):
    """All that fills a message's slots, among which are the lines that it quotes."""
    values = story["values"].values()
    return " ".join(_slots(value) if isinstance(value, dict) else str(value) for value in values)


def _idle(idle):
    story = idle and message("The race comes out the same when {name} does nothing.", name=idle[0])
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
                    raise _Fault(
                        "track",
                        message(
                            "On a track of {size}, round {round} is not printed.",
                            size=self._size,
                            round=number,
                        ),
                    )
                story = message(
                    "On a track of {size}, with {squares}, the race should go on; yours stops.",
                    size=self._size,
                    squares=self._squares(),
                )
                raise _Fault("finish", story)
            self._read_round(number, spins, tracks[number])
        story = message(
            "On a track of {size}, a round ends with {squares}.",
            size=self._size,
            squares=self._squares(),
        )
        if len(tracks) > len(self._rounds) + 1 and self.spins == 3 * len(self._rounds):
            raise _Fault(
                "track", message("{story} Yours then prints the track once too often.", story=story)
            )
        if len(tracks) > len(self._rounds) + 1 or not ended:
            raise _Fault(
                "finish", message("{story} The race should be over; yours goes on.", story=story)
            )
        right = [f"{name} Wins!" for name, at in zip(NAMES, self._spun) if at >= self._size - 1]
        if sorted(rest) != sorted(right):
            story = message(
                "{story} It should print {right}; yours prints {yours}.",
                story=story,
                right=_quoted(right),
                yours=_quoted(rest),
            )
            raise _Fault("winners", story)

    def _read_start(self, lines):
        right = [self._row(dog, 0) for dog in range(3)] + ["-" * self._size]
        self._initials = [line[0] for line in lines[:3]]
        self._spun = [0, 0, 0]  # where each dog's spin took it, which may be past the finish
        if sorted(lines) != sorted(right):
            odd = [line for line in lines if line not in right]
            moved = [self._square(dog, lines) for dog in range(3)]
            if len(lines) == 4 and lines[3] == right[3] and None not in moved:
                dog = [bool(step) for step in moved].index(True)
                story = message(
                    "On a track of {size}, {dog} is first shown on {square}.",
                    size=self._size,
                    dog=NAMES[dog],
                    square=moved[dog],
                )
                raise _Fault("start", story)
            lacking = [line for line in right if line not in lines]
            yours = _quoted(odd[:1] or lines)
            if odd and lacking and set(odd[0]) == set(lacking[0]) and len(odd[0]) != self._size:
                yours = message(
                    "{line}, which is {length} long, not {size}",
                    line=yours,
                    length=len(odd[0]),
                    size=self._size,
                )
            story = message(
                "On a track of {size}, the first track should have {right}; yours prints {yours}.",
                size=self._size,
                right=_quoted(lacking[:1]) if lacking else message("four lines"),
                yours=yours,
            )
            raise _Fault("track", story)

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
            story = message(
                "On a track of {size}, round {round} should print three rows and the dashes; "
                "yours prints {yours}.",
                size=self._size,
                round=number,
                yours=_quoted(odd or lines),
            )
            raise _Fault("track", story)
        trapped = [event[1] for event in self._events if event[0] == number]
        for dog in trapped + [0, 1, 2]:  # their fault may be the cause of the others'
            if self._spun[dog] <= last and self._row(dog, self._spun[dog]) not in lines:
                raise self._wrong_move(number, dog, starts[dog], spins[dog], lines)
        drawn = [line.strip("o") for line in lines if line in rows]
        if drawn != [initial for initial in self._initials if initial in drawn]:
            story = message(
                "On a track of {size}, the dogs change rows in round {round}.",
                size=self._size,
                round=number,
            )
            raise _Fault("track", story)

    def _wrong_move(self, number, dog, start, spin, lines):
        """Blames the most advanced rule that the race has called on so far."""
        name, given = NAMES[dog], self._square(dog, lines)
        is_trapped = start + spin in traps(self._size)
        others = [event for event in self._events if event[:2] != (number, dog)]
        floors = [event for event in others if event[2] == "floor" and event[0] >= number - 1]
        if is_trapped and given != 0:  # then only its own past can be to blame
            floors = [event for event in floors if event[1] == dog]
        story = message(
            "On a track of {size}, {dog} spins {spin} from square {square}",
            size=self._size,
            dog=name,
            spin=spin,
            square=start,
        )
        if self._is_first and number == 1:
            rule = "move"
        elif max(self._spun) >= self._size - 1 and self.spins < 3 * number:
            rule = "finish"
            story = message("{move} in the round in which another dog finishes", move=story)
        elif floors:
            rule = "floor"
            story = message(
                "{move} after a trap has sent {dog} to 0", move=story, dog=NAMES[floors[-1][1]]
            )
        elif given == (max(start + spin, 2) if is_trapped else max(start - 1, 0)):
            rule = "traps"
        elif is_trapped:
            rule = [event[2] for event in self._events if event[1] == dog][-1]
        else:
            rule = "throw-back" if others else "move"
            if others:
                story = message(
                    "{move} after a trap has caught {dog}", move=story, dog=NAMES[others[-1][1]]
                )
        if is_trapped:
            story = message(
                "{move}, lands on the trap at {square}", move=story, square=start + spin
            )
        if given is not None:
            yours = message("yours is on {square}", square=given)
        elif row := [line for line in lines if name[0] in line][:1]:
            yours = message("yours is drawn as {line}", line=_quoted(row))
        else:
            yours = message("yours is not drawn")
        story = message(
            "{move}, and should end on {square}; {yours}.",
            move=story,
            square=self._spun[dog],
            yours=yours,
        )
        return _Fault(rule, story, name)

    def _squares(self):
        fido, spot, rover = self._spun
        return message(
            "Fido on {fido}, Spot on {spot} and Rover on {rover}", fido=fido, spot=spot, rover=rover
        )

    def _row(self, dog, square):
        return "o" * square + NAMES[dog][0] + "o" * (self._size - 1 - square)

    def _square(self, dog, lines):
        rows = [
            line for line in lines if len(line) == self._size and line.strip("o") == NAMES[dog][0]
        ]
        return rows[0].index(NAMES[dog][0]) if rows else None


def _quoted(lines):
    if not lines:
        return message("nothing")
    words, *more = [f'"{line[:60]}"' for line in lines[:3]]
    for last in more:
        words = message("{others} and {last}", others=words, last=last)
    return message("{lines} and more", lines=words) if lines[3:] else words

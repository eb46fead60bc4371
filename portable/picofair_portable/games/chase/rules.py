"""What a student's Cat and Position are checked for. They chase beside ours."""

from __future__ import annotations

from math import cos, pi

from picofair.games.chase.exercise import animals, takes_the_mouse
from picofair.games.exercises import method, own_class
from picofair.models import Cat, Chase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any

    from picofair_portable.checker.trial import Trial

    Start = Sequence[float]  # the cat's radius, its angle, and the mouse's angle

RULES = (
    ("supplied", "methods", "The supplied parts work: positions, and a mouse that runs 1 m."),
    ("sight", "supplied", "The cat sees when its radius * cos(the angle between) is at least 1."),
    ("step-in", "supplied", "A cat away from the base that sees the mouse moves 1 m straight in."),
    ("statue", "step-in", "A cat that moves in stops at the base, radius 1."),
    ("circle", "supplied", "Any other cat circles: its angle grows by 1.25 / radius."),
    ("arrival", "statue", "Moving in catches nothing, even on arriving at the base."),
    ("catch", "circle", "A cat catches just when it circles past the mouse along the base."),
    ("turns", "sight arrival catch", "Angles are the same if they differ by turns of 2 * math.pi."),
    ("private", "methods", "Cat calls a Position's methods, and never reaches into its fields."),
)
_SAME = 0.001  # metres or radians
_TIE = 0.003  # a comparison this close may go either way, so the chase is followed no further
_TOUCHING = 0.02  # and so may "at the base" and "on the mouse", for which students pick a margin


def _starts() -> Iterator[tuple[Start, int]]:
    """Each with the minutes to follow it for. Short stories and plain angles come first."""
    for radius in (3, 1.5, 1, 2, 1.03, 2.03, 10):
        for lead in (0.2, -0.2, 0.6, -0.6, 1.1, -1.1, 1.4, -1.4):
            yield (radius, 1.5, 1.5 + lead), 1
    for radius in (1, 1.5, 4):
        for cat, mouse in ((0.1, 3), (0.2, 2.2), (3, 0.1), (0, 0.5), (0.5, 0.3), (1.8, 0.1)):
            yield (radius, cat, mouse), 1
    # On each side of the edge of sight, and of each end of a sweep.
    for radius, lead in ((2, 1.044), (2, 1.05), (4, 1.317), (4, 1.319), (1.2, 0.58), (1.2, 0.592)):
        yield (radius, 1.5, 1.5 + lead), 1
        yield (radius, 1.5, 1.5 - lead), 1
    for lead in (0.025, -0.025, 1.245, 1.255):
        yield (1, 1, 1 + lead), 1
    # The cat circles past the mouse, and only then arrives: an old angle that is stale shows.
    for start in ((1.5, 1, 0.08), (1.6, 1.5, 0.55), (3, 1, 0.8), (2, 0.5, 0.3), (1, 0.5, 0.1)):
        yield start, 3
    for cat in (6, 5.5, 3, -0.5, -3.5, 6.5, 13, -20):
        for radius, lead in ((1, 0.7), (1, 2), (1, -0.3), (3, 0.7), (3, -0.7), (3, 3)):
            for turns in (0, -1, 2):
                yield (radius, cat, cat + lead + 2 * pi * turns), 1
    for at, radius in enumerate((4, 1, 1.3, 1.7, 2, 2.5, 3.2, 5, 8.1, 14)):
        for lead in (3.14, 0.4, 5.3):
            yield (radius, at * 0.7, (at * 0.7 + lead) % 6.2), Chase.MINUTES


def check(trial: Trial, starts: Sequence[Start]) -> None:
    cat = own_class(trial.names, "Cat")
    trial.require(cat, "move")
    _check_privacy(trial)
    ways: list[bool] = []
    if trial.attempt(lambda: "At the start", lambda: ways.append(takes_the_mouse(trial.names))):
        for start, minutes in list(_starts()) + [(it, Chase.MINUTES) for it in starts]:
            chase = _Chase(trial, start, ways[0])
            trial.attempt(chase.story, chase.follow, minutes)


def player(names: dict[str, Any]) -> Callable[[Start], None]:
    """Plays a whole chase on the student's classes alone."""
    takes_mouse = takes_the_mouse(names)

    def play(start: Start) -> None:
        cat, mouse = animals(names, *start)
        for _ in range(Chase.MINUTES):
            str(cat.position), cat.position.polar()  # as a display would, with any helpers
            if cat.move(mouse if takes_mouse else mouse.position):
                return
            mouse.move()

    return play


def is_supplied(kind: str, function: str) -> bool:
    """Start files need not run what came in the starter."""
    shown = function in ("__init__", "__str__", "__repr__", "polar") or "pixel" in function.lower()
    return kind == "Mouse" or shown


class _Chase:
    def __init__(self, trial: Trial, start: Start, takes_mouse: bool) -> None:
        self._trial, self._start, self._takes_mouse = trial, start, takes_mouse
        self._minute = 1
        self._now = start  # with angles that count whole turns, as the student's may

    def story(self) -> str:
        radius, cat, mouse = map(_figure, self._now)
        now = f"the cat at radius {radius}, angle {cat} and the mouse at angle {mouse}"
        if self._minute == 1:
            return f"With {now}"
        radius, cat, mouse = map(_figure, self._start)
        start = f"catradius {radius}, catangle {cat}, mouseangle {mouse}"
        return f"In minute {self._minute} from {start}, with {now}"

    def follow(self, minutes: int) -> None:
        ours = Chase(*self._start)
        cat, mouse = animals(self._trial.names, *self._start)
        if not (self._stands(cat, self._now[:2]) and self._stands(mouse, (1, self._now[2]))):
            return
        for self._minute in range(1, minutes + 1):
            if _is_tie(*self._now):
                return
            radius, angle, spot = self._now
            ate = bool(cat.move(mouse if self._takes_mouse else mouse.position))
            eats, after = ours.cat.move(ours.mouse), ours.cat.position.polar()[0]
            right = after, angle + (Cat.CIRCLE / radius if after == radius else 0)
            given = right if ate else _polar(cat)  # where a cat stops once it has eaten is free
            if not self._judge(right, eats, given, ate) or eats:
                return
            if not _is_same(_polar(mouse), (1, spot)):
                self._fault("supplied", "the cat's move should leave the mouse where it is")
                return
            mouse.move()
            ours.mouse.move()
            if not self._stands(mouse, (1, spot + 1), "run to"):
                return
            self._now = right[0], right[1], spot + 1
            self._trial.met("supplied")

    def _stands(self, animal: Any, right: Sequence[float], verb: str = "begin at") -> bool:
        if _is_same(_polar(animal), right):
            return True
        is_plain = 0 <= right[1] < 3.14 and self._is_plain()
        name = type(animal).__name__.lower()
        story = f"the {name} should {verb} {_place(right)}; yours is at {_place(_polar(animal))}"
        self._fault("supplied" if is_plain else "turns", story)
        return False

    def _judge(self, right: Sequence[float], eats: bool, given: Sequence[float], ate: bool) -> bool:
        radius, angle, _ = self._now
        moves_in = right[0] < radius
        rule = "circle" if not moves_in else "step-in" if radius > 2 else "statue"
        is_plain = self._is_plain() and right[1] < 3.14
        if ate != eats:
            rule = "arrival" if moves_in else "catch" if is_plain else "turns"
            should = "move in, and not catch" if moves_in else "catch" if eats else "not catch"
            yours = "says that it does" if ate else "does not"
            self._fault(rule, f"the cat should {should} the mouse; yours {yours}")
        elif not _is_same(given, right):
            other = (radius, angle + Cat.CIRCLE / radius) if moves_in else (radius - 1, angle)
            stops_at_base = not moves_in and _is_same(given, (1, angle))
            if radius > 1 and (_is_same(given, other) or stops_at_base):
                rule = "sight"
            should = f"{'move in' if moves_in else 'circle'} to {_place(right)}"
            story = f"the cat should {should}; yours goes to {_place(given)}"
            is_plain = is_plain or (abs(given[0] - right[0]) > _SAME and rule != "sight")
            self._fault(rule if is_plain else "turns", story)
        else:
            for held in (rule, "sight", "catch" if eats else rule, rule if is_plain else "turns"):
                self._trial.met(held)
            if moves_in and right[0] == 1:
                self._trial.met("arrival")
            return True
        return False

    def _is_plain(self) -> bool:
        """Is it so that no angle here needs bringing back within a turn, in any usual way?"""
        return min(self._now[1:]) >= 0 and max(self._now[1:]) < 3.14

    def _fault(self, rule: str, story: str) -> None:
        trial = self._trial
        line = trial.line_of(own_class(trial.names, "Cat"), "move")
        trial.fault(rule, f"{self.story()}, {story}.", None if rule == "supplied" else line)


def _is_tie(radius: float, cat: float, mouse: float) -> bool:
    lead = (mouse - cat + pi) % (2 * pi) - pi
    if radius == 1:
        return abs(lead) < _TOUCHING or abs(lead - Cat.CIRCLE) < _TIE
    lands_on_it = radius <= 2 and abs(lead) < _TIE
    return radius < 1 + _TOUCHING or lands_on_it or abs(radius * cos(lead) - 1) < _TIE


def _check_privacy(trial: Trial) -> None:
    """By the text, so that a line which seldom runs counts too."""
    fields: dict[str, set[str]] = {}  # what each class sets on self
    inside = []
    for it in trial.script.statements:
        owner = ([block.words[1] for block in it.around() if block.keyword == "class"] + [""])[0]
        sets = [word.split(".") for word in it.words[: (it.words + ["="]).index("=")]]
        own = [parts[1] for parts in sets if len(parts) == 2 and parts[0] == "self"]
        fields.setdefault(owner, set()).update(own if "=" in it.words else ())
        if owner == "Cat":
            inside.append(it)
    called = {word for it in inside for word in it.words}
    for it in trial.script.statements:  # a function that Cat calls is part of Cat
        head = (it.around() + [it])[0]
        if head.keyword == "def" and head.words[1] in called:
            inside.append(it)
    position = own_class(trial.names, "Position")
    hidden = fields.get("Position", set())
    hidden = {it for it in hidden if not isinstance(getattr(position, it, None), property)}
    shared = fields.get("Cat", set()) | fields.get("Mouse", set())
    for it in inside:
        reached = []
        found = it.words + it.words_in_braces()
        for word, after in zip(found, found[1:] + [""]):
            parts = word.split(".")
            for before, name in zip(parts, parts[1:]):  # noqa: RUF007
                is_another = before in ("self", "math") or (name in shared and before != "position")
                if name in hidden and not is_another and after != "(":
                    reached.append(name)
            if word in ("getattr", "setattr", "vars") or word.endswith(".__dict__"):
                reached += [name for name in sorted(hidden) if name in it.text]
        if reached:
            trial.fault("private", f"Cat uses {reached[0]}, a field of Position.", it.line)
    trial.met("private")


def _polar(animal: Any) -> tuple[float, float]:
    radius, angle = method(animal.position, "polar")()
    return float(radius), float(angle)


def _is_same(one: Sequence[float], other: Sequence[float]) -> bool:
    turn = (one[1] - other[1] + pi) % (2 * pi) - pi
    return abs(one[0] - other[0]) <= _SAME and abs(turn) <= _SAME


def _place(polar: Sequence[float]) -> str:
    return f"radius {_figure(polar[0])}, angle {_figure(polar[1] % (2 * pi))}"


def _figure(number: float) -> str:
    return f"{number:.3f}".rstrip("0").rstrip(".")

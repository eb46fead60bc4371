"""A student's cat and mouse, however they wrote them."""

from math import pi

from student_classes import Capture, Unfinished, message, method

TRIES = ((4.0, 0.0, 3.14), (3.0, 0.0, 0.2), (1.0, 0.0, 2.0))  # a cat may look only at the base


def animals(work, radius, cat, mouse):
    """At a start."""
    for name in ("Cat", "Mouse", "Position"):
        if not hasattr(work, name):
            raise Unfinished(
                message("the chase needs a class {name}, as in the starter", name=name)
            )
    return work.Cat(work.Position(radius, cat)), work.Mouse(work.Position(1.0, mouse))


def polar(animal):
    """Wherever its `position` says that it is now."""
    kind = type(animal).__name__
    if getattr(animal, "position", None) is None:
        raise Unfinished(
            message("a {kind} should keep its place in self.position", kind=kind), kind
        )
    place = method(animal.position, "polar")()
    is_pair = isinstance(place, (tuple, list)) and len(place) == 2
    if not (
        is_pair and all(isinstance(number, (int, float)) and abs(number) < 1e30 for number in place)
    ):
        words = message(
            "the {kind}'s polar() should be a radius and an angle, and gives {yours}",
            kind=kind,
            yours=repr(place),
        )
        raise Unfinished(words, "Position", "polar")
    return float(place[0]), place[1] % (2 * pi)


def takes_the_mouse(work):
    """Does `Cat.move` take the mouse, or the mouse's position? The way to tell is to try."""
    errors = {True: [], False: []}
    for whole in (True, False):
        is_idle = True
        for start in TRIES:
            try:
                with Capture(None):
                    cat, mouse = animals(work, *start)
                    move, before = method(cat, "move"), polar(cat)
                    ate = move(mouse if whole else mouse.position)
                is_idle = is_idle and ate is None and polar(cat) == before
            except Unfinished:
                raise
            except Exception as error:
                errors[whole].append(str(error))
        if not errors[whole]:
            if is_idle:
                raise Unfinished(message("Cat.move does nothing yet"), "Cat", "move")
            return whole
    # It has a fault of its own, which will show when it is given what it wants.
    if any("'position'" in error for error in errors[False]):
        return True
    if len(errors[True]) != len(errors[False]):
        return len(errors[True]) < len(errors[False])
    first, other = errors[True][0], errors[False][0]
    return "'Mouse'" not in first or first.replace("Mouse", "Position") == other

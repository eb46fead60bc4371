"""Follows a student's chases move by move, and blames the first wrong one on a rule."""

from math import cos, pi

from picofair_desktop import message

STEP_IN, CIRCLE, RUN = 1, 1.25, 1  # metres
SAME = 0.001  # metres or radians
TIE = 0.003  # a comparison this close may go either way, so the chase is followed no further
TOUCHING = 0.02  # and so may "at the base" and "on the mouse", for which students pick a margin
CAT_BEGINS = message("the cat should begin at {right}; yours is at {yours}")
MOUSE_BEGINS = message("the mouse should begin at {right}; yours is at {yours}")
MOUSE_RUNS = message("the mouse should run to {right}; yours is at {yours}")

_last = [None, None]


def faults(seen):
    """The first story against each rule."""
    if _last[0] is not seen.yours:
        found = {}
        if [chase[:2] for chase in seen.yours[: len(seen.answers)]] != [
            chase[:2] for chase in seen.answers
        ]:
            raise ValueError("these are not the chases that were asked for")
        for chase, right in zip(seen.yours, seen.answers + [None] * len(seen.yours)):
            if chase != right or seen.yours == seen.answers:
                for rule, words in follow(*chase):
                    found.setdefault(rule, words if rule == "supplied" else (words, "Cat", "move"))
        _last[:] = seen.yours, found
    return _last[1]


def story(start, minute, now=None):
    radius, cat, mouse = map(figure, now or start)
    places = message(
        "the cat at radius {radius}, angle {cat} and the mouse at angle {mouse}",
        radius=radius,
        cat=cat,
        mouse=mouse,
    )
    if minute == 1:
        return message("With {places}", places=places)
    radius, cat, mouse = map(figure, start)
    began = message(
        "In minute {minute} from catradius {radius}, catangle {cat}, mouseangle {mouse}",
        minute=minute,
        radius=radius,
        cat=cat,
        mouse=mouse,
    )
    return message("{time}, with {places}", time=began, places=places) if now else began


def is_tie(radius, cat, mouse, margin=1):
    lead = (mouse - cat + pi) % (2 * pi) - pi
    if abs(radius - 1) < 1e-9:
        return abs(lead) < TOUCHING * margin or abs(lead - CIRCLE) < TIE * margin
    lands_on_it = radius <= 2 and abs(lead) < TIE * margin
    return (
        radius < 1 + TOUCHING * margin or lands_on_it or abs(radius * cos(lead) - 1) < TIE * margin
    )


def follow(start, minutes, cat, mouse, moves):
    """Its first fault, if it has one. Angles count whole turns here, as the student's may."""
    now = list(start)
    fault = stands(CAT_BEGINS, cat, now[:2], now) or stands(MOUSE_BEGINS, mouse, (1, now[2]), now)
    minute = 1
    while not (fault or minute > minutes or is_tie(*now)):
        radius, angle, spot = now
        if minute > len(moves):  # it may have seen a tie where we only nearly do
            too_soon = message("The chase stops too soon.")
            return [] if is_tie(*now, margin=8) else [("supplied", too_soon)]
        ate, given, stood, ran = moves[minute - 1]
        moves_in = radius > 1 and radius * cos(angle - spot) >= 1
        right = (max(radius - STEP_IN, 1), angle) if moves_in else (radius, angle + CIRCLE / radius)
        eats = radius == 1 and min(cos(spot - angle), cos(right[1] - spot)) > cos(CIRCLE)
        fault = wrong_move(now, right, eats, given or right, ate)
        if eats and not fault:  # where a cat stops once it has eaten is free
            return []
        if not fault and not is_same(stood, (1, spot)):
            fault = "supplied", message("the cat's move should leave the mouse where it is")
        fault = fault or stands(MOUSE_RUNS, ran, (1, spot + RUN), now)
        if not fault:
            now, minute = [right[0], right[1], spot + RUN], minute + 1
    if not fault:
        return []
    return [(fault[0], message("{when}, {what}.", when=story(start, minute, now), what=fault[1]))]


def stands(words, given, right, now):
    if is_same(given, right):
        return None
    rule = "supplied" if 0 <= right[1] < 3.14 and is_plain(now) else "turns"
    return rule, dict(words, values={"right": place(right), "yours": place(given)})


def wrong_move(now, right, eats, given, ate):
    radius, angle, _ = now
    moves_in = right[0] < radius
    plain = is_plain(now) and right[1] < 3.14
    if ate != eats:
        rule = "arrival" if moves_in else "catch" if plain else "turns"
        if moves_in:
            return rule, message(
                "the cat should move in, and not catch the mouse; yours says that it does"
            )
        if eats:
            return rule, message("the cat should catch the mouse; yours does not")
        return rule, message("the cat should not catch the mouse; yours says that it does")
    if is_same(given, right):
        return None
    rule = "circle" if not moves_in else "step-in" if radius > 2 else "statue"
    other = (radius, angle + CIRCLE / radius) if moves_in else (radius - STEP_IN, angle)
    stops_at_base = not moves_in and is_same(given, (1, angle))
    if radius > 1 and (is_same(given, other) or stops_at_base):
        rule = "sight"
    plain = plain or (abs(given[0] - right[0]) > SAME and rule != "sight")
    places = {"right": place(right), "yours": place(given)}
    if moves_in:
        words = message("the cat should move in to {right}; yours goes to {yours}", **places)
    else:
        words = message("the cat should circle to {right}; yours goes to {yours}", **places)
    return rule if plain else "turns", words


def is_plain(now):
    """Is it so that no angle here needs bringing back within a turn, in any usual way?"""
    return min(now[1:]) >= 0 and max(now[1:]) < 3.14


def is_same(one, other):
    turn = (one[1] - other[1] + pi) % (2 * pi) - pi
    return abs(one[0] - other[0]) <= SAME and abs(turn) <= SAME


def place(polar):
    radius, angle = figure(polar[0]), figure(polar[1] % (2 * pi))
    return message("radius {radius}, angle {angle}", radius=radius, angle=angle)


def figure(number):
    return f"{number:.3f}".rstrip("0").rstrip(".")

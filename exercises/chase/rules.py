"""What a Cat and its Position are checked for. They chase, and `marking` follows each move."""

from math import pi

import marking
from animals import animals, polar, takes_the_mouse

from picofair_desktop import message, rule

MINUTES = 30
SUPPLIED = ("__init__", "__str__", "__repr__", "polar", "to_pixels", "toPixels")


def starts():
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
            yield (radius, at * 0.7, (at * 0.7 + lead) % 6.2), MINUTES


def chasing(work, tools):
    """For each start: where the two began, and then what each minute brought."""
    tools.needs(work.Cat, "move")
    tools.begin(message("At the start"))
    takes_mouse, chases = takes_the_mouse(work), []
    for start, minutes in list(starts()) + [(own, MINUTES) for own in tools.starts]:
        moves = []
        tools.begin(lambda start=start, moves=moves: marking.story(start, len(moves) + 1))
        cat, mouse = animals(work, *start)
        chases.append([start, minutes, polar(cat), polar(mouse), moves])
        place, spot = chases[-1][2:4]
        while len(moves) < minutes and place[0] > 0.99 and not marking.is_tie(*place, spot[1]):
            ate = bool(cat.move(mouse if takes_mouse else mouse.position))
            if ate:
                moves.append([True, None, None, None])
                break
            place, stood = polar(cat), polar(mouse)
            mouse.move()
            spot = polar(mouse)
            moves.append([False, place, stood, spot])
    return chases


def chased(name, words, after=()):
    """All of these rules are judged from the same chases. A message gets its words translated."""
    return rule(words["text"], after, lambda seen: marking.faults(seen).get(name), name)(chasing)


supplied = chased(
    "supplied", message("The parts that you were given work: positions, and a mouse that runs 1 m.")
)
sight = chased(
    "sight",
    message("The cat sees when its radius * cos(the angle between) is at least 1."),
    supplied,
)
step_in = chased(
    "step-in",
    message("A cat away from the base that sees the mouse moves 1 m straight in."),
    supplied,
)
statue = chased("statue", message("A cat that moves in stops at the base, radius 1."), step_in)
circle = chased(
    "circle", message("Any other cat circles: its angle grows by 1.25 / radius."), supplied
)
arrival = chased(
    "arrival", message("A cat that moves in catches nothing, even if it gets to the base."), statue
)
catch = chased(
    "catch", message("A cat catches only when it circles past the mouse along the base."), circle
)
chased(
    "turns",
    message("Angles are the same if they differ by turns of 2 * math.pi."),
    (sight, arrival, catch),
)


def keeps_to_methods(seen):
    """By the text, so that a line which seldom runs counts too."""
    tops = [(file, node) for file in seen.code for node in file.tree.all("body")]
    classes = {node.text: node for _, node in tops if node.kind == "ClassDef"}
    called = {node.text for node in classes["Cat"].walk("Name")}
    # A function that Cat calls is part of Cat.
    parts = [
        (file, node)
        for file, node in tops
        if node is classes["Cat"] or (node.kind == "FunctionDef" and node.text in called)
    ]
    position = classes.get("Position")
    methods = {node.text for node in position.walk("FunctionDef")} if position else set()
    hidden = fields(position) - methods
    shared = fields(classes["Cat"]) | fields(classes.get("Mouse"))
    for file, part in parts:
        for node in part.walk("Attribute", "Str"):
            owner = node.parts[0].text if node.kind == "Attribute" else ""
            if node.kind == "Str":
                is_another = not (
                    node.parent.kind == "Subscript"
                    or node.parent.parts[0].text in ("getattr", "setattr")
                )
            else:
                is_another = owner in ("self", "math") or (
                    node.text in shared and owner != "position"
                )
            if node.text in hidden and not is_another and node.role != "func":
                words = message("Cat uses {name}, a field of Position.", name=node.text)
                return words, file.name, node.line
    own = methods.difference(SUPPLIED)
    used = {node.text for _, part in parts for node in part.walk("Attribute")}
    if position and not (own & used or any(name.endswith("__") for name in own)):
        words = message(
            "Cat does all of its geometry itself. The cat's questions belong in Position: "
            "give that methods which answer them, and call those."
        )
        return words, "Cat", "move"
    return None


def fields(kind):
    found = kind.walk("Attribute") if kind else ()
    return {node.text for node in found if node.is_target() and node.parts[0].text == "self"}


@rule("Cat calls a Position's methods, and never uses its fields.", judge=keeps_to_methods)
def private(work, tools):
    pass


def player(work):
    """Plays a whole chase from one of the student's starts, to see which lines that runs."""
    takes_mouse = takes_the_mouse(work)

    def play(start):
        cat, mouse = animals(work, *start)
        for _ in range(MINUTES):
            str(cat.position), cat.position.polar()  # as a display would, with any helpers
            if cat.move(mouse if takes_mouse else mouse.position):
                return
            mouse.move()

    return play

"""Cat and mouse as text."""

import math

from picofair.models import Chase, Position
from picofair_desktop.classroom.starts import Start, start_of


def play(start: Start | None, degrees: bool = False) -> tuple[str, dict[str, object]]:
    """Run a chase, and give its text, one line a move, and its result."""
    chase = Chase(*start or ())
    cat, mouse = chase.cat, chase.mouse
    radius, cat_angle, mouse_angle = start_of(chase)
    lines = [
        _line("Start", "the cat is at", cat.position, degrees),
        _line("Start", "the mouse is at", mouse.position, degrees),
    ]
    while not chase.is_over():
        if chase.cats_turn:
            move, position = _cats_move(chase), cat.position
        else:
            chase.step()
            move, position = "the mouse runs to", mouse.position
        lines.append(_line(f"Minute {chase.minutes}", move, position, degrees))
    lines.append(chase.status() + "\n")
    return "".join(lines), {
        "cat_radius": radius,
        "cat_angle": cat_angle,
        "mouse_angle": mouse_angle,
        "caught": chase.caught,
        "minutes": chase.minutes,
    }


def _cats_move(chase: Chase) -> str:
    """Let the cat move, and say what it did."""
    radius, angle = chase.cat.position.polar()
    chase.step()
    new_radius, new_angle = chase.cat.position.polar()
    if chase.caught:
        return "the cat pounces at" if new_angle == angle else "the cat sweeps to"
    return "the cat circles to" if new_radius == radius else "the cat moves in to"


def _line(when: str, what: str, position: Position, degrees: bool) -> str:
    radius, angle = position.polar()
    where = f"radius {radius:.2f} m, angle {math.degrees(angle):.2f} deg" if degrees else position
    return f"{when:9}  {what:19}  {where}\n"

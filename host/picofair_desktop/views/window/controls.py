"""The line to type in, under the stage, and the knob's slider, under the buttons."""

from picofair_desktop.views.window import keys
from picofair_desktop.views.window.layout import FOOT
from picofair_portable.messages import translated
from picofair_portable.stage.colours import CYAN, DIM, LINE, NIGHT, TEXT, YELLOW
from picofair_portable.stage.pen import RIGHT, Pen, Point
from picofair_portable.stage.scene import STAGE_WIDTH, paint_bar

_SIZE = 20
_LEFT, _LENGTH, _MIDDLE = 150, 310, 564  # of the slider


def paint_line(pen: Pen, prompt: str, text: str, cursor: int, has_keys: bool) -> None:
    pen.box(YELLOW if has_keys else LINE, (0, 5, STAGE_WIDTH, 40), 10)
    pen.box(NIGHT, (2, 7, STAGE_WIDTH - 4, 36), 8)
    left = 14 + (pen.text(prompt, (14, 25), _SIZE, CYAN, room=340) + 8 if prompt else 0)
    room = STAGE_WIDTH - 14 - left
    while pen.width(text[:cursor], _SIZE) > room - 24:  # so that the cursor stays in view
        text, cursor = text[1:], cursor - 1
    pen.text(text, (left, 25), _SIZE, room=room)
    if has_keys:
        pen.box(YELLOW, (left + pen.width(text[:cursor], _SIZE), 13, 2, 24))
        hint = translated("Type your answer, and press Enter. Tab gives the keys to the buttons.")
    else:
        hint = translated("Press Tab to type your answer.")
    pen.text(hint, (14, FOOT - 11), 14, DIM)


def paint_slider(pen: Pen, position: int) -> None:
    pen.text(translated("Knob"), (16, _MIDDLE), 16, DIM)
    pen.text(str(position), (96, _MIDDLE), 18, TEXT, RIGHT)
    keys.paint_key(pen, (_LEFT - 44, _MIDDLE), "-", "", lit=False)
    keys.paint_key(pen, (_LEFT + _LENGTH + 14, _MIDDLE), "+", "", lit=False)
    paint_bar(pen, (_LEFT, _MIDDLE), _LENGTH, position / 100, CYAN)
    pen.circle(TEXT, (_LEFT + _LENGTH * position / 100, _MIDDLE), 10)


def is_on_slider(point: Point) -> bool:
    return abs(point[1] - _MIDDLE) <= 16 and -12 <= point[0] - _LEFT <= _LENGTH + 12


def slider_key_at(point: Point) -> int:
    """Return -1 or 1 for a point on one of the slider's key caps, or else 0."""
    if abs(point[1] - _MIDDLE) > 16:
        return 0
    return (14 <= point[0] - _LEFT - _LENGTH <= 44) - (14 <= _LEFT - point[0] <= 44)


def slider_position(point: Point) -> int:
    return round(100 * (point[0] - _LEFT) / _LENGTH)

"""A potentiometer, with its ends on GND and 3V3. Only a board that has one loads this."""

from machine import ADC, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.console import Console

_SAMPLES = 4
_STEP = 640  # of the ADC's 65,536. What is left over at each end makes 0 and 100 easy to reach
_LOWEST = (65536 - 100 * _STEP) // 2
_SLACK = _STEP * 7 // 8  # how far from its position it must move, so that noise cannot flick it


class Knob:
    def __init__(self, gpio: int) -> None:
        self._read = ADC(Pin(gpio)).read_u16
        self._position = -2  # further than the slack from any reading

    def deliver(self, console: "Console") -> bool:
        """Tell the console if the knob has been turned, and return whether it has."""
        total = 0
        for _ in range(_SAMPLES):
            total += self._read()
        level = min(max(total // _SAMPLES - _LOWEST, 0), 100 * _STEP)
        if abs(level - self._position * _STEP) <= _SLACK:
            return False
        self._position = (level + _STEP // 2) // _STEP
        console.turn(self._position)
        return True

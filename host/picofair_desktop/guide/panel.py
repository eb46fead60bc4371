"""Finds the panel's kind and mapping: one question for the kind, and at most four more."""

import contextlib
from collections.abc import Mapping
from itertools import product

from picofair import GREEN, OFF, Screen, Sprite, panels, settings
from picofair_desktop.guide import wires
from picofair_desktop.guide.trial import Trial
from picofair_desktop.guide.user import Answer, User

_SHAPES = {"32x8": "a strip", "8x8": "a small square", "16x16": "a large square"}
_ARROW = Sprite("...#...", "..###..", ".#####.", "#######", "..###..", "..###..", "..###..")
# One for each module. Mirror the F or turn the R over, and anyone can tell.
_LETTERS = {
    "F": Sprite("#####", "#....", "#....", "####.", "#....", "#...."),
    "A": Sprite(".###.", "#...#", "#...#", "#####", "#...#", "#...#"),
    "I": Sprite(".###.", "..#..", "..#..", "..#..", "..#..", ".###."),
    "R": Sprite("####.", "#...#", "#...#", "####.", "#..#.", "#...#"),
}
_SMALL_F = Sprite("####", "#...", "###.", "#...")
_CORNERS = {corner.replace("-", " "): corner for corner in panels.CORNERS}
_IN_ORDER = "top-left,rows,straight"  # under this mapping, the wire goes the way that we read


class _NotAsExpectedError(Exception):
    """The panel shows none of the pictures on offer. The message says what to check."""


def find_panel(trial: Trial, user: User) -> bool:
    """Leave the kind and the mapping in `trial`. False if there is no panel."""
    untouched = trial.settings
    while kind := _ask_kind(trial.settings["panel"], user):
        trial.settings = untouched
        _change_kind(trial, kind)
        user.say(f"\nIt should be wired like this:\n{wires.panel_wires(trial.settings)}")
        user.say("Stand it the way up that you will play it, with its longest side level.")
        questions = _Questions(trial, user)
        try:
            mapping = questions.max7219() if panels.is_max7219(kind) else questions.ws2812()
        except _NotAsExpectedError as advice:
            user.say(f"\n{advice}\nThen start again from here.")
        else:
            trial.change(mapping=mapping)
            return True
    trial.settings = untouched
    return False


def _ask_kind(current: str, user: User) -> str | None:
    labels = {}
    for kind in panels.KINDS:
        colours = "one colour" if panels.is_max7219(kind) else "full colour (NeoPixel)"
        labels[kind] = f"{kind:14} {_SHAPES[kind.split('-')[1]]}, {colours}"
    options = {label: kind for kind, label in labels.items()}
    return user.choose("Which panel is it?", {**options, "no panel": None}, labels[current])


def _change_kind(trial: Trial, kind: str) -> None:
    """Keep the pins if they suit the new kind, and otherwise take the default build's."""
    usual = dict(settings.DEFAULTS)
    panel_pins = {key: usual[key] for key in ("clk_pin", "din_pin", "cs_pin")}
    for pins in ({}, panel_pins):
        with contextlib.suppress(ValueError):
            return trial.change(panel=kind, **pins)
    return trial.change(panel=kind, thrust_pin=usual["thrust_pin"], **panel_pins)


class _Questions:
    """Each shows a picture that looks different under each value of a word of the mapping."""

    def __init__(self, trial: Trial, user: User) -> None:
        self._trial = trial
        self._user = user
        self._kind = trial.settings["panel"]
        self._width, self._height = panels.size(self._kind)
        self._asked = 0

    def ws2812(self) -> str:
        self._trial.show(self._box(1, 1), _IN_ORDER)
        corner = self._ask("One LED is lit. In which corner?", _CORNERS)
        self._trial.show(self._box(4, 1), _IN_ORDER)
        lines = self._ask(
            "Now it is a short line. Which way does it lie?",
            {"across": "rows", "up and down": "columns"},
        )
        self._trial.show(self._box(2, 2), f"top-left,{lines},straight")
        turn = self._ask(
            "Now four LEDs are lit. What do they make?",
            {"one square": "straight", "two dashes, far apart": "snake"},
        )
        mapping = f"{corner},{lines},{turn}"
        screen = self._box(self._width, self._height)
        screen.box(1, 1, self._width - 2, self._height - 2, OFF)
        screen.sprite(_SMALL_F, 2, 2)
        self._trial.show(screen, mapping)
        return self._ask(
            "Is there a frame round the edge, with an F the right way round?", {"yes": mapping}
        )

    def max7219(self) -> str:
        self._show_on_modules([_ARROW], "fc16")  # whose arrow points at digit 0
        ways: dict[str, list[str]] = {"up": [], "down": [], "left": [], "right": []}
        for name, (corner, digits) in panels.MODULES.items():
            edge = corner.split("-")[digits == "columns"]
            ways[{"top": "up", "bottom": "down"}.get(edge, edge)].append(name)
        one, other = self._ask("There is an arrow. Which way does it point?", ways)
        self._show_on_modules([_LETTERS["F"]], one)
        # The two differ in the order of a digit's bits, so the F is flipped along the digits.
        flipped = "mirrored" if panels.MODULES[one][1] == "rows" else "upside down"
        module = self._ask(
            "Now there is an F. How does it look?", {"right way round": one, flipped: other}
        )
        if self._width == 8:
            return f"top-right,rows,straight,{module}"
        if self._width == 16:
            corner = self._ask("In which corner is the F?", _CORNERS)
            chains = [",".join(words) for words in product([corner], panels.LINES, panels.TURNS)]
        else:
            paths = ("rows,straight", "columns,u-turn")
            chains = [",".join(words) for words in product(("top-left", "top-right"), paths)]
        self._show_on_modules(list(_LETTERS.values()), module)
        readings = {self._reading(f"{chain},fc16"): chain for chain in chains}
        return self._ask("Now there are four letters. How do they read?", readings) + f",{module}"

    def _ask(self, question: str, answers: Mapping[str, Answer]) -> Answer:
        faults = {"none of these" if len(answers) > 1 else "no": wires.odd_picture}
        if not self._asked:
            faults = {"dark: no LED is lit": wires.dark_panel, "all lit": wires.lit_panel} | faults
        self._asked += 1
        label = self._user.choose(question, {label: label for label in [*answers, *faults]})
        if label in faults:
            raise _NotAsExpectedError(faults[label](self._trial.settings))
        return answers[label]

    def _box(self, width: int, height: int) -> Screen:
        screen = self._trial.blank_screen()
        screen.box(0, 0, width, height, GREEN)
        return screen

    def _show_on_modules(self, sprites: list[Sprite], module: str) -> None:
        """One sprite to a module, starting from the Pico's end of the chain."""
        screen = self._trial.blank_screen()
        for number, sprite in enumerate(sprites):
            row, column = divmod(number, self._width // 8)
            screen.sprite(sprite, 8 * column + 1, 8 * row + 1)
        self._trial.show(screen, f"{_IN_ORDER},{module}")

    def _reading(self, mapping: str) -> str:
        """How the letters would read under a mapping whose modules begin at their top left."""
        starts = dict(zip(_LETTERS, panels.table(self._kind, mapping)[::64], strict=True))
        places = {letter: divmod(pixel, self._width) for letter, pixel in starts.items()}
        text = "".join(sorted(places, key=lambda it: (places[it][0] // 8, places[it][1])))
        if self._height == 16:
            text = f"{text[:2]} above {text[2:]}"
        turned = [letter for letter, (y, _) in places.items() if y % 8 and letter != "I"]
        return f"{text}, with {' and '.join(turned)} upside down" if turned else text

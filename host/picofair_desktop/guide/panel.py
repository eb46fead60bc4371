"""Finds the panel's kind and mapping: one question for the kind, and at most four more."""

import contextlib
import re
from collections.abc import Iterable, Mapping
from itertools import product

from picofair import GREEN, OFF, Screen, Sprite, panels, settings
from picofair_desktop.guide import wires
from picofair_desktop.guide.unsaved import Trial
from picofair_desktop.guide.user import Answer, User
from picofair_desktop.views.readout import plain

_LOOKS = {
    "modules": "round LEDs of one colour",
    "pixels": "full colour (NeoPixel)",
    "glass": "an OLED",
}
_ARROW = Sprite("...#...", "..###..", ".#####.", "#######", "..###..", "..###..", "..###..")
# One for each module. Mirror the F or turn the R over, and anyone can tell.
_LETTERS = {
    "F": Sprite("#####", "#....", "#....", "####.", "#....", "#...."),
    "A": Sprite(".###.", "#...#", "#...#", "#####", "#...#", "#...#"),
    "I": Sprite(".###.", "..#..", "..#..", "..#..", "..#..", ".###."),
    "R": Sprite("####.", "#...#", "#...#", "####.", "#..#.", "#...#"),
}
_TWO_LINES = Sprite(*["#......#"] * 6)  # bits 7 and 0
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
        if warning := wires.short_of_current(trial.settings):
            user.say(warning)
        user.say("Stand it the way up that you will play it, with its longest side level.")
        try:
            mapping = _Questions(trial, user).mapping()
        except _NotAsExpectedError as advice:
            user.say(f"\n{advice}\nThen start again from here.")
        else:
            trial.change(mapping=mapping)
            return True
    trial.settings = untouched
    return False


def _ask_kind(current: str, user: User) -> str | None:
    labels = {
        kind: f"{kind:15} {_LOOKS[panels.chip(kind).look]}" for kind in (*panels.KINDS, current)
    }
    options = {label: kind for kind, label in labels.items()}
    free = {f"another size of {chip.name}": chip.name for chip in panels.CHIPS if chip.any_shape}
    kind = user.choose("Which panel is it?", {**options, **free, "no panel": None}, labels[current])
    if kind not in free.values():
        return kind

    def read(line: str) -> str:
        sized = f"{kind}-" + re.sub(r"\s*(x|by|\*|\N{MULTIPLICATION SIGN})\s*", "x", line.lower())
        if not panels.is_kind(sized):
            raise ValueError(
                f"Each side is from 8 to {panels.LONGEST_SIDE}, with {panels.MOST_LEDS} LEDs at "
                f"most. '{plain(line[:20])}' is not such a size."
            )
        return sized

    return user.ask("How many LEDs across, and how many down? Type them as in 24x12.", read)


def _change_kind(trial: Trial, kind: str) -> None:
    """Keep the pins if they suit the new kind, and otherwise take the default build's."""
    usual = dict(settings.DEFAULTS + settings.EXTRAS)
    panel_pins = {key: usual[key] for key in panels.chip(kind).bus}
    for pins in ({}, panel_pins):
        with contextlib.suppress(ValueError):
            return trial.change(panel=kind, **pins)
    return trial.change(panel=kind, thrust_pin=usual["thrust_pin"], **panel_pins)


class _Questions:
    """Each shows a picture that looks different under each value of a word of the mapping."""

    def __init__(self, trial: Trial, user: User) -> None:
        self._trial = trial
        self._user = user
        self._kind = kind = trial.settings["panel"]
        self._chip = chip = panels.chip(kind)
        self._columns, self._rows = panels.shape(kind)
        # A picture that is centred misses the first LEDs on the wire. To reach those, the board
        # is told that it has the chip's first shape, which a picture fills.
        filled = panels.size(kind) == panels.shape(kind)
        self._probe = kind if filled else f"{chip.name}-{chip.shapes[0][0]}"
        self._asked = 0

    def mapping(self) -> str:
        self._trial.run()
        if panels.MODULES in self._chip.words:
            return self._of_modules()
        return self._confirm(
            self._of_leds() if panels.LINES in self._chip.words else self._of_glass()
        )

    def _of_glass(self) -> str:
        screen = Screen(*panels.size(self._kind))
        screen.pixel(0, 0)
        self._trial.show(screen, "top-left")
        return self._ask("One small square is lit. It is nearest to which corner?", _CORNERS)

    def _of_leds(self) -> str:
        self._light([0])
        corner = self._ask("One LED is lit. In which corner?", _CORNERS)
        self._light(range(4))
        lines = self._ask(
            "Now it is a short line. Which way does it lie?",
            {"across": "rows", "up and down": "columns"},
        )
        line = self._columns if lines == "rows" else self._rows
        self._light([0, 1, line, line + 1])
        turn = self._ask(
            "Now four LEDs are lit. What do they make?",
            {"one square": "straight", "two dashes, far apart": "snake"},
        )
        return f"{corner},{lines},{turn}"

    def _confirm(self, mapping: str) -> str:
        screen = Screen(*panels.size(self._kind))
        screen.box(0, 0, screen.width, screen.height, GREEN)
        screen.box(1, 1, screen.width - 2, screen.height - 2, OFF)
        screen.sprite(_SMALL_F, 2, 2)
        self._trial.show(screen, mapping)
        question = "Is there a whole frame, with an F in it the right way round?"
        return self._ask(question, {"yes": mapping})

    def _of_modules(self) -> str:
        shift = ""
        if panels.SHIFTS in self._chip.words:
            self._show_on_modules([_TWO_LINES], "fc16,plain")
            answers = {"far apart": ",plain", "side by side": ",shifted"}
            shift = self._ask("Two lines are lit. Where are they?", answers)
        self._show_on_modules([_ARROW], "fc16" + shift)  # whose arrow points at digit 0
        ways: dict[str, list[str]] = {"up": [], "down": [], "left": [], "right": []}
        for name, (corner, digits) in panels.MODULES.items():
            edge = corner.split("-")[digits == "columns"]
            ways[{"top": "up", "bottom": "down"}.get(edge, edge)].append(name)
        one, other = self._ask("There is an arrow. Which way does it point?", ways)
        self._show_on_modules([_LETTERS["F"]], one + shift)
        # The two differ in the order of a digit's bits, so the F is flipped along the digits.
        flipped = "mirrored" if panels.MODULES[one][1] == "rows" else "upside down"
        module = self._ask(
            "Now there is an F. How does it look?", {"right way round": one, flipped: other}
        )
        return f"{self._chain(module + shift)},{module}{shift}"

    def _chain(self, module: str) -> str:
        """The mapping's first three words."""
        modules = self._columns * self._rows // 64
        if modules == 1:
            return ",".join(panels.usual_mapping(self._kind).split(",")[:3])
        if modules == 2:
            sides = {side: f"top-{side},rows,straight" for side in ("left", "right")}
            return self._ask("In which half is the F?", sides)
        if self._rows > 8:
            corner = self._ask("In which corner is the F?", _CORNERS)
            chains = [",".join(words) for words in product([corner], panels.LINES, panels.TURNS)]
        else:
            paths = ("rows,straight", "columns,u-turn")
            chains = [",".join(words) for words in product(("top-left", "top-right"), paths)]
        self._show_on_modules(list(_LETTERS.values()), module)
        readings = {self._reading(f"{chain},fc16"): chain for chain in chains}
        return self._ask("Now there are four letters. How do they read?", readings)

    def _ask(self, question: str, answers: Mapping[str, Answer]) -> Answer:
        faults = {"none of these" if len(answers) > 1 else "no": wires.odd_picture}
        if not self._asked:
            faults = {"dark: no LED is lit": wires.dark_panel, "all lit": wires.lit_panel} | faults
        self._asked += 1
        label = self._user.choose(question, {label: label for label in [*answers, *faults]})
        if label in faults:
            raise _NotAsExpectedError(faults[label](self._trial.settings))
        return answers[label]

    def _light(self, leds: Iterable[int]) -> None:
        """These LEDs, counted along the wire."""
        screen = Screen(*panels.size(self._probe))
        for led in leds:
            screen.pixels[led] = GREEN
        self._trial.show(screen, _IN_ORDER, self._probe)

    def _show_on_modules(self, sprites: list[Sprite], module: str) -> None:
        """One sprite to a module, starting from the Pico's end of the chain."""
        screen = Screen(*panels.size(self._probe))
        for number, sprite in enumerate(sprites):
            row, column = divmod(number, screen.width // 8)
            screen.sprite(sprite, 8 * column + 8 - max(sprite.width, 7), 8 * row + 1)
        self._trial.show(screen, f"{_IN_ORDER},{module}", self._probe)

    def _reading(self, mapping: str) -> str:
        """How the letters would read under a mapping whose modules begin at their top left."""
        table = panels.table(self._kind, mapping)
        starts = {letter: table.index(64 * number) for number, letter in enumerate(_LETTERS)}
        places = {letter: divmod(pixel, self._columns) for letter, pixel in starts.items()}
        text = "".join(sorted(places, key=lambda it: (places[it][0] // 8, places[it][1])))
        if self._rows > 8:
            text = f"{text[:2]} above {text[2:]}"
        turned = [letter for letter, (y, _) in places.items() if y % 8 and letter != "I"]
        return f"{text}, with {' and '.join(turned)} upside down" if turned else text

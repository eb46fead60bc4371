"""Finds a panel's mapping, in four questions at most."""

from __future__ import annotations

from picofair import GREEN, OFF, Screen, Sprite, panels
from picofair_portable.guide import wires
from picofair_portable.guide.asking import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from picofair_portable.guide.asking import Answer, Steps
    from picofair_portable.guide.unsaved import Trial

_ARROW = Sprite("...#...", "..###..", ".#####.", "#######", "..###..", "..###..", "..###..")
# One for each module. Mirror the F or turn the R over, and anyone can tell.
_WORD = "FAIR"
_LETTERS = {
    "F": Sprite("#####", "#....", "#....", "####.", "#....", "#...."),
    "A": Sprite(".###.", "#...#", "#...#", "#####", "#...#", "#...#"),
    "I": Sprite(".###.", "..#..", "..#..", "..#..", "..#..", ".###."),
    "R": Sprite("####.", "#...#", "#...#", "####.", "#..#.", "#...#"),
}
_TWO_LINES = Sprite(*["#......#"] * 6)  # bits 7 and 0
_SMALL_F = Sprite("####", "#...", "###.", "#...")
_CORNERS = [(corner.replace("-", " "), corner) for corner in panels.CORNERS]
_IN_ORDER = "top-left,rows,straight"  # under this mapping, the wire goes the way that we read


class NotAsExpectedError(Exception):
    """The panel shows none of the pictures on offer. The message says what to check."""


class Questions:
    """Each shows a picture that looks different under each value of a word of the mapping."""

    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self._kind = kind = trial.settings["panel"]
        self._chip = chip = panels.chip(kind)
        self._columns, self._rows = panels.shape(kind)
        # A picture that is centred misses the first LEDs on the wire. To reach those, the board
        # is told that it has the chip's first shape, which a picture fills.
        filled = panels.size(kind) == panels.shape(kind)
        self._probe = kind if filled else f"{chip.name}-{chip.shapes[0][0]}"
        self._asked = 0

    def mapping(self) -> Steps[str]:
        yield from self._trial.run()  # to darken the LEDs that the probe does not reach
        if panels.MODULES in self._chip.words:
            return (yield from self._of_modules())
        mapping = yield from (
            self._of_leds if panels.LINES in self._chip.words else self._of_glass
        )()
        yield from self.confirm(mapping)
        return mapping

    def confirm(self, mapping: str) -> Steps[None]:
        screen = Screen(*panels.size(self._kind))
        screen.box(0, 0, screen.width, screen.height, GREEN)
        screen.box(1, 1, screen.width - 2, screen.height - 2, OFF)
        screen.sprite(_SMALL_F, 2, 2)
        while True:
            kind = self._trial.settings["panel"]
            yield from self._trial.show(screen, mapping)
            answers = [("yes", kind)] + [
                ("one side of it is thinner", twin) for twin in _twins(kind)
            ]
            question = "Is there a whole frame, with an F in it the right way round?"
            seen = yield from self._ask(question, answers, "no")
            if seen == kind:
                return
            self._trial.change(panel=seen)

    def _of_glass(self) -> Steps[str]:
        screen = Screen(*panels.size(self._kind))
        screen.pixel(0, 0)
        yield from self._trial.show(screen, "top-left")
        question = "One small square is lit. It is nearest to which corner? Ignore a speckled edge."
        return (yield from self._ask(question, _CORNERS))

    def _of_leds(self) -> Steps[str]:
        yield from self._light([0])
        corner = yield from self._ask("One LED is lit. In which corner?", _CORNERS)
        yield from self._light(range(4))
        lines = yield from self._ask(
            "Now it is a short line. Which way does it lie?",
            [("across", "rows"), ("up and down", "columns")],
        )
        line = self._columns if lines == "rows" else self._rows
        yield from self._light([0, 1, line, line + 1])
        turn = yield from self._ask(
            "Now four LEDs are lit. What do they make?",
            [("one square", "straight"), ("two dashes, far apart", "snake")],
        )
        return f"{corner},{lines},{turn}"

    def _of_modules(self) -> Steps[str]:
        shift = ""
        if panels.SHIFTS in self._chip.words:
            yield from self._show_on_modules([_TWO_LINES], "fc16,plain")
            answers = [("far apart", ",plain"), ("side by side", ",shifted")]
            shift = yield from self._ask("Two lines are lit. Where are they?", answers)
        yield from self._show_on_modules([_ARROW], "fc16" + shift)  # which points at digit 0
        ways = [
            (way, [name for name in sorted(panels.MODULES) if _edge_of_digit_0(name) == edge])
            for way, edge in (("up", "top"), ("down", "bottom"), ("left",) * 2, ("right",) * 2)
        ]
        one, other = yield from self._ask("There is an arrow. Which way does it point?", ways)
        yield from self._show_on_modules([_LETTERS["F"]], one + shift)
        # The two differ in the order of a digit's bits, so the F is flipped along the digits.
        flipped = "mirrored" if panels.MODULES[one][1] == "rows" else "upside down"
        module = yield from self._ask(
            "Now there is an F. How does it look?", [("right way round", one), (flipped, other)]
        )
        chain = yield from self._chain(module + shift)
        return f"{chain},{module}{shift}"

    def _chain(self, module: str) -> Steps[str]:
        """The mapping's first three words."""
        modules = self._columns * self._rows // 64
        if modules == 1:
            return ",".join(panels.usual_mapping(self._kind).split(",")[:3])
        if modules == 2:
            sides = [(side, f"top-{side},rows,straight") for side in ("left", "right")]
            return (yield from self._ask("In which half is the F?", sides))
        if self._rows > 8:
            corner = yield from self._ask("In which corner is the F?", _CORNERS)
            chains = [f"{corner},{lines},{turn}" for lines in panels.LINES for turn in panels.TURNS]
        else:
            paths = ("rows,straight", "columns,u-turn")
            chains = [f"top-{side},{path}" for side in ("left", "right") for path in paths]
        yield from self._show_on_modules([_LETTERS[letter] for letter in _WORD], module)
        readings = [(self._reading(f"{chain},fc16"), chain) for chain in chains]
        return (yield from self._ask("Now there are four letters. How do they read?", readings))

    def _ask(
        self, question: str, answers: list[tuple[str, Answer]], otherwise: str = "none of these"
    ) -> Steps[Answer]:
        faults = [(otherwise, wires.odd_picture)]
        if not self._asked:
            faults[:0] = [("dark: no LED is lit", wires.dark_panel), ("all lit", wires.lit_panel)]
        self._asked += 1
        labels = [answer[0] for answer in answers] + [fault[0] for fault in faults]
        label = yield from choose(question, [(text, text) for text in labels])
        if label in dict(faults):
            advise = wires.odd_kit if self._trial.settings.get("kit") else dict(faults)[label]
            raise NotAsExpectedError(advise(self._trial.settings))
        return dict(answers)[label]

    def _light(self, leds: Iterable[int]) -> Steps[None]:
        """These LEDs, counted along the wire."""
        screen = Screen(*panels.size(self._probe))
        for led in leds:
            screen.pixels[led] = GREEN
        return self._trial.show(screen, _IN_ORDER, self._probe)

    def _show_on_modules(self, sprites: list[Sprite], module: str) -> Steps[None]:
        """One sprite to a module, starting from the Pico's end of the chain."""
        screen = Screen(*panels.size(self._probe))
        for number, sprite in enumerate(sprites):
            row, column = divmod(number, screen.width // 8)
            screen.sprite(sprite, 8 * column + 8 - max(sprite.width, 7), 8 * row + 1)
        return self._trial.show(screen, f"{_IN_ORDER},{module}", self._probe)

    def _reading(self, mapping: str) -> str:
        """How the letters would read under a mapping whose modules begin at their top left."""
        table = panels.table(self._kind, mapping)
        starts = {letter: table.index(64 * number) for number, letter in enumerate(_WORD)}
        places = {letter: divmod(pixel, self._columns) for letter, pixel in starts.items()}
        text = "".join(
            sorted(places, key=lambda letter: (places[letter][0] // 8, places[letter][1]))
        )
        if self._rows > 8:
            text = f"{text[:2]} above {text[2:]}"
        turned = " and ".join(
            [letter for letter in _WORD if places[letter][0] % 8 and letter != "I"]
        )
        return f"{text}, with {turned} upside down" if turned else text


def _edge_of_digit_0(module: str) -> str:
    corner, digits = panels.MODULES[module]
    return corner.split("-")[digits == "columns"]


def _twins(kind: str) -> list[str]:
    """The same glass on another chip, which has its columns two dots to one side."""
    glass = [other for other in panels.KINDS if panels.chip(other).appearance == "glass"]
    return [
        other
        for other in glass
        if kind in glass and other != kind and other.endswith(kind.split("-")[1])
    ]

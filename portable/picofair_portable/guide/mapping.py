"""Finds a panel's mapping, in four questions at most."""

from __future__ import annotations

from picofair import GREEN, OFF, Screen, Sprite, panels
from picofair_portable.guide import wires
from picofair_portable.guide.asking import YES, choose
from picofair_portable.messages import all_of, message, verbatim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from picofair_portable.guide.asking import Answer, Steps
    from picofair_portable.guide.unsaved import Trial
    from picofair_portable.types import Message

_ARROW = Sprite("...#...", "..###..", ".#####.", "#######", "..###..", "..###..", "..###..")
# One for each module. Mirror the F or turn the R over, and anyone can see it.
_WORD = "FAIR"
_LETTERS = {
    "F": Sprite("#####", "#....", "#....", "####.", "#....", "#...."),
    "A": Sprite(".###.", "#...#", "#...#", "#####", "#...#", "#...#"),
    "I": Sprite(".###.", "..#..", "..#..", "..#..", "..#..", ".###."),
    "R": Sprite("####.", "#...#", "#...#", "####.", "#..#.", "#...#"),
}
_TWO_LINES = Sprite(*["#......#"] * 6)  # bits 7 and 0
_SMALL_F = Sprite("####", "#...", "###.", "#...")
_CORNER_NAMES = {
    "top-left": message("top left"),
    "top-right": message("top right"),
    "bottom-left": message("bottom left"),
    "bottom-right": message("bottom right"),
}
_CORNERS = [(_CORNER_NAMES[corner], corner) for corner in panels.CORNERS]
_SIDES = [(message("left"), "left"), (message("right"), "right")]
_EDGES = [(message("up"), "top"), (message("down"), "bottom")] + _SIDES
NONE_OF_THESE = message("none of these")
_IN_ORDER = "top-left,rows,straight"  # under this mapping, the wire goes the way that we read


class NotAsExpectedError(Exception):
    """The panel shows none of the pictures on offer."""

    def __init__(self, advice: Message) -> None:
        super().__init__()
        self.advice = advice  # what to check


class Questions:
    """The questions about a mapping. Each shows a picture that gives away one of its words."""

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
            answers = [(YES, kind)] + [
                (message("one side of it is thinner"), twin) for twin in _twins(kind)
            ]
            question = message("Is there a whole frame, with an F in it the right way round?")
            seen = yield from self._ask(question, answers, message("no"))
            if seen == kind:
                return
            self._trial.change(panel=seen)

    def _of_glass(self) -> Steps[str]:
        screen = Screen(*panels.size(self._kind))
        screen.pixel(0, 0)
        yield from self._trial.show(screen, "top-left")
        question = message(
            "One small square is lit. It is nearest to which corner? Ignore any dots along an edge."
        )
        return (yield from self._ask(question, _CORNERS))

    def _of_leds(self) -> Steps[str]:
        yield from self._light([0])
        corner = yield from self._ask(message("One LED is lit. In which corner?"), _CORNERS)
        yield from self._light(range(4))
        lines = yield from self._ask(
            message("Now it is a short line. Which way does it lie?"),
            [(message("across"), "rows"), (message("up and down"), "columns")],
        )
        line = self._columns if lines == "rows" else self._rows
        yield from self._light([0, 1, line, line + 1])
        turn = yield from self._ask(
            message("Now four LEDs are lit. What do they make?"),
            [(message("one square"), "straight"), (message("two dashes, far apart"), "snake")],
        )
        return f"{corner},{lines},{turn}"

    def _of_modules(self) -> Steps[str]:
        shift = ""
        if panels.SHIFTS in self._chip.words:
            yield from self._show_on_modules([_TWO_LINES], "fc16,plain")
            answers = [(message("far apart"), ",plain"), (message("side by side"), ",shifted")]
            shift = yield from self._ask(message("Two lines are lit. Where are they?"), answers)
        yield from self._show_on_modules([_ARROW], "fc16" + shift)  # which points at digit 0
        ways = [
            (way, [name for name in sorted(panels.MODULES) if _edge_of_digit_0(name) == edge])
            for way, edge in _EDGES
        ]
        one, other = yield from self._ask(
            message("There is an arrow. Which way does it point?"), ways
        )
        yield from self._show_on_modules([_LETTERS["F"]], one + shift)
        # The two differ in the order of a digit's bits, so the F is flipped along the digits.
        flipped = (
            message("mirrored") if panels.MODULES[one][1] == "rows" else message("upside down")
        )
        module = yield from self._ask(
            message("Now there is an F. How does it look?"),
            [(message("right way round"), one), (flipped, other)],
        )
        chain = yield from self._chain(module + shift)
        return f"{chain},{module}{shift}"

    def _chain(self, module: str) -> Steps[str]:
        """Find the mapping's first three words."""
        modules = self._columns * self._rows // 64
        if modules == 1:
            return ",".join(panels.usual_mapping(self._kind).split(",")[:3])
        if modules == 2:
            sides = [(label, f"top-{side},rows,straight") for label, side in _SIDES]
            return (yield from self._ask(message("In which half is the F?"), sides))
        if self._rows > 8:
            corner = yield from self._ask(message("In which corner is the F?"), _CORNERS)
            chains = [f"{corner},{lines},{turn}" for lines in panels.LINES for turn in panels.TURNS]
        else:
            paths = ("rows,straight", "columns,u-turn")
            chains = [f"top-{side},{path}" for side in ("left", "right") for path in paths]
        yield from self._show_on_modules([_LETTERS[letter] for letter in _WORD], module)
        readings = [(self._reading(f"{chain},fc16"), chain) for chain in chains]
        return (
            yield from self._ask(message("Now there are four letters. How do they read?"), readings)
        )

    def _ask(
        self,
        question: Message,
        answers: list[tuple[Message, Answer]],
        otherwise: Message = NONE_OF_THESE,
    ) -> Steps[Answer]:
        """Ask about the picture. Raise NotAsExpectedError if none of the answers fits it."""
        faults = [(otherwise, wires.odd_picture)]
        if not self._asked:
            faults[:0] = [
                (message("dark: no LED is lit"), wires.dark_panel),
                (message("all lit"), wires.lit_panel),
            ]
        self._asked += 1
        labels = [label for label, _ in answers] + [label for label, _ in faults]
        chosen = yield from choose(question, [(label, at) for at, label in enumerate(labels)])
        if chosen < len(answers):
            return answers[chosen][1]
        _, advise = faults[chosen - len(answers)]
        if self._trial.settings.get("kit"):
            advise = wires.odd_kit
        raise NotAsExpectedError(advise(self._trial.settings))

    def _light(self, leds: Iterable[int]) -> Steps[None]:
        """Light these LEDs, counted along the wire."""
        screen = Screen(*panels.size(self._probe))
        for led in leds:
            screen.pixels[led] = GREEN
        return self._trial.show(screen, _IN_ORDER, self._probe)

    def _show_on_modules(self, sprites: list[Sprite], module: str) -> Steps[None]:
        """Show one sprite to a module, starting from the Pico's end of the chain."""
        screen = Screen(*panels.size(self._probe))
        for number, sprite in enumerate(sprites):
            row, column = divmod(number, screen.width // 8)
            screen.sprite(sprite, 8 * column + 8 - max(sprite.width, 7), 8 * row + 1)
        return self._trial.show(screen, f"{_IN_ORDER},{module}", self._probe)

    def _reading(self, mapping: str) -> Message:
        """Return how the letters would read under a mapping whose modules begin at top left."""
        table = panels.table(self._kind, mapping)
        starts = {letter: table.index(64 * number) for number, letter in enumerate(_WORD)}
        rows = {letter: pixel // self._columns for letter, pixel in starts.items()}
        word = "".join(
            sorted(_WORD, key=lambda letter: (rows[letter] // 8, starts[letter] % self._columns))
        )
        reading = verbatim(word)
        if self._rows > 8:
            reading = message("{top} above {bottom}", top=word[:2], bottom=word[2:])
        turned = [letter for letter in _WORD if rows[letter] % 8 and letter != "I"]
        if not turned:
            return reading
        return message("{word}, with {letters} upside down", word=reading, letters=all_of(turned))


def _edge_of_digit_0(module: str) -> str:
    corner, digits = panels.MODULES[module]
    return corner.split("-")[digits == "columns"]


def _twins(kind: str) -> list[str]:
    """Return the kinds with this OLED on another chip, whose columns are two dots aside."""
    glass = [other for other in panels.KINDS if panels.chip(other).appearance == "glass"]
    return [
        other
        for other in glass
        if kind in glass and other != kind and other.endswith(kind.split("-")[1])
    ]

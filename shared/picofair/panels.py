"""The kinds of panel, and where each pixel of a game is on them.

A kind is a chip and a shape, as in "ws2812-16x10". All that differs from chip to chip is in its
record here, and in its driver. docs/contributing.md says how to add one.

A mapping says how the data wire snakes across a panel, as in "top-left,columns,snake". On a panel
of 8x8 modules it passes modules, and a fourth word names their wiring.
"""

from picofair.screen import RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Sequence

    from picofair.types import Settings

SIZES = ((32, 8), (16, 16), (8, 8))  # that games draw for
LONGEST_SIDE, MOST_LEDS = 64, 1024  # of a panel that may have any shape

CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")
LINES = ("rows", "columns")
# After each line, the wire goes back to the same side, or turns round. In a u-turn the
# modules are turned round with it.
TURNS = ("straight", "snake", "u-turn")
# Where a module has bit 7 of digit 0, and which way its digits lie.
MODULES = {
    "fc16": ("top-left", "rows"),
    "parola": ("top-right", "rows"),
    "icstation": ("bottom-right", "rows"),
    "generic": ("top-right", "columns"),
    "parola-180": ("bottom-left", "rows"),
    "generic-180": ("bottom-left", "columns"),
    "generic-mirrored": ("top-left", "columns"),
    "generic-flipped": ("bottom-right", "columns"),
}
SHIFTS = ("plain", "shifted")  # a shifted module has bit 7 after bit 0, and not before bit 6
# The order in which a full-colour LED takes its three bytes. The first is the datasheet's.
COLOUR_ORDERS = ("grb", "rgb", "brg", "rbg", "gbr", "bgr")

# Each bus, as the settings that name its pins.
SPI = ("din_pin", "cs_pin", "clk_pin")
ONE_WIRE = ("din_pin",)
I2C = ("sda_pin", "scl_pin")


class Chip:
    def __init__(
        self,
        name: str,
        shapes: "Sequence[tuple[str, str]]",  # those that are sold, each with its usual mapping
        words: "Sequence[Collection[str]]",  # the choices for each word of a mapping
        driver: str,  # a module in picofair_pico, and a class in that
        bus: "Sequence[str]",
        power: str,  # the Pico's pin for it
        appearance: str,  # "modules" of round LEDs, square "pixels", or a sheet of "glass"
        light: "int | None",  # its one colour, if it has only one
        addresses: "Sequence[int]" = (),  # on I2C
        any_shape: bool = False,
    ) -> None:
        self.name, self.shapes, self.words, self.driver = name, shapes, words, driver
        self.bus, self.power, self.appearance, self.light = bus, power, appearance, light
        self.addresses, self.any_shape = addresses, any_shape


_FC16, _SNAKE = "top-right,rows,straight,fc16", "top-left,columns,snake"
CHIPS = (
    Chip(
        "max7219",
        (("32x8", _FC16), ("8x8", _FC16), ("16x16", _FC16)),
        (CORNERS, LINES, TURNS, MODULES),
        "max7219.Max7219",
        SPI,
        "VBUS",
        "modules",
        RED,
    ),
    Chip(
        "ws2812",
        (("32x8", _SNAKE), ("8x8", _SNAKE), ("16x16", _SNAKE), ("16x10", "top-left,rows,straight")),
        (CORNERS, LINES, TURNS[:2]),
        "ws2812.Ws2812",
        ONE_WIRE,
        "VBUS",
        "pixels",
        None,
        any_shape=True,
    ),
    Chip(
        "ht16k33",
        (
            ("8x8", "top-left,rows,straight,parola,shifted"),
            ("16x8", "top-left,rows,straight,parola,plain"),
        ),
        (CORNERS, LINES, TURNS, MODULES, SHIFTS),
        "ht16k33.Ht16k33",
        I2C,
        "3V3",
        "modules",
        RED,
        range(0x70, 0x78),
    ),
    Chip(
        "ssd1306",
        (("128x64", "top-left"), ("128x32", "top-left")),
        (CORNERS,),
        "oled.Ssd1306",
        I2C,
        "3V3",
        "glass",
        WHITE,
        (0x3C, 0x3D),
    ),
    Chip(
        "sh1106",
        (("128x64", "top-left"),),
        (CORNERS,),
        "oled.Sh1106",
        I2C,
        "3V3",
        "glass",
        WHITE,
        (0x3C, 0x3D),
    ),
)
KINDS = tuple(f"{chip.name}-{sold}" for chip in CHIPS for sold, _ in chip.shapes)  # those to offer


def chip(kind: str) -> Chip:
    """Return a kind's record. A ValueError says what is wrong with the kind."""
    name, _, sides = kind.partition("-")
    for record in CHIPS:
        if record.name == name and (kind in KINDS or (record.any_shape and _is_shape(sides))):
            return record
    others = " or ".join([f"{record.name}-WxH" for record in CHIPS if record.any_shape])
    raise ValueError(
        "panel must be one of "
        + ", ".join(KINDS)
        + f", or {others} with sides from 8 to {LONGEST_SIDE} and at most {MOST_LEDS} LEDs,"
        + f" not '{kind}'"
    )


def is_kind(kind: object) -> bool:
    try:
        return isinstance(kind, str) and bool(chip(kind))
    except ValueError:
        return False


def shape(kind: str) -> tuple[int, int]:
    """Return the panel's own columns and rows."""
    columns, rows = kind.split("-")[1].split("x")
    return int(columns), int(rows)


def size(kind: str) -> tuple[int, int]:
    """Return the screen that games draw for it."""
    columns, rows = shape(kind)
    # Of those that fit and have the most pixels, the one that can be enlarged most.
    _, _, width, height = max(
        (width * height, min(columns // width, rows // height), width, height)
        for width, height in SIZES
        if width <= columns and height <= rows
    )
    return width, height


def place(kind: str) -> tuple[int, int, int]:
    """Return the screen's left and top on the panel, and the LEDs to a pixel's side."""
    (columns, rows), (width, height) = shape(kind), size(kind)
    zoom = min(columns // width, rows // height)
    return (columns - width * zoom) // 2, (rows - height * zoom) // 2, zoom


def usual_mapping(kind: str) -> str:
    shapes = chip(kind).shapes
    return dict(shapes).get(kind.split("-")[1], shapes[0][1])


def colour_order(settings: "Settings") -> str:
    return settings.get("colour_order", COLOUR_ORDERS[0])


def words(kind: str, mapping: str) -> list[str]:
    """Return a mapping's words. A ValueError says which one is wrong."""
    choices = chip(kind).words
    given = [word.strip() for word in mapping.split(",", len(choices))]
    if len(given) != len(choices):
        raise ValueError(f"a mapping for {kind} looks like {usual_mapping(kind)}")
    for word, allowed in zip(given, choices):
        if word not in allowed:
            raise ValueError(f"'{word}' in the mapping should be one of " + ", ".join(allowed))
    return given


def table(kind: str, mapping: str, across: int = 0, down: int = 0) -> list[int]:
    """Return each pixel's first LED or, where it is enlarged, one of its others."""
    (width, height), (left, top, zoom) = size(kind), place(kind)
    xs = range(left + across, left + width * zoom, zoom)
    return leds(kind, mapping, xs, range(top + down, top + height * zoom, zoom))


def leds(kind: str, mapping: str, xs: range, ys: range) -> list[int]:
    """Return how far along the wire each of these LEDs is, row by row."""
    columns, rows = shape(kind)
    given = words(kind, mapping)
    if len(given) < 4:
        return _count(xs, ys, columns, rows, *given)
    within = _count(range(8), range(8), 8, 8, *MODULES[given[3]])
    if given[-1] == "shifted":
        within = [led & 56 | led + 1 & 7 for led in within]
    columns, rows = columns // 8, rows // 8
    line = columns if given[1] == "rows" else rows
    # Each module's first LED. Counting back from its last instead turns it round.
    firsts = [
        64 * module + (63 if given[2] == "u-turn" and module // line % 2 else 0)
        for module in _count(range(columns), range(rows), columns, rows, *given[:3])
    ]
    found: list[int] = []
    for y in ys:
        first, row = y // 8 * columns, y % 8 * 8
        found += [firsts[first + (x >> 3)] ^ within[row + (x & 7)] for x in xs]
    return found


def _count(
    xs: range,
    ys: range,
    columns: int,
    rows: int,
    corner: str,
    lines: str = "rows",
    turn: str = "straight",
) -> list[int]:
    """Return how many cells of a grid the wire passes before each of these, row by row."""
    across = [columns - 1 - x for x in xs] if corner.endswith("right") else xs
    down = [rows - 1 - y for y in ys] if corner.startswith("bottom") else ys
    back = turn != "straight"  # on every other line
    if lines == "rows":
        return [y * columns + (columns - 1 - x if y & back else x) for y in down for x in across]
    return [x * rows + (rows - 1 - y if x & back else y) for y in down for x in across]


def _is_shape(text: str) -> bool:
    sides = text.split("x", 2)
    if len(sides) != 2 or len(text) > 5:
        return False
    if any(side.strip("0123456789") or side < "1" for side in sides):
        return False
    short, long = sorted([int(side) for side in sides])
    return short >= 8 and long <= LONGEST_SIDE and short * long <= MOST_LEDS

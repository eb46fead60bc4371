"""What a game draws on. Drawing is clipped at the edges, and runs at C speed on a board."""

from picofair import font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.game import Game
    from picofair.pyframebuf import GS8, FrameBuffer
else:
    try:
        from framebuf import GS8, FrameBuffer
    except ImportError:
        from picofair.pyframebuf import GS8, FrameBuffer

# A bit each for red, green and blue. A one-colour panel lights all but OFF.
OFF, RED, GREEN, YELLOW, BLUE, PURPLE, CYAN, WHITE = range(8)
_LETTERS = ".RGYBPCW"
_TEXTS_KEPT = 12
_DIGITS, _MINUS = b"0123456789", ord("-")
_FOR_EVER = 1 << 29

# A sprite keeps its letters as they were typed, and this palette turns them into colours.
_INK = ord("#")
_colours = bytearray(ord("Z"))
for _colour, _name in enumerate(_LETTERS):
    _colours[ord(_name)] = _colour
_PALETTE = FrameBuffer(_colours, len(_colours), 1, GS8)


class Sprite:
    """A small picture, given row by row, as in Sprite(".#.", "###", "R.R").

    A '.' is see-through, a '#' takes the colour that it is drawn in, and the letters
    R, G, Y, B, P, C and W keep their own.
    """

    def __init__(self, *rows: str) -> None:
        self.width = len(rows[0]) if rows else 0
        self.height = len(rows)
        if not self.width or any(len(row) != self.width for row in rows):
            raise ValueError("a Sprite needs rows, all of the same length")
        letters = "".join(rows)
        if letters.strip("#" + _LETTERS + " "):
            raise ValueError("a Sprite is made of '.', '#' and the letters R G Y B P C W")
        self._image = FrameBuffer(bytearray(letters.encode()), self.width, self.height, GS8)


_letters: "dict[int, FrameBuffer]" = {}  # each is made as it is first drawn


def forget_letters() -> None:
    _letters.clear()


def _letter(code: int) -> FrameBuffer:
    stride = font.WIDTHS[code]
    image = _letters[code] = FrameBuffer(bytearray(font.glyph(code)), stride - 1, 5, GS8, stride)
    return image


class Screen:
    """The LEDs. (0, 0) is the top left, and every position is a whole number.

    Wherever there is a `colour`, it may be given as `color`.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.pixels = bytearray(width * height)
        self._image = FrameBuffer(self.pixels, width, height, GS8)
        self._before = bytearray(width * height)
        self._image_before = FrameBuffer(self._before, width, height, GS8)
        self._lines: dict[str, font.Line] = {}
        self._pictures = 0

    def fill(self, colour: int = WHITE, color: "int | None" = None) -> None:
        self._image.fill(colour if color is None else color)

    def pixel(self, x: int, y: int, colour: int = WHITE, color: "int | None" = None) -> None:
        self._image.pixel(x, y, colour if color is None else color)

    def get_pixel(self, x: int, y: int) -> int:
        """Return the colour that has been drawn there so far. Off the edge, that is OFF."""
        return self._image.pixel(x, y) or OFF

    def line(
        self, x1: int, y1: int, x2: int, y2: int, colour: int = WHITE, color: "int | None" = None
    ) -> None:
        self._image.line(x1, y1, x2, y2, colour if color is None else color)

    def box(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        colour: int = WHITE,
        color: "int | None" = None,
    ) -> None:
        self._image.fill_rect(x, y, width, height, colour if color is None else color)

    def sprite(
        self, sprite: Sprite, x: int, y: int, colour: int = WHITE, color: "int | None" = None
    ) -> None:
        _colours[_INK] = colour if color is None else color
        self._image.blit(sprite._image, x, y, OFF, _PALETTE)

    def number(
        self, value: int, right: int, y: int, colour: int = WHITE, color: "int | None" = None
    ) -> None:
        """Draw a whole number with its last column at `right`. Unlike str(), it takes no heap."""
        _colours[_INK] = colour if color is None else color
        rest = -value if value < 0 else value
        x = right - 2
        while True:
            code = _DIGITS[rest % 10]
            self._image.blit(_letters.get(code) or _letter(code), x, y, OFF, _PALETTE)
            rest //= 10
            x -= 4
            if not rest:
                break
        if value < 0:
            self._image.blit(_letters.get(_MINUS) or _letter(_MINUS), x, y, OFF, _PALETTE)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        colour: int = WHITE,
        scroll: int = 0,
        color: "int | None" = None,
    ) -> None:
        """Draw text, five LEDs high. Pass a frame count as `scroll`, and long text rolls by."""
        line, edge = self._lines.get(text) or self._new_line(text), self.width
        line.drawn = self._pictures
        if scroll > 30:  # half a second to read the start
            rolled = edge - x + (scroll - 30) // 3
            if not line.is_measured:  # until it has all rolled by, its width makes no difference
                line.seek(rolled - edge if rolled >= 0 else _FOR_EVER)
            if x + line.width > edge:
                x = edge - rolled % (edge + line.width)
        line.seek(-x)
        x += line.left
        _colours[_INK] = colour if color is None else color
        image, widths = self._image, font.WIDTHS
        for code in line.codes:
            if x > -5:
                image.blit(_letters.get(code) or _letter(code), x, y, OFF, _PALETTE)
            x += widths[code]
            if x >= edge:
                break

    def redraw(self, game: "Game") -> bool:
        """Have a game draw on a blank screen, and say if it changed. The console calls this."""
        self.pixels, self._before = self._before, self.pixels
        self._image, self._image_before = self._image_before, self._image
        self._image.fill(OFF)
        self._pictures += 1
        game.draw(self)
        return self.pixels != self._before

    def _new_line(self, text: str) -> font.Line:
        """Lay out a text, and let go of those that are no longer drawn, as they may be long."""
        lines = self._lines
        for old in [kept for kept in lines if lines[kept].drawn < self._pictures - 1]:
            del lines[old]
        if len(lines) == _TEXTS_KEPT:
            lines.clear()
        line = lines[text] = font.Line(str(text))
        return line

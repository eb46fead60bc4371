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

# A sprite keeps its letters as they were typed, and this palette turns them into colours.
_INK = ord("#")
_colours = bytearray(ord("Z"))
for _colour, _letter in enumerate(_LETTERS):
    _colours[ord(_letter)] = _colour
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


_DIGITS = [Sprite(*font.rows(digit))._image for digit in "0123456789-"]


class Screen:
    """The LEDs. (0, 0) is the top left, and every position is a whole number."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.pixels = bytearray(width * height)
        self._image = FrameBuffer(self.pixels, width, height, GS8)
        self._before = bytearray(width * height)
        self._image_before = FrameBuffer(self._before, width, height, GS8)
        self._texts: dict[str, Sprite] = {}

    def pixel(self, x: int, y: int, colour: int = WHITE) -> None:
        self._image.pixel(x, y, colour)

    def box(self, x: int, y: int, width: int, height: int, colour: int = WHITE) -> None:
        self._image.fill_rect(x, y, width, height, colour)

    def sprite(self, sprite: Sprite, x: int, y: int, colour: int = WHITE) -> None:
        _colours[_INK] = colour
        self._image.blit(sprite._image, x, y, OFF, _PALETTE)

    def number(self, value: int, right: int, y: int, colour: int = WHITE) -> None:
        """Draw a whole number with its last column at `right`. Unlike str(), it takes no heap."""
        _colours[_INK] = colour
        rest = -value if value < 0 else value
        x = right - 2
        while True:
            self._image.blit(_DIGITS[rest % 10], x, y, OFF, _PALETTE)
            rest //= 10
            x -= 4
            if not rest:
                break
        if value < 0:
            self._image.blit(_DIGITS[10], x, y, OFF, _PALETTE)

    def text(self, text: str, x: int, y: int, colour: int = WHITE, scroll: int = 0) -> None:
        """Draw text, five LEDs high. Pass a frame count as `scroll`, and long text rolls by."""
        sprite = self._texts.get(text)
        if sprite is None:
            if len(self._texts) == _TEXTS_KEPT:
                self._texts.clear()
            sprite = self._texts[text] = Sprite(*font.rows(str(text)))
        if x + sprite.width > self.width and scroll > 30:  # half a second to read the start
            x = self.width - (self.width - x + (scroll - 30) // 3) % (self.width + sprite.width)
        self.sprite(sprite, x, y, colour)

    def redraw(self, game: "Game") -> bool:
        """For the console: have a game draw on a blank screen, and say if that changed it."""
        self.pixels, self._before = self._before, self.pixels
        self._image, self._image_before = self._image_before, self._image
        self._image.fill(OFF)
        game.draw(self)
        return self.pixels != self._before

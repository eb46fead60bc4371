"""Letters five LEDs high, each written as its rows from the top."""

# One string, because a dict of them would take three times the heap.
_SHEET = b"""
? ##. ..# .#. ... .#.
A .#. #.# ### #.# #.#
B ##. #.# ##. #.# ##.
C .## #.. #.. #.. .##
D ##. #.# #.# #.# ##.
E ### #.. ##. #.. ###
F ### #.. ##. #.. #..
G .## #.. #.# #.# .##
H #.# #.# ### #.# #.#
I ### .#. .#. .#. ###
J ..# ..# ..# #.# .#.
K #.# #.# ##. #.# #.#
L #.. #.. #.. #.. ###
M #...# ##.## #.#.# #...# #...#
N #..# ##.# #.## #..# #..#
O .#. #.# #.# #.# .#.
P ##. #.# ##. #.. #..
Q .#. #.# #.# ##. .##
R ##. #.# ##. #.# #.#
S .## #.. .#. ..# ##.
T ### .#. .#. .#. .#.
U #.# #.# #.# #.# ###
V #.# #.# #.# #.# .#.
W #...# #...# #.#.# ##.## #...#
X #.# #.# .#. #.# #.#
Y #.# #.# .#. .#. .#.
Z ### ..# .#. #.. ###
0 ### #.# #.# #.# ###
1 ..# .## ..# ..# ..#
2 ### ..# ### #.. ###
3 ### ..# .## ..# ###
4 #.# #.# ### ..# ..#
5 ### #.. ### ..# ###
6 ### #.. ### #.# ###
7 ### ..# ..# .#. .#.
8 ### #.# ### #.# ###
9 ### #.# ### ..# ###
- ... ... ### ... ...
+ ... .#. ### .#. ...
= ... ### ... ### ...
_ ... ... ... ... ###
/ ..# ..# .#. #.. #..
< ..# .#. #.. .#. ..#
> #.. .#. ..# .#. #..
! # # # . #
. . . . . #
, .. .. .. .# #.
: . # . # .
' # # . . .
  . . . . .
"""

_STEP = 16  # letters by which a Line moves along its text
_SPARE = 18  # letters after those: of the narrowest, enough to fill the widest panel

WIDTHS = bytearray(b"\4" * 128)  # the columns that each ASCII code takes, with its gap
for _line in _SHEET.split(b"\n")[1:-1]:
    WIDTHS[_line[0]] = (len(_line) - 1) // 5
_SHORTEST_CAPITAL = 22  # bytes of the sheet, in which they come first


def glyph(code: int) -> bytes:
    """Return a letter's five rows, each with a gap after it. One that we lack shows as '?'."""
    before = min(code - 64, 26) if code > 64 else 26  # capitals to skip, as searching is slow
    start = max(_SHEET.find(bytes((10, code, 32)), before * _SHORTEST_CAPITAL), 0) + 3
    return _SHEET[start : start + 5 * WIDTHS[code]]


class Line:
    """Holds the letters of a text that are in view, so that its length costs nothing.

    They are `codes`, and begin `left` columns into it. `width` is of as much as has been seen.
    """

    def __init__(self, text: str) -> None:
        self.drawn = self.width = 0
        self.is_measured = False  # its end has been seen
        self._text = text
        self._load(0, 0)

    def seek(self, column: int) -> None:
        """Bring a panel's width into view, from this column on.

        Rolling reads a few letters a frame. Only a leap has to read all those that it skips.
        """
        if column < self.left and self.left:
            self._load(0, 0)
        while column >= self._right and self._rest:
            self._load(self._start + _STEP, self._right)

    def _load(self, start: int, left: int) -> None:
        letters = self._text[start : start + _STEP + _SPARE]
        codes = letters.encode().upper()  # on a board, bytes are far quicker than str
        if len(codes) == len(letters):
            step, rest = codes[:_STEP], codes[_STEP:]
        else:
            from picofair.accents import plain

            step, rest = plain(letters[:_STEP]), plain(letters[_STEP:])
            codes = step + rest
        self._start, self.left, self.codes, self._rest = start, left, codes, rest
        for code in step:
            left += WIDTHS[code]
        self._right = left
        if not self.is_measured:
            for code in rest:
                left += WIDTHS[code]
            self.width, self.is_measured = left - 1, not rest

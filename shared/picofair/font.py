"""Letters five LEDs high, each written as its rows from the top."""

# One string, because a dict of them would take three times the heap.
_SHEET = b"""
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
? ##. ..# .#. ... .#.
! # # # . #
. . . . . #
, .. .. .. .# #.
: . # . # .
' # # . . .
  . . . . .
"""


def rows(text: str) -> list[str]:
    """The five rows of some text, in capitals. A letter that we lack shows as '?'."""
    glyphs = [_glyph(letter) for letter in text.upper() or " "]
    return [".".join(row) for row in zip(*glyphs)]


def _glyph(letter: str) -> list[str]:
    start = _SHEET.find(b"\n" + letter.encode() + b" ")
    if start < 0 or letter == "\n":
        return _glyph("?")
    return _SHEET[start + 3 : _SHEET.find(b"\n", start + 1)].decode().split()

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

# The line that each character is on (the first, if none), and where each line begins.
_LINE_OF = bytearray(256)
_STARTS = [0]
for _line in _SHEET.split(b"\n")[1:-1]:
    _LINE_OF[_line[0]] = len(_STARTS) - 1
    _STARTS.append(_STARTS[-1] + len(_line) + 1)


def rows(text: str) -> list[str]:
    """The five rows of some text, in capitals. A letter that we lack shows as '?'."""
    glyphs = []
    for code in (text or " ").encode().upper():  # on a board, bytes are far quicker than str
        if code >> 6 != 2:  # one '?' will do for all the bytes of one letter
            line = _LINE_OF[code]
            glyphs.append(_SHEET[_STARTS[line] + 3 : _STARTS[line + 1]].split())
    return [b".".join(row).decode() for row in zip(*glyphs)]

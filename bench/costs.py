"""Times small statements on the chip. The meter's costs are read off this table."""

import textwrap

from bench import target
from rigs.chip_board import flashed_chip

TURNS = 20
FRAME = """\
import math, random
from picofair import Game, Sprite, LEFT
G, SHIP = 3, Sprite(".#.", "###")
def nothing(): pass
def three(a, b, c): return a
def roomy(a):
    b = c = d = e = f = g = h = i = j = k = l = m = a
class Thing:
    def __init__(self): pass
class Timed(Game):
    def start(self):
        self.x, self.speed, self.word = 5, 1.5, "hello there"
        self.few, self.pair = [3, 1, 2, 5], (1, 2)
        self.many = [i * 7919 % 503 for i in range(200)]
        self.pairs = [(i % 20, i // 20) for i in range(200)]
        self.words = [str(i) for i in range(50)]
        self.book, self.seen = {"a": 1, "b": 2, 3: 4}, set(self.pairs[:50])
    def method(self): pass
"""
# `a` is a small whole number, `f` a float and `s` a list of four.
STATEMENTS = """\
pass | a = a | a = 7 | a = G | a = self.x | self.x = a | self.x += 0 | a + a | a * a | a // 3
a % 3 | a >> 1 | -a | a ** 2 | a < 9 | 0 <= a < 9 | a == 9 | not a | a and a | a if a else a
if a: a = a | f + f | f * f | f * 2 | a / 3 | f < f | f ** 2 | -f | f % 2 | s[1] | s[1] = a
self.book["a"] | self.book["a"] = 1 | self.book[3] | self.word[2] | self.word == "hello" | (a, a)
a, a = self.pair | a, a = a, a | [a, a] | [] | {} | {"x": a, "y": a} | {a, 1} | s[1:3]
self.word[1:4] | self.word + "x" | f"{a}" | f"{a} and {a:02d}" | "%d" % a | str(a) | str(f)
nothing() | three(a, a, a) | three(a, b=a, c=a) | roomy(a) | self.method() | Thing() | (lambda: a)
len(s) | abs(a) | int(f) | round(f) | float(a) | min(a, 3) | divmod(a, 3) | isinstance(a, int)
s.append(a); s.pop() | self.book.get("a") | self.word.upper() | self.word.split() | range(a)
math.sin(f) | math.sqrt(f) | math.atan2(f, f) | math.floor(f) | math.exp(f)
random.randint(0, 9) | random.random() | random.choice(s) | self.random(0, 9) | self.held(LEFT)
self.beep(((440, 50),)) | screen.pixel(a, a) | screen.pixel(a, a, colour=a)
screen.get_pixel(a, a) | screen.line(0, 0, 7, a) | screen.box(0, 0, 3, a) | screen.fill(0)
screen.sprite(SHIP, a, a) | screen.number(7, 31, 0) | screen.number(1234, 31, 0)
screen.text("A", 0, 0) | screen.text("ABCDEFGH", 0, 0) | screen.text(str(_ + 100), 0, 0)
Sprite(".#.", "###") | for a in range(100): pass | for a in range(1): pass
for a in self.many: pass | for a in s: pass | for a, a in self.pairs: pass
for a, a in enumerate(self.many): pass | for a, a in zip(self.many, self.many): pass
for a, a in self.book.items(): pass | [1 for i in s] | [1 for i in self.many]
sum(1 for i in self.many) | sum(1 for i in s) | {i: 1 for i in self.many} | sum(self.many)
max(self.many) | sorted(self.many) | sorted(s) | sorted(self.pairs[::-7]) | list(self.many)
set(self.many) | all(self.pairs) | -1 in self.many | (a, -1) in self.pairs | (a, 1) in self.seen
"b" in self.book | "z" in self.word | "z" in self.words | a in (1, 2, 3) | self.many.count(1)
self.many.reverse() | self.many.insert(0, self.many.pop(0)) | self.many[:] | self.many + s
[0] * 200 | bytearray(200) | ",".join(self.words) | max(self.many, key=lambda i: i)
sorted(self.many, key=lambda i: i)
""".replace("\n", " | ").split(" | ")[:-1]


def timed(statement: str) -> str:
    head = "def timed(self, screen, turns):\n a, f, s = 5, 1.5, self.few\n for _ in range(turns):\n"
    return head + textwrap.indent(statement, "  ") + "\n"


def on_chip() -> list[float]:
    times: list[float] = []
    with target.connect(flashed_chip().flash_image()) as board:
        for at in range(0, len(STATEMENTS), 50):
            texts = [timed(statement) for statement in STATEMENTS[at : at + 50]]
            times += target.run(board, "statements", FRAME=FRAME, STATEMENTS=texts, TURNS=TURNS)
    return times


if __name__ == "__main__":
    times = on_chip()
    for statement, us in zip(STATEMENTS, times, strict=True):
        print(f"{us - times[0]:8.1f} µs  {statement}")

"""Games whose second frame repeats one built-in operation on a long list or string."""

GAME = """\
import time
from picofair import Game
class Long(Game):
    def start(self):
        self.many, self.zeros, self.text = list(range(4000)), [0] * 4000, "a" * 4000
        self.mixed = [number * 7919 % 997 for number in range(997)]
    def update(self):
        if self.frame == 2:
            for turn in range({turns}):
                {statement}
            print("FOUND", [turn + 1])
"""
LINE = 9  # of the loop
# Each goes through all of its items, and takes about so many milliseconds on the emulated RP2040.
SLOW = {
    "found = -1 in self.many": 8,
    "found = 3999 in self.many": 8,
    "found = -1 in range(4000)": 8,
    "found = 'z' in self.text": 1.8,
    "found = self.many.index(3999)": 3,
    "found = self.many.count(1)": 3,
    "found = sum(self.many)": 8,
    "found = any(self.zeros)": 6.5,
    "found = sorted(self.mixed)": 14,
    "found = time.ticks_ms(), max(self.many)": 8.5,
}
# Each would be slow too, if it went through them all.
QUICK = (
    "found = 1 in self.many",
    "found = 1 in range(4000)",
    "found = 'a' in self.text",
    "found = self.many.index(1)",
    "found = any(self.many), all(self.zeros)",
    "self.zeros.insert(4000, self.zeros.pop(-1))",
)


def game(statement, turns):
    return GAME.format(statement=statement, turns=round(turns))

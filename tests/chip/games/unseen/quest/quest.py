from creatures import Bat, Rat
from rooms import load

from picofair import RED, Game


class Quest(Game):
    def start(self):
        self.rows = load("cellar.txt")
        self.creatures = [kind(3 + 2 * i, 1 + i % 5) for i in range(10) for kind in (Bat, Rat)]

    def update(self):
        for creature in self.creatures:
            creature.act(self)

    def is_open(self, x, y):
        return self.rows[y][x] == "."

    def draw(self, screen):
        for creature in self.creatures:
            x, y = creature.place
            screen.pixel(x, y, RED)

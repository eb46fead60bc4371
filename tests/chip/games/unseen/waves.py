import math

from picofair import Game


class Waves(Game):
    def start(self):
        self.table = [math.sin(i / 100) for i in range(2000)]
        self.height_at = [0.0] * 32

    def update(self):
        for x in range(32):
            self.height_at[x] = self.height_at[x] * 0.9 + self.table[x * 30 + self.frame] * 0.4

    def draw(self, screen):
        for x, height in enumerate(self.height_at):
            screen.pixel(x, int(4 + height))

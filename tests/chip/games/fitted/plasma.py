import math

from picofair import Game


class Plasma(Game):
    def draw(self, screen):
        for x in range(self.width):
            for y in range(self.height):
                v = math.sin(x / 3 + self.frame / 9) + math.sin(math.sqrt(x * x + y * y) / 2)
                if v > 0.5:
                    screen.pixel(x, y)

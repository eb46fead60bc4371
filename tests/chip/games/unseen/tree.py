import math

from picofair import GREEN, Game


class Tree(Game):
    def branch(self, screen, x, y, angle, length):
        if length < 1.5:
            return
        x2, y2 = x + length * math.cos(angle), y + length * math.sin(angle)
        screen.line(int(x), int(y), int(x2), int(y2), GREEN)
        for turn in (-0.4, 0.4):
            self.branch(screen, x2, y2, angle + turn, length * 0.7)

    def draw(self, screen):
        self.branch(screen, 0, 4, math.sin(self.frame / 10) / 5, 10)

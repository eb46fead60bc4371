from math import cos, sin

from picofair import LEFT, Game

MAP = ["########", "#......#", "#..#...#", "#......#", "#....#.#", "########"]


class Raycaster(Game):
    def start(self):
        self.x, self.y, self.angle = 2.5, 3.5, 0

    def press(self, button):
        self.angle += -0.3 if button == LEFT else 0.2

    def distance(self, angle):
        dx, dy = cos(angle) / 2, sin(angle) / 2
        x, y, steps = self.x, self.y, 1
        while MAP[int(y)][int(x)] != "#":
            x += dx
            y += dy
            steps += 1
        return steps

    def draw(self, screen):
        for column in range(32):
            height = min(8, 20 // self.distance(self.angle + (column - 16) * 0.03))
            screen.line(column, 4 - height // 2, column, 3 + height // 2)

# ruff: noqa: F403, F405
from picofair import *


class Worm:
    def __init__(self):
        self.body = [(x, 3) for x in range(10)]
        self.way = (1, 0)

    def steer(self):
        dx, dy = self.way
        if pressed(LEFT):
            self.way = (dy, -dx)
        if pressed(RIGHT):
            self.way = (-dy, dx)

    def crawl(self):
        x, y = self.body[-1]
        self.body.append(((x + self.way[0]) % 32, (y + self.way[1]) % 8))
        self.body.pop(0)

    def draw(self):
        screen.fill(OFF)
        for x, y in self.body:
            screen.pixel(x, y, GREEN)
        sleep(0.1)


worm = Worm()
while True:
    worm.steer()
    worm.crawl()
    worm.draw()

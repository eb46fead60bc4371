from bodies import Body
from sky import STARS

from picofair import BLUE, Game


class Orbits(Game):
    def start(self):
        self.bodies = [Body(4.0 * i, 1.5 * (i % 4), 0.1) for i in range(7)]

    def update(self):
        for one in self.bodies:
            for other in self.bodies:
                if one is not other:
                    one.fall_towards(other)
        for body in self.bodies:
            body.move()

    def draw(self, screen):
        for x, y in STARS:
            screen.pixel(x, y, BLUE)
        for body in self.bodies:
            screen.pixel(round(body.x), round(body.y))

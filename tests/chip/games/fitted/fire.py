import random

from picofair import RED, YELLOW, Game


class Fire(Game):
    def start(self):
        self.heat = bytearray(32 * 9)

    def update(self):
        heat = self.heat
        for x in range(32):
            heat[256 + x] = random.randint(0, 255)
        for at in range(1, 255):
            heat[at] = (heat[at + 31] + heat[at + 32] + heat[at + 33]) >> 2

    def draw(self, screen):
        for at, heat in enumerate(self.heat):
            if heat > 40:
                screen.pixel(at & 31, at >> 5, YELLOW if heat > 90 else RED)

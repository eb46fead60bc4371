from picofair import Game


def escapes(a, b):
    x = y = 0
    for count in range(12):
        x, y = x * x - y * y + a, 2 * x * y + b
        if x * x + y * y > 4:
            return count
    return 0


class Mandelbrot(Game):
    def start(self):
        self.columns = {}

    def update(self):
        x = self.frame % 32
        self.columns[x] = [escapes(x / 12 - 2, y / 4 - 1) for y in range(8)]

    def draw(self, screen):
        x = self.frame % 32
        for y, count in enumerate(self.columns.get(x, ())):
            screen.pixel(x, y, count % 8)

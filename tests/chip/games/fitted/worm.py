from picofair import Game


class Worm(Game):
    def start(self):
        self.body = [(i % 32, i // 32) for i in range(120)]
        self.bites = 0

    def update(self):
        x, y = self.body[-1]
        for step in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
            if step in self.body:
                self.bites += 1
        self.body = self.body[1:] + [((x + 1) % 32, (y + (x == 31)) % 8)]

    def draw(self, screen):
        for x, y in self.body[::4]:
            screen.pixel(x, y)

from picofair import Game


class World(Game):
    def start(self):
        self.map = [[(x * y) % 5 == 0 for x in range(120)] for y in range(120)]

    def draw(self, screen):
        top = self.frame % 100
        for y in range(8):
            row = self.map[top + y]
            for x in range(32):
                if row[x + top // 2]:
                    screen.pixel(x, y)

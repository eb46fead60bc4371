from picofair import YELLOW, Game


class Sand(Game):
    def start(self):
        self.grains = [[self.random(0, 31), -i] for i in range(80)]

    def draw(self, screen):
        for grain in self.grains:
            x, y = grain
            if y < 7 and not screen.get_pixel(x, y + 1):
                grain[1] += 1
            screen.pixel(grain[0], grain[1], colour=YELLOW)

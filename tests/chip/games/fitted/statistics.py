from picofair import Game


class Statistics(Game):
    def start(self):
        self.readings = [self.random(0, 999) for _ in range(1000)]

    def update(self):
        self.readings.pop(0)
        self.readings.append(self.random(0, 999))
        self.mean = sum(self.readings) // len(self.readings)
        self.range = max(self.readings) - min(self.readings)
        self.sevens = self.readings.count(7)
        self.middle = sorted(self.readings[-200:])[100]

    def draw(self, screen):
        screen.number(self.readings[-1], 31, 1)

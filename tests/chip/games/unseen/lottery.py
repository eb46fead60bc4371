import random

from picofair import Game


class Lottery(Game):
    def start(self):
        self.tickets = list(range(0, 6000, 2))
        self.wins = 0

    def update(self):
        if 2 * random.randrange(3000) + 1 not in self.tickets:
            self.wins += 1
        self.tickets.reverse()
        self.recent = self.tickets[:500]
        self.total = sum(self.recent)

    def draw(self, screen):
        screen.number(self.wins, 31, 1)

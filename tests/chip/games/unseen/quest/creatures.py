class Creature:
    def __init__(self, x, y):
        self.x, self.y = x, y

    @property
    def place(self):
        return self.x, self.y

    def step(self, game, dx, dy):
        if game.is_open(self.x + dx, self.y + dy):
            self.x += dx
            self.y += dy


class Bat(Creature):
    def act(self, game):
        self.step(game, game.random(-1, 1), game.random(-1, 1))


class Rat(Creature):
    def act(self, game):
        self.step(game, 1 if game.frame % 40 < 20 else -1, 0)

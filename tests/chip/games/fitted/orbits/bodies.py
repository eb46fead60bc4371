class Body:
    def __init__(self, x, y, mass):
        self.x, self.y, self.mass = x, y, mass
        self.vx = self.vy = 0

    def fall_towards(self, other):
        dx, dy = other.x - self.x, other.y - self.y
        square = dx * dx + dy * dy + 1
        self.vx += other.mass * dx * square**-1
        self.vy += other.mass * dy * square**-1

    def move(self):
        self.x += self.vx
        self.y += self.vy

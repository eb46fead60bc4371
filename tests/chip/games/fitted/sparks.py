from picofair import YELLOW, Game

GRAVITY = 0.02


class Spark:
    def __init__(self, x, y, vx, vy):
        self.x, self.y, self.vx, self.vy = x, y, vx, vy

    def move(self):
        self.vy += GRAVITY
        self.x += self.vx
        self.y += self.vy
        if self.y > 7:
            self.vy = -self.vy * 0.8


class Sparks(Game):
    def start(self):
        self.sparks = [
            Spark(16, 4, self.random(-50, 50) / 100, self.random(-50, 0) / 100) for _ in range(60)
        ]

    def update(self):
        for spark in self.sparks:
            spark.move()

    def draw(self, screen):
        for spark in self.sparks:
            screen.pixel(int(spark.x), int(spark.y), YELLOW)

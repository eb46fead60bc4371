from picofair import Game


class Life(Game):
    def start(self):
        self.grid = [[self.random(0, 1) for _ in range(32)] for _ in range(8)]

    def neighbours(self, x, y):
        count = 0
        for dy in (-1, 0, 1):
            for dx in (-1, 0, 1):
                if dx or dy:
                    count += self.grid[(y + dy) % 8][(x + dx) % 32]
        return count

    def update(self):
        if self.frame % 15:
            return
        new = []
        for y in range(8):
            row = []
            for x in range(32):
                n = self.neighbours(x, y)
                row.append(1 if n == 3 or (n == 2 and self.grid[y][x]) else 0)
            new.append(row)
        self.grid = new

    def draw(self, screen):
        for y, row in enumerate(self.grid):
            for x, cell in enumerate(row):
                if cell:
                    screen.pixel(x, y)

from picofair import LEFT, THRUST, Game

SHAPES = [[[1, 1, 1], [0, 1, 0]], [[1, 1], [1, 1]], [[1, 1, 0], [0, 1, 1]]]


class Blocks(Game):
    def start(self):
        self.well = [[0] * 8 for _ in range(32)]
        self.spawn()

    def spawn(self):
        self.shape, self.x, self.y = SHAPES[self.random(0, 2)], 2, 0

    def cells(self, shape, x, y):
        return [(x + i, y + j) for j, row in enumerate(shape) for i, on in enumerate(row) if on]

    def fits(self, shape, x, y):
        return all(
            0 <= i < 8 and j < 32 and not self.well[j][i] for i, j in self.cells(shape, x, y)
        )

    def press(self, button):
        shape, x = self.shape, self.x
        if button == THRUST:
            shape = [list(row) for row in zip(*shape[::-1])]
        else:
            x += -1 if button == LEFT else 1
        if self.fits(shape, x, self.y):
            self.shape, self.x = shape, x

    def update(self):
        if self.fits(self.shape, self.x, self.y + 1):
            self.y += 1
            return
        for i, j in self.cells(self.shape, self.x, self.y):
            self.well[j][i] = 1
        kept = [row for row in self.well if not all(row)]
        self.well = [[0] * 8 for _ in range(32 - len(kept))] + kept
        self.spawn()

    def draw(self, screen):
        for j, row in enumerate(self.well):
            for i, on in enumerate(row):
                if on:
                    screen.pixel(j, i)
        for i, j in self.cells(self.shape, self.x, self.y):
            screen.pixel(j, i)

from picofair import GREEN, Game


class Maze(Game):
    def start(self):
        self.walls = {(x, y) for x in range(1, 16, 2) for y in range(8) if (x * 3 + y) % 5}
        self.path = []

    def update(self):
        if self.frame % 10:
            return
        came_from, waiting = {(0, 0): None}, [(0, 0)]
        while waiting:
            x, y = waiting.pop(0)
            for step in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
                is_inside = 0 <= step[0] < 16 and 0 <= step[1] < 8
                if is_inside and step not in self.walls and step not in came_from:
                    came_from[step] = (x, y)
                    waiting.append(step)
        self.path, at = [], (14, 7)
        while at:
            self.path.append(at)
            at = came_from[at]

    def draw(self, screen):
        for x, y in self.walls:
            screen.pixel(x, y)
        for x, y in self.path:
            screen.pixel(x, y, GREEN)

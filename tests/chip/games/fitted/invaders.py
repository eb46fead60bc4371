from picofair import GREEN, LEFT, RED, RIGHT, THRUST, Game, Sprite

ALIEN = [Sprite("#.#", ".#."), Sprite(".#.", "#.#")]
SHIP = Sprite(".#.", "###")


class Invaders(Game):
    def start(self):
        self.aliens = [{"x": 4 * i, "y": 3 * j, "alive": True} for i in range(7) for j in range(2)]
        self.x, self.way, self.shots = 14, 1, []

    def press(self, button):
        if button == THRUST:
            self.shots.append([self.x + 1, 6])

    def update(self):
        if self.held(LEFT):
            self.x = max(self.x - 1, 0)
        if self.held(RIGHT):
            self.x = min(self.x + 1, 29)
        if self.frame % 10 == 0:
            if any(a["x"] + self.way not in range(30) for a in self.aliens):
                self.way = -self.way
            for alien in self.aliens:
                alien["x"] += self.way
        for shot in self.shots:
            shot[1] -= self.frame % 2
            for alien in self.aliens:
                if alien["alive"] and abs(alien["x"] + 1 - shot[0]) < 2 and alien["y"] == shot[1]:
                    alien["alive"] = False
        self.shots = [shot for shot in self.shots if shot[1] >= 0]

    def draw(self, screen):
        for alien in self.aliens:
            if alien["alive"]:
                screen.sprite(ALIEN[self.frame // 10 % 2], alien["x"], alien["y"], GREEN)
        screen.sprite(SHIP, self.x, 6)
        for x, y in self.shots:
            screen.pixel(x, y, RED)

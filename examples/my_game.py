"""Steer with left and right, and catch the falling stars."""

from picofair import CYAN, LEFT, RIGHT, YELLOW, Game


class MyGame(Game):
    def start(self):  # once, at the beginning
        self.x = self.width // 2
        self.star_x = self.x
        self.star_y = 0
        self.state["score"] = 0  # tests can see what you put in self.state

    def press(self, button):  # at each press of LEFT, RIGHT or THRUST
        if button == LEFT:
            self.x = max(self.x - 1, 1)
        elif button == RIGHT:
            self.x = min(self.x + 1, self.width - 2)

    def update(self):  # 60 times a second
        if self.frame % 30 == 0:
            self.star_y += 1
        if self.star_y < self.height - 1:
            return
        score = self.state["score"]
        if abs(self.star_x - self.x) <= 1:
            self.state["score"] = score + 1
            self.beep([(880, 80)])
            self.star_x = self.random(max(self.x - 9, 0), min(self.x + 9, self.width - 1))
            self.star_y = 0
        else:
            self.finish(f"Score {score}", score=score)

    def draw(self, screen):  # on a blank screen, where (0, 0) is the top left
        screen.box(self.x - 1, self.height - 1, 3, 1, CYAN)
        screen.pixel(self.star_x, self.star_y, YELLOW)


if __name__ == "__main__":  # so that an editor's Run button plays it
    from picofair_desktop import play

    play(__file__)

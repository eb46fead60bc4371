from picofair import CYAN, Game

NEWS = ["Sports day is on Friday", "The library shuts at four", "Chess club has moved"]


class Ticker(Game):
    def start(self):
        self.story = 0

    def press(self, button):
        self.story = (self.story + 1) % len(NEWS)

    def draw(self, screen):
        screen.text(NEWS[self.story], 0, 1, CYAN, scroll=self.frame + 30)

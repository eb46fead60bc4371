from picofair import Game


class Clock(Game):
    def draw(self, screen):
        seconds, sixtieths = divmod(self.frame, 60)
        screen.text(f"{seconds:02d}:{sixtieths:02d}", 0, 1)
        screen.number(self.frame * 7, 31, 1)

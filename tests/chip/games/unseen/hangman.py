from picofair import LEFT, THRUST, Game

ALPHABET = "abcdefghijklmnopqrstuvwxyz"


class Hangman(Game):
    def start(self):
        self.word, self.guessed, self.at = "banana", "", 0

    def press(self, button):
        if button == THRUST:
            self.guessed += ALPHABET[self.at]
        else:
            self.at = (self.at + (-1 if button == LEFT else 1)) % 26

    def draw(self, screen):
        shown = ""
        for letter in self.word:
            shown += letter if letter in self.guessed else "_"
        screen.text(shown, 0, 1)
        screen.text(ALPHABET[self.at].upper(), 28, 1)

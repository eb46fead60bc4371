from picofair import Game

TEXT = "the quick brown fox jumps over the lazy dog and runs far into the dark wood"


class Words(Game):
    def start(self):
        self.log = []

    def update(self):
        counts = {}
        for word in TEXT.split():
            key = word[0].upper() + str(len(word))
            counts[key] = counts.get(key, 0) + 1
        self.log.append(", ".join(sorted(counts)) + " at %d" % self.frame)

    def draw(self, screen):
        screen.number(len(self.log), 31, 1)

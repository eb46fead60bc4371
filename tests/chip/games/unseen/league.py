from picofair import Game


class League(Game):
    def start(self):
        self.teams = [
            {"name": "Team " + str(i), "points": self.random(0, 900), "form": [0, 1, 3]}
            for i in range(150)
        ]

    def update(self):
        self.teams[self.random(0, 149)]["points"] += 3
        if self.frame % 15 == 0:
            self.table = sorted(self.teams, key=lambda team: team["points"])
        self.leader = max(self.teams, key=lambda team: team["points"])

    def draw(self, screen):
        screen.text(self.teams[self.frame // 10]["name"], 0, 1)

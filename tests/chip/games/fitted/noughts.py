from picofair import Game

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def winner(board):
    for a, b, c in LINES:
        if board[a] and board[a] == board[b] == board[c]:
            return board[a]
    return 0


def best(board, player):
    if won := winner(board):
        return won * player
    scores = []
    for square in range(9):
        if not board[square]:
            board[square] = player
            scores.append(-best(board, -player))
            board[square] = 0
    return max(scores) if scores else 0


class Noughts(Game):
    def start(self):
        self.board, self.outlook = [1, 0, 0, 0, -1, 0, -1, 0, 1], 0

    def update(self):
        if self.frame % 20 == 0:
            self.outlook = best(self.board, 1)

    def draw(self, screen):
        for square, mark in enumerate(self.board):
            screen.box(square % 3 * 3, square // 3 * 3, 2, 2, mark % 3)

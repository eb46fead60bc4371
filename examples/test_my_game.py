"""Run these with `python -m pytest`. Picofair supplies `board`, a virtual console."""


def test_left_moves_the_basket(board):
    board.load("my_game.py")
    assert (14, 7) not in board.picture.lit()
    board.tap("left")
    assert (14, 7) in board.picture.lit()


def test_a_catch_scores(board):
    board.load("my_game.py")
    board.wait(4)  # seconds, which pass in a blink
    assert board.state["score"] == 1


def test_a_miss_ends_the_game(board):
    board.load("my_game.py")
    board.tap("right")
    board.tap("right")
    board.wait(4)
    assert board.state["result"] == "Score 0"

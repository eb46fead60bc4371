def test_right_walks_the_dot(board):
    board.load("dot.py")
    board.tap("right")
    board.tap("right")
    assert board.picture.lit() == {(2, 7)}


def test_it_wraps_round_a_small_panel(board):
    board.load("dot.py", panel="max7219-8x8")
    board.tap("left")
    assert board.picture.lit() == {(7, 7)}


def test_thrust_lifts_it_until_you_let_go(board):
    board.load("dot.py")
    board.press("thrust")
    board.wait(1)
    assert board.picture.lit() == {(0, 0)}
    board.release("thrust")
    board.wait(0.1)
    assert board.picture.lit() == {(0, 7)}

def test_it_asks_for_a_name(board):
    board.load("script.py")
    assert board.printed == ["Name? "]


def test_right_moves_the_dot(board):
    board.load("script.py")
    board.type("Al")
    board.wait(4)  # until the greeting has gone by
    board.tap("right")
    board.wait(0.2)
    assert board.picture.lit() == {(1, 3)}

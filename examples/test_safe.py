def test_the_hints_lead_to_the_secret(board):
    board.load("safe.py")
    low, high = 0, 20
    for _ in range(5):
        guess = (low + high) // 2
        board.turn(guess * 5)
        board.wait(0.1)
        board.tap("thrust")
        board.wait(4)
        if board.state["result"]:
            break
        if board.printed[-1] == f"{guess} Higher":
            low = guess + 1
        else:
            high = guess - 1
    assert board.state["result"].startswith("Open in")

"""What the walking dot is checked for."""

from picofair import LEFT, RIGHT, YELLOW
from picofair_desktop import message, rule


def reaches(x, button):
    """Return a judge that allows a trail, which costs a mark of its own."""

    def judge(seen):
        before, after = seen.yours
        if before[4][x] == YELLOW or after[4][x] != YELLOW:
            return message(
                "Pressing {button} once should move the yellow dot to x = {x}, y = 4.",
                button=button,
                x=x,
            )
        return None

    return judge


def around_a_tap(board, button):
    board.wait(0.3)
    before = board.compare()["panel"]
    board.tap(button)
    return before, board.compare()["panel"]


@rule("RIGHT moves the dot to the right.", judge=reaches(4, "RIGHT"))
def right(work, tools):
    return around_a_tap(tools.start(), RIGHT)


@rule("LEFT moves the dot to the left.", judge=reaches(2, "LEFT"))
def left(work, tools):
    return around_a_tap(tools.start(), LEFT)


@rule("The dot leaves no trail.", after=right)
def no_trail(work, tools):
    tools.start().tap(RIGHT)


@rule("The dot stops at x = 0 and at x = 7.", after=(left, no_trail))
def walls(work, tools):
    for button, taps, back in ((LEFT, 4, RIGHT), (RIGHT, 5, LEFT)):
        board = tools.start()
        for _ in range(taps):
            board.tap(button)
        board.compare()
        board.tap(back)

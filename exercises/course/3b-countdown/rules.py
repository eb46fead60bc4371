"""What the countdown is checked for. The stories wait a set time, as a wrong loop may never end."""

from picofair_desktop import rule


@rule("It counts down to 1, and then prints Go.", marks=2)
def counts(work, tools):
    tools.start("3", only="printed").wait(7)
    tools.start("1", only="printed").wait(3)


@rule("The LEDs are all green at the end.")
def green(work, tools):
    tools.start("1", only="panel").wait(3)


@rule("The LEDs are all red until then. Each number takes 1 second.", after=green)
def red(work, tools):
    board = tools.start("2", only="panel")
    for seconds in (0.5, 1.2):
        board.wait(seconds)
        board.compare()
    board.wait(0.6)

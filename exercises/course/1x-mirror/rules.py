"""What the mirror is checked for."""

from picofair import RED
from picofair_desktop import message, rule


def has_red(seen):
    if seen.yours[5][2] != RED:
        return message("After typing 2 and 5, the LED at x = 2, y = 5 should be red.")
    return None


@rule("It asks for x and then y, and lights a red LED there.", judge=has_red)
def red(work, tools):
    return tools.run("2", "5")["panel"]


@rule("It lights a blue LED on the other side.", after=red)
def blue(work, tools):
    tools.run("1", "2", only="panel")
    tools.run("7", "0", only="panel")


@rule("It prints Blue is at, and the blue LED's x.")
def prints(work, tools):
    tools.run("1", "2", only="printed")
    tools.run("4", "6", only="printed")

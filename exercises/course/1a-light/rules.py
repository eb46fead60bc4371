"""What the traffic light is checked for."""

from picofair_desktop import message, rule


def is_lit(y, name):
    """Return a judge of one LED, so that each LED earns its own mark."""

    def judge(seen):
        if seen.yours[y][3] != seen.answers[y][3]:
            return message("The LED at x = 3, y = {y} should be {colour}.", y=y, colour=name)
        return None

    return judge


@rule("The red LED is at x = 3, y = 1.", judge=is_lit(1, message("red")))
def red(work, tools):
    return tools.run()["panel"]


@rule("The yellow LED is at x = 3, y = 2.", judge=is_lit(2, message("yellow")))
def yellow(work, tools):
    return tools.run()["panel"]


@rule("The green LED is under them, and no other LED is on.")
def picture(work, tools):
    tools.run()

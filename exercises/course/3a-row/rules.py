"""What the row is checked for."""

from picofair_desktop import message, rule


def counts(seen):
    if [line.strip() for line in seen.yours if line.strip().isdigit()] != list("01234"):
        return message("After typing 5, it should print 0, 1, 2, 3 and 4. Each has its own line.")
    return None


@rule("It lights that many green LEDs, at y = 3.", marks=2)
def lights(work, tools):
    tools.run("3", only="panel")
    tools.run("8", only="panel")


@rule("It prints each x.", judge=counts)
def numbers(work, tools):
    return tools.run("5")["printed"]


@rule("It prints Done once, at the end.", after=numbers)
def done(work, tools):
    tools.run("3", only="printed")
    tools.run("0", only="printed")

"""What the greeting is checked for. The names are short, as a scroll takes time to mark."""

from picofair_desktop import rule


@rule("It asks for a name, and prints Hello and the name.", marks=2)
def greets(work, tools):
    tools.run("Al", only="printed")
    tools.run("Jo", only="printed")


@rule("It scrolls the name across the LEDs.")
def scrolls(work, tools):
    tools.run("Li", only="scrolled")

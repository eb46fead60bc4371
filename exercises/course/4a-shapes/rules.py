"""What the shapes are checked for."""

from picofair_desktop import rule


@rule("dash(x, y) lights 3 yellow LEDs in a row.")
def dash(work, tools):
    tools.call("dash", 2, 1)
    tools.call("dash", 5, 6)


@rule("plus(x, y) lights 5 green LEDs, like a +.", marks=2)
def plus(work, tools):
    tools.call("plus", 5, 4)
    tools.call("plus", 2, 6)


@rule("The program draws the picture in the handout.", after=(dash, plus))
def picture(work, tools):
    tools.run()

"""What the target is checked for."""

from picofair_desktop import rule


@rule("It prints Hit for a shot in the middle, and Miss for one far away.")
def words(work, tools):
    tools.run("3", "4", only="printed")
    tools.run("0", "7", only="printed")


@rule("The edge of the target is a hit. Next to it is a miss.", after=words, marks=2)
def edges(work, tools):
    for x, y in ((2, 2), (5, 5), (1, 3), (6, 3), (3, 1), (3, 6)):
        tools.run(x, y, only="printed")


@rule("The target is blue. A hit is green, and a miss is red.")
def colours(work, tools):
    tools.run("4", "3", only="panel")
    tools.run("7", "0", only="panel")

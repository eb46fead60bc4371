"""What the winner's chart is checked for."""

from picofair_desktop import rule


@rule("It asks for 4 scores, and prints who wins.", marks=2)
def winner(work, tools):
    tools.run(3, 6, 2, 5, only="printed")
    tools.run(1, 0, 4, 8, only="printed")


@rule("It draws a green bar for the winner, and blue bars for the others.", marks=2)
def bars(work, tools):
    tools.run(3, 6, 2, 5, only="panel")
    tools.run(8, 0, 4, 1, only="panel")


@rule("All the players with the best score win.", after=(winner, bars))
def draw(work, tools):
    tools.run(7, 2, 7, 7)

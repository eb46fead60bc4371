"""What the dice is checked for."""

from picofair_desktop import rule


@rule("face(1) draws one dot.")
def one(work, tools):
    tools.call("face", 1)


@rule("face(2) and face(3) draw the right dots.")
def two_and_three(work, tools):
    for number in (2, 3):
        tools.call("face", number)


@rule("face(4), face(5) and face(6) draw the right dots.")
def four_to_six(work, tools):
    for number in (4, 5, 6):
        tools.call("face", number)


@rule("The program asks for a number, and shows that face.", after=(one, two_and_three))
def asks(work, tools):
    tools.run("1", only="panel")
    tools.run("2", only="panel")

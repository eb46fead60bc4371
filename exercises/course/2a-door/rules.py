"""What the door is checked for."""

from picofair_desktop import rule


@rule("For the word open, it prints Come in.")
def opens(work, tools):
    tools.run("open", only="printed")


@rule("For any other word, it prints Go away.")
def stays_shut(work, tools):
    tools.run("cat", only="printed")
    tools.run("opens", only="printed")
    tools.run("pen", only="printed")


@rule("The LEDs are all green for open, and all red for any other word.")
def colours(work, tools):
    tools.run("open", only="panel")
    tools.run("cat", only="panel")

"""What the weather is checked for."""

from picofair_desktop import rule


@rule("It prints Cold, Warm or Hot.", marks=2)
def words(work, tools):
    for degrees in ("-3", "18", "30"):
        tools.run(degrees, only="printed")


@rule("Warm starts at 10, and Hot starts at 25.", after=words)
def edges(work, tools):
    for degrees in ("9", "10", "24", "25"):
        tools.run(degrees, only="printed")


@rule("The LEDs are all blue, all green or all red.")
def colours(work, tools):
    for degrees in ("4", "15", "35"):
        tools.run(degrees, only="panel")

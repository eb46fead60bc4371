"""What the shopping list is checked for."""

from picofair_desktop import rule


@rule("It prints each thing, but not the word stop.", marks=2)
def prints(work, tools):
    tools.run("eggs", "milk", "stop", only="printed")
    tools.run("stop", only="printed")


@rule("It prints the things from a to z.", after=prints)
def in_order(work, tools):
    tools.run("milk", "tea", "eggs", "rice", "stop", only="printed")


@rule("It lights one purple LED for each thing.")
def lights(work, tools):
    tools.run("milk", "eggs", "stop", only="panel")
    tools.run("tea", "jam", "rice", "fish", "oil", "stop", only="panel")

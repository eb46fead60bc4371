"""What the chart is checked for."""

from picofair_desktop import rule


@rule("first(scores) returns the first score.")
def first(work, tools):
    tools.call("first", [3, 6, 2])
    tools.call("first", [8, 1])


@rule("total(scores) returns all the scores added up.", marks=2)
def total(work, tools):
    tools.call("total", [3, 6, 2])
    tools.call("total", [5, 5, 0, 1, 8])


@rule("chart(scores) draws a bar for each score.", marks=2)
def chart(work, tools):
    tools.call("chart", [3, 6, 2])
    tools.call("chart", [4, 0, 8, 4, 1])

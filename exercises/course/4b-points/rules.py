"""What the three functions are checked for."""

from picofair_desktop import rule


@rule("double(points) returns 2 times the points.")
def double(work, tools):
    tools.call("double", 4)
    tools.call("double", 15)


@rule("best(first, second) returns the bigger number.")
def best(work, tools):
    for first, second in ((3, 9), (12, 4), (5, 5)):
        tools.call("best", first, second)


@rule("lives_left(lives, hits) takes the hits away from the lives.")
def lives(work, tools):
    tools.call("lives_left", 3, 1)
    tools.call("lives_left", 9, 8)


@rule("lives_left(lives, hits) never returns less than 0.", after=lives)
def no_lives(work, tools):
    for hits in (7, 4, 3):
        tools.call("lives_left", 3, hits)

"""The steps of marking, for the page. Their interpreter holds none of Picofair's games."""

from picofair_portable.checker import judge, learning, steps

read, learn = judge.read, learning.learn


def take(function: str, arguments: list[object]) -> object:
    return getattr(steps, function)(*arguments)

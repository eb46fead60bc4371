"""The steps of marking, for the page. Their interpreter holds none of Picofair's games."""

from picofair_portable.judging import expected_results, judge, steps

read, learn = judge.read, expected_results.learn


def take(function: str, arguments: list[object]) -> object:
    return getattr(steps, function)(*arguments)

"""The steps of marking, for the page. Their interpreter holds none of Picofair's games."""

from picofair_portable.judging import expected_results, steps

read, prepare = expected_results.read, expected_results.prepare


def take(function: str, arguments: list[object]) -> object:
    return getattr(steps, function)(*arguments)

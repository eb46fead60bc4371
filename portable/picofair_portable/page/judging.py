"""The steps of marking, for the page. Their interpreter holds none of Picofair's games."""

from picofair_portable.judging import expected_results, steps

__all__ = ["prepare", "read", "take"]

read, prepare = expected_results.read, expected_results.prepare


def take(name: str, given: list[object]) -> object:
    return getattr(steps, name)(*given)

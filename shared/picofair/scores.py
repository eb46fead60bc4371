"""Tallies and best scores, under keys such as `dogs.won` and `lander.best`."""

from picofair import stored

_MOST = 999_999_999
# With these limits, the file always fits in stored.MAX_BYTES.
_MAX_KEYS = 120
_MAX_WORD = 24


def is_word(text: object) -> bool:
    """Could this name a game or an outcome?"""
    return (
        isinstance(text, str)
        and 0 < len(text) <= _MAX_WORD
        and not text.lower().strip("abcdefghijklmnopqrstuvwxyz0123456789_-")
        and len(text.encode()) == len(text)
    )


def add(scores: dict[str, int], game: str, outcome: "str | None", score: "int | None") -> None:
    if outcome is not None and (outcome == "best" or not is_word(outcome)):
        raise ValueError("an outcome must be one short word, such as 'won'")
    if score is not None and not (isinstance(score, int) and -_MOST <= score <= _MOST):
        raise ValueError("a score must be a whole number of at most nine digits")
    if outcome is not None:
        key = f"{game}.{outcome}".lower()
        _keep(scores, key, min(scores.get(key, 0) + 1, _MOST))
    if score is not None:
        key = f"{game}.best".lower()
        _keep(scores, key, int(max(scores.get(key, score), score)))


def read(values: dict[str, str]) -> dict[str, int]:
    """The scores in a parsed file."""
    for key in values:
        words = key.split(".")
        if len(words) != 2 or not (is_word(words[0]) and is_word(words[1])):
            raise ValueError(f"'{key}' is not a score")
    return {key: stored.whole_number(key, text, -_MOST, _MOST) for key, text in values.items()}


def _keep(scores: dict[str, int], key: str, value: int) -> None:
    if key in scores or len(scores) < _MAX_KEYS:
        scores[key] = value

"""Tallies and best scores, under keys such as `dogs.won` and `lander.best`."""

from picofair import stored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.types import Scores

BEST = "best"
MOST = 999_999_999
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


def key(game: str, word: str) -> str:
    return (game + "." + word).lower()  # a board takes far longer over an f-string


def add(scores: "Scores", game: str, outcome: "str | None", score: "int | None") -> bool:
    """Tally an outcome and keep a best score, and say if that changed anything."""
    if outcome is not None and (outcome == BEST or not is_word(outcome)):
        raise ValueError("an outcome must be one short word, such as 'won'")
    if score is not None and not (isinstance(score, int) and -MOST <= score <= MOST):
        raise ValueError("a score must be a whole number of at most nine digits")
    tallied = outcome is not None and join(scores, key(game, outcome), 1)
    return (score is not None and join(scores, key(game, BEST), int(score))) or tallied


def join(scores: "Scores", key: str, value: int) -> bool:
    """Add to a tally, or keep the higher best, and say if that changed it."""
    before = scores.get(key)
    if before is not None:
        value = max(before, value) if key.endswith("." + BEST) else min(before + value, MOST)
    elif len(scores) >= _MAX_KEYS:
        return False
    scores[key] = value
    return value != before


def read(values: dict[str, str]) -> dict[str, int]:
    """Return the scores in a parsed file."""
    for key in values:
        words = key.split(".")
        if len(words) != 2 or not (is_word(words[0]) and is_word(words[1])):
            raise ValueError(f"'{key}' is not a score")
    return {key: stored.whole_number(key, text, -MOST, MOST) for key, text in values.items()}

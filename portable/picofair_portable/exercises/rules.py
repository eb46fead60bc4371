"""What a teacher's rules.py is written with."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

_MOST_MARKS = 100


class Rule:
    """A function in rules.py, with what `rule` was told about it."""

    def __init__(
        self,
        story: Callable[..., Any],
        words: str,
        after: list[Rule],
        judge: Any,
        name: str,
        marks: int,
    ) -> None:
        self.marks = marks
        self.story, self.words, self.after, self.judge, self.name = story, words, after, judge, name

    def __call__(self, *given: Any) -> Any:
        """Run its story, so that one story may begin with another."""
        return self.story(*given)


def rule(
    words: str,
    after: Rule | Sequence[Rule] = (),
    judge: Callable[[Any], Any] | None = None,
    name: str | None = None,
    marks: int = 1,
) -> Callable[[Callable[..., Any]], Rule]:
    """Make a story into a rule, which is not tried until those that it comes `after` are met.

    Each call in the story must go as it does with the teacher's answer, unless a `judge` decides.
    """
    if not (isinstance(words, str) and words.strip()):
        raise TypeError('a rule needs its words, as in @rule("Coins add up.")')
    before = list(after) if isinstance(after, (list, tuple)) else [after]
    if not all(isinstance(earlier, Rule) for earlier in before):
        raise TypeError(
            "after= takes an earlier rule's function, with no quotes, or a list of them"
        )
    if not (judge is None or callable(judge)):
        raise TypeError("judge= takes a function's name, with no quotes or brackets")
    if type(marks) is not int or not 0 <= marks <= _MOST_MARKS:
        raise TypeError(f"marks= takes a whole number from 0 to {_MOST_MARKS}")
    return lambda story: Rule(story, words, before, judge, name or story.__name__, marks)  # type: ignore[arg-type]

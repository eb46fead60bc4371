"""Compares what a student's script showed with what the teacher's answer did."""

from __future__ import annotations

from picofair_portable import untrusted
from picofair_portable.judging import transcripts
from picofair_portable.judging.differences import is_same
from picofair_portable.messages import message, show
from picofair_portable.panel_text import COLOURS
from picofair_portable.stories.values import value_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picofair_portable.judging.types import Output
    from picofair_portable.stories.types import Checkpoint, Expected
    from picofair_portable.types import Message

_MOST_LINES, _MOST_COLUMNS = 20, 80  # of a transcript that is shown


class ScriptComparison:
    """What the answer never prints, scrolls, lights or returns, in any story, is left free."""

    def __init__(self, expected: list[Expected]) -> None:
        every = [point for story in expected for point in story.get("checkpoints", ())]
        self._prints = any(_lines(point["printed"]) for point in every)
        self._scrolls = any(point["scrolled"] for point in every)
        self._lights = any(row.strip("0") for point in every for row in point["panel"])

    def first_difference(self, yours: list[Checkpoint], right: list[Checkpoint]) -> int | None:
        """Return the index of the first checkpoint that differs in what matters, or is missing."""
        for at, point in enumerate(right):
            if at == len(yours) or yours[at]["error"] or self.difference(yours[at], point):
                return at
        return None

    def difference(self, yours: Checkpoint, right: Checkpoint) -> Message | None:
        return next(self._differences(yours, right), None)

    def outputs(self, yours: list[Checkpoint], right: list[Checkpoint], at: int) -> list[Output]:
        """Return the two runs, up to a checkpoint: first the answer's, and then the student's."""
        return [self._output(run_to(points, at)) for points in (right, yours)]

    def _differences(self, yours: Checkpoint, right: Checkpoint) -> Iterator[Message]:
        only = right["only"]
        if yours["is_asking"] and not (right["is_asking"] or only):
            yield message("it should not ask for another line; yours is waiting at input().")
        if self._prints and only in (None, "printed"):
            wanted = _lines(right["printed"])
            prompts = [line for line in yours.get("questions", ()) if line not in wanted]
            own = [line for line in _lines(yours["printed"]) if line not in prompts]
            yield from _in_printing(own, wanted)
        if self._scrolls and only in (None, "scrolled"):
            yield from _in_scrolling(_trimmed(yours["scrolled"]), _trimmed(right["scrolled"]))
        if self._lights and only in (None, "panel"):
            yield from _in_the_panel(yours["panel"], right["panel"])
        if right["result"] is not None and not is_same(yours["result"], right["result"]):
            yield message(
                "it should give {right}; yours gives {yours}.",
                right=value_text(right["result"]),
                yours=value_text(yours["result"]),
            )
        if right["is_asking"] and not (yours["is_asking"] or only):
            yield message("it should ask for another line with input(); yours does not.")

    def _output(self, run: list[Checkpoint]) -> Output:
        lines = "".join([point["transcript"] for point in run]).rstrip().split("\n")
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES // 2 : -_MOST_LINES // 2] = ["..."]
        scrolled = [text for point in run for text in point["scrolled"]]
        return {
            "transcript": "\n".join([line[:_MOST_COLUMNS] for line in lines]),
            "scrolled": [text[:_MOST_COLUMNS] for text in scrolled[:_MOST_LINES]],
            "panel": untrusted.panel(run[-1]["panel"]) if self._lights else [],
        }


def run_to(points: list[Checkpoint], last: int) -> list[Checkpoint]:
    """Return the checkpoints of one run of the script, as far as this one."""
    first = max([0] + [at for at in range(last + 1) if points[at]["is_first"]])
    return points[first : last + 1]


def after(run: list[Checkpoint], what: Message) -> Message:
    """Return a message after what the story did in this run."""
    steps = [untrusted.message(step) for point in run for step in point["steps"]]
    if not steps:
        return message("When it is run: {what}", what=what)
    return transcripts.after_steps(steps, what)


def transcript(points: list[Checkpoint]) -> list[str]:
    """Return what a story did before each checkpoint, and what came of it, for the teacher."""
    lines = []
    for point in points:
        words = ["run"] * (point["is_first"] and not point["steps"])
        words += [", ".join([show(step) for step in point["steps"]])] * bool(point["steps"])
        if printed := _lines(point["printed"]):
            words += ["prints", value_text("\n".join(printed))]
        words += ["scrolls " + value_text(text) for text in point["scrolled"]]
        if lit := len("".join(point["panel"]).replace("0", "")):
            words.append(f"shows {lit} lit")
        if point["result"] is not None:
            words += ["gives", value_text(point["result"])]
        lines.append(" ".join(words))
    return lines


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.split("\n") if line.strip()]


def _trimmed(texts: list[str]) -> list[str]:
    return [text.strip().upper() for text in texts]  # the panel's letters are all capitals


def _first_unlike(yours: list[str], right: list[str]) -> Iterator[tuple[str, str]]:
    """Yield the first two that differ, as Python writes them. One that is missing is empty."""
    for at in range(max(len(yours), len(right))):
        if yours[at : at + 1] != right[at : at + 1]:
            own, wanted = [value_text(side[at]) if side[at:] else "" for side in (yours, right)]
            yield own, wanted
            return


def _in_printing(yours: list[str], right: list[str]) -> Iterator[Message]:
    for own, wanted in _first_unlike(yours, right):
        if not own:
            yield message("it should print {right}; yours does not.", right=wanted)
        elif not wanted:
            yield message("it should print nothing more; yours prints {yours}.", yours=own)
        else:
            yield message("it should print {right}; yours prints {yours}.", right=wanted, yours=own)


def _in_scrolling(yours: list[str], right: list[str]) -> Iterator[Message]:
    for own, wanted in _first_unlike(yours, right):
        if not own:
            yield message("it should scroll {right}; yours does not.", right=wanted)
        elif not wanted:
            yield message("it should scroll nothing more; yours scrolls {yours}.", yours=own)
        else:
            yield message(
                "it should scroll {right}; yours scrolls {yours}.", right=wanted, yours=own
            )


def _in_the_panel(yours: list[str], right: list[str]) -> Iterator[Message]:
    for y, row in enumerate(right):
        for x, colour in enumerate(row):
            if yours[y][x] != colour:
                yield message(
                    "the LED at x = {x}, y = {y} should be {right}; yours is {yours}.",
                    x=x,
                    y=y,
                    right=COLOURS[int(colour)],
                    yours=COLOURS[int(yours[y][x])],
                )

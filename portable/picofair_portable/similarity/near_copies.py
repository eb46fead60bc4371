"""Finds work that is much like the answer, or a classmate's. It is for the teacher alone.

Right answers have much in common, so a piece weighs less the more outlines it is in. Two outlines
are alike if most of their weight is in both, and there is enough of it to go by. Weights are whole
numbers, so that every Python gives the same.
"""

from __future__ import annotations

from picofair_portable.exercises.exercise import ANSWER
from picofair_portable.similarity import fingerprints

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from picofair_portable.submissions.rows import Result

    # The other `student` and their `id`, or None for the answer; their `file`; and the `share`.
    Like = dict[str, Any]

_FULL = 100  # the weight of each node of a piece that at most two outlines have
_LEAST_PERCENT = 70
_ENOUGH = 100 * _FULL  # the weight in both, if that is all of it. A lesser share needs more
_PADDING = 10  # outlines are added to the count, as a small class cannot show what is common
_MOST_TRIED = 20  # outlines are compared in full with each
_MOST_TOLD = 3


def by_digest(pieces: list[int], digest: str) -> list[Like]:
    """All that can be told from the answer's digest, which is all that a class's page has."""
    is_same = fingerprints.digest(pieces) == digest and _is_alike(100, _full_weight(pieces))
    return [{"student": None, "file": ANSWER, "share": 1.0}] if is_same else []


def find(results: list[Result], answers: dict[str, dict[str, Any]]) -> list[list[Like]]:
    """Each result's `like`. `answers` has the `pieces` and `text` of any that are to hand."""
    found = [[like for like in it["like"] if like["student"] is None] for it in results]
    classes: dict[str, dict[str, list[int]]] = {}  # by exercise and outline, who handed that in
    # By name, so that it does not matter who came first.
    for _, _, at in sorted([(_who(it), it["file"], at) for at, it in enumerate(results)]):
        if pieces := results[at].get("pieces"):
            classes.setdefault(results[at]["exercise"], {}).setdefault(str(pieces), []).append(at)
    for exercise, same in classes.items():
        groups = [same[it] for it in sorted(same)]
        outlines = _Outlines([results[it[0]]["pieces"] for it in groups])
        for number, group in enumerate(groups):
            others = [
                (percent, results[at])
                for percent, other in outlines.near(number)
                for at in groups[other][: _MOST_TOLD + 1]
            ]
            for at in group:
                if exercise in answers:
                    found[at] = outlines.like_the_answer(number, answers[exercise])
                found[at] += [
                    {"student": it["student"], "id": it["id"], "file": it["file"], "share": n / 100}
                    for n, it in others
                    if _who(it) != _who(results[at])
                ][:_MOST_TOLD]
    return found


class _Outlines:
    """A class's different ones. Twenty copies of one file count once, or they would look common."""

    def __init__(self, outlines: list[list[int]]) -> None:
        self._outlines = [set(it) for it in outlines]
        self._holders: dict[int, list[int]] = {}
        for number, pieces in enumerate(outlines):
            for it in pieces:
                self._holders.setdefault(it, []).append(number)
        count = len(outlines) + _PADDING
        self._weights = {
            it: fingerprints.size(it)
            * (_FULL * (count - max(len(own), 2)) ** 2 // (count - 2) ** 2 or 1)
            for it, own in self._holders.items()
        }
        self._totals = [self._weight(it) for it in outlines]

    def like_the_answer(self, number: int, answer: dict[str, Any]) -> list[Like]:
        """Any number of the class may have copied it, so what is common still counts as enough."""
        both = self._outlines[number].intersection(answer["pieces"])
        unseen = [it for it in answer["pieces"] if it not in self._weights]
        whole = self._totals[number] + self._weight(answer["pieces"]) + _full_weight(unseen)
        percent = 200 * self._weight(both) // whole
        like = {"student": None, "file": ANSWER, "share": percent / 100, "text": answer["text"]}
        return [like] if _is_alike(percent, _full_weight(both)) else []

    def near(self, number: int) -> list[tuple[int, int]]:
        """The nearest, each a percentage and a number. It is among them, unless too slight."""
        found = []
        for other in self._worth_trying(number):
            both = self._weight(self._outlines[number] & self._outlines[other])
            percent = 200 * both // (self._totals[number] + self._totals[other])
            if _is_alike(percent, both):
                found.append((percent, other))
        return sorted(found, key=lambda it: (-it[0], it[1]))[: _MOST_TOLD + 1]

    def _worth_trying(self, number: int) -> set[int]:
        """Those that have its rarest pieces. They are few, however large the class."""
        found = {number}
        for _, piece in sorted([(len(self._holders[it]), it) for it in self._outlines[number]]):
            found.update(self._holders[piece][:_MOST_TRIED])
            if len(found) >= _MOST_TRIED:
                break
        return found

    def _weight(self, pieces: Iterable[int]) -> int:
        weights = self._weights
        return sum([weights[it] for it in pieces if it in weights])


def _full_weight(pieces: Iterable[int]) -> int:
    return _FULL * sum([fingerprints.size(it) for it in pieces])


def _is_alike(percent: int, weight: int) -> bool:
    return percent >= _LEAST_PERCENT and weight * percent >= _ENOUGH * 100


def _who(result: Result) -> tuple[str, str]:
    return result["student"], result["id"] or ""

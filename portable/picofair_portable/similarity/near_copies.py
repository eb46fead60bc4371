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
    from collections.abc import Iterable, Sequence

    from picofair_portable.similarity.types import Compared, Fingerprint, Like

_FULL = 100  # the weight of each node of a piece that at most two outlines have
_LEAST_PERCENT = 70
_ENOUGH = 100 * _FULL  # the weight in both, if that is all of it. A lesser share needs more
_PADDING = 10  # outlines are added to the count, as a small class cannot show what is common
_MOST_TRIED = 20  # outlines are compared in full with each
_MOST_LISTED = 3


def by_digest(pieces: list[int], digest: str) -> list[Like]:
    """Return the answer, if these are its very pieces. A class's page has only its digest."""
    is_same = fingerprints.digest(pieces) == digest and _is_alike(100, _full_weight(pieces))
    return [{"student": None, "file": ANSWER, "share": 1.0}] if is_same else []


def find(rows: Sequence[Compared], answers: dict[str, Fingerprint]) -> list[list[Like]]:
    """Return what each row is like. `answers` has those that are to hand, by exercise."""
    found = [[like for like in row["like"] if like["student"] is None] for row in rows]
    classes: dict[str, dict[str, list[int]]] = {}  # the rows' indexes, by exercise and outline
    # By name, so that it does not matter who came first.
    for _, _, index in sorted([(_who(row), row["file"], index) for index, row in enumerate(rows)]):
        exercise, pieces = rows[index]["exercise"], rows[index]["pieces"]
        if exercise and pieces:
            classes.setdefault(exercise, {}).setdefault(str(pieces), []).append(index)
    for exercise, by_outline in classes.items():
        groups = [by_outline[outline] for outline in sorted(by_outline)]
        outlines = _Outlines([rows[group[0]]["pieces"] for group in groups])
        for number, group in enumerate(groups):
            others = [
                (percent, rows[index])
                for percent, other in outlines.near(number)
                for index in groups[other][: _MOST_LISTED + 1]
            ]
            for index in group:
                if exercise in answers:
                    found[index] = outlines.like_the_answer(number, answers[exercise])
                own = _who(rows[index])
                likes = [_like(row, percent) for percent, row in others if _who(row) != own]
                found[index] += likes[:_MOST_LISTED]
    return found


def _like(row: Compared, percent: int) -> Like:
    return {"student": row["student"], "id": row["id"], "file": row["file"], "share": percent / 100}


class _Outlines:
    """A class's different outlines. Copies of one count once, or they would look common."""

    def __init__(self, outlines: list[list[int]]) -> None:
        self._outlines = [set(pieces) for pieces in outlines]
        self._holders: dict[int, list[int]] = {}
        for number, pieces in enumerate(outlines):
            for piece in pieces:
                self._holders.setdefault(piece, []).append(number)
        count = len(outlines) + _PADDING
        self._weights = {
            piece: fingerprints.size(piece)
            * (_FULL * (count - max(len(own), 2)) ** 2 // (count - 2) ** 2 or 1)
            for piece, own in self._holders.items()
        }
        self._totals = [self._weight(pieces) for pieces in outlines]

    def like_the_answer(self, number: int, answer: Fingerprint) -> list[Like]:
        """Return the answer if this is like it. Many may copy it, so common pieces are enough."""
        both = self._outlines[number].intersection(answer["pieces"])
        unseen = [piece for piece in answer["pieces"] if piece not in self._weights]
        whole = self._totals[number] + self._weight(answer["pieces"]) + _full_weight(unseen)
        percent = 200 * self._weight(both) // whole
        like: Like = {
            "student": None,
            "file": ANSWER,
            "share": percent / 100,
            "text": answer["text"],
        }
        return [like] if _is_alike(percent, _full_weight(both)) else []

    def near(self, number: int) -> list[tuple[int, int]]:
        """Return the percentage and number of the nearest outlines, which may include itself."""
        found = []
        for other in self._worth_trying(number):
            both = self._weight(self._outlines[number] & self._outlines[other])
            percent = 200 * both // (self._totals[number] + self._totals[other])
            if _is_alike(percent, both):
                found.append((percent, other))
        return sorted(found, key=lambda pair: (-pair[0], pair[1]))[: _MOST_LISTED + 1]

    def _worth_trying(self, number: int) -> set[int]:
        """Return the outlines that have its rarest pieces: a few, however large the class."""
        found = {number}
        rarities = [(len(self._holders[piece]), piece) for piece in self._outlines[number]]
        for _, piece in sorted(rarities):
            found.update(self._holders[piece][:_MOST_TRIED])
            if len(found) >= _MOST_TRIED:
                break
        return found

    def _weight(self, pieces: Iterable[int]) -> int:
        weights = self._weights
        return sum([weights[piece] for piece in pieces if piece in weights])


def _full_weight(pieces: Iterable[int]) -> int:
    return _FULL * sum([fingerprints.size(piece) for piece in pieces])


def _is_alike(percent: int, weight: int) -> bool:
    return percent >= _LEAST_PERCENT and weight * percent >= _ENOUGH * 100


def _who(row: Compared) -> tuple[str, str]:
    return row["student"], row["id"] or ""

"""A number that moves smoothly between the model's steps."""

from __future__ import annotations


class Tween:
    def __init__(self, value: float) -> None:
        self._start = self.target = value
        self._began = self._ends = float("-inf")

    def to(self, target: float, now: float, seconds: float, delay: float = 0) -> None:
        """Start moving to a target from the present value, unless that is the target already."""
        if target != self.target:
            self._start, self.target = self.at(now), target
            self._began, self._ends = now + delay, now + delay + seconds

    def progress(self, now: float) -> float:
        """Return how much of the move is done, from 0 to 1."""
        if now >= self._ends:
            return 1
        return (now - self._began) / (self._ends - self._began) if now > self._began else 0

    def at(self, now: float) -> float:
        return self._start + (self.target - self._start) * self.progress(now)

"""Looks after the heap between frames, so that a press seldom waits for it, and never long."""

import gc
from time import ticks_diff, ticks_ms, ticks_us

# A collection takes longer the more garbage there is, and left alone it comes at the worst
# moment: when the heap is full, and a press needs some of it.
_COLLECT_MS = 5000
_AFTER_A_PRESS_MS = 3000  # the best moment, as no finger comes back that soon
_SEARCH_US = 40  # a call that takes this much longer than it can has had to search


class Heap:
    def __init__(self) -> None:
        self._collected_at = ticks_ms()
        self._quickest_us = 1000

    def maintain(self, just_pressed: bool) -> bool:
        """Do one job, and say if there was one to do."""
        uncollected_ms = ticks_diff(ticks_ms(), self._collected_at)
        if uncollected_ms > (_AFTER_A_PRESS_MS if just_pressed else _COLLECT_MS):
            gc.collect()
            self._collected_at = ticks_ms()
            return True
        # A call with many variables borrows heap, and MicroPython seeks room for it from the
        # lowest hole up. That can take half a millisecond, until small objects fill the holes.
        began = ticks_us()
        _borrow()
        took = ticks_diff(ticks_us(), began)
        self._quickest_us = min(self._quickest_us, took)
        if took < self._quickest_us + _SEARCH_US:
            return False
        for _ in range(8):
            object()
        return True


def _borrow(_: None = None) -> None:
    if _:  # never, but the call sets aside room for these all the same
        print(_, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _)

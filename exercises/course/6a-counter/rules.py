"""What a Counter is checked for."""

from picofair_desktop import rule

FAR = 12  # more than a counter holds


@rule("A new counter is at 0.")
def start(work):
    work.Counter().get_count()


@rule("add() makes the count go up by 1.", after=start)
def adding(work):
    counter = work.Counter()
    for _ in range(3):
        counter.add()
        counter.get_count()
    work.Counter().get_count()


@rule("reset() puts the count back to 0.", after=adding)
def resetting(work):
    counter = work.Counter()
    for step in (counter.add, counter.add, counter.reset, counter.add):
        step()
        counter.get_count()


@rule("When the counter is full, add() does nothing.", after=adding)
def full(work):
    counter = work.Counter()
    for _ in range(FAR):
        counter.add()
        counter.get_count()
